import { CUDA_ERRORS, type CudaErrorName } from '../sampler/cuda-error.ts';
import type { FetchName } from '../sampler/fetches.ts';
import { isMemory } from '../scene/binding-fields.ts';
import { missesStorage } from './derived-facts.ts';
import type { SetupFacts } from './facts.ts';
import type { Failure, Finding, Problem } from './rule.ts';

export function callFails(stage: Failure['stage'], where: string, error: CudaErrorName): Failure {
  return { kind: 'fails', stage, where, error, text: CUDA_ERRORS[error].text };
}

export function compileFails(text: string, where = 'nvcc'): Failure {
  return { kind: 'fails', stage: 'compile', where, error: null, text };
}

export const BIND_CALLS = {
  array: 'cudaBindTextureToArray',
  layered: 'cudaBindTextureToArray',
  mipmapped: 'cudaBindTextureToMipmappedArray',
  linear: 'cudaBindTexture',
  pitch2D: 'cudaBindTexture2D',
};

/** The call that creates the object or binds the reference fails. */
export function bindFails({ api, storage }: SetupFacts, error: CudaErrorName): Failure {
  const call = api === 'reference' ? BIND_CALLS[storage ?? 'linear'] : 'cudaCreateTextureObject';
  return callFails('bind', call, error);
}

/** An array fails when it is allocated; plain memory only when it becomes a texture. */
export function storageFails(facts: SetupFacts, error: CudaErrorName): Failure {
  const { storage, size = [] } = facts;
  if (isMemory(storage)) return bindFails(facts, error);
  if (storage === 'mipmapped') return callFails('allocate', 'cudaMallocMipmappedArray', error);
  const is3D = storage === 'layered' || size.length === 3;
  return callFails('allocate', is3D ? 'cudaMalloc3DArray' : 'cudaMallocArray', error);
}

/** What CUDA says about a finding, as a sentence. */
export function reportOf({
  effect,
  reports,
  evidence,
}: Pick<Finding, 'effect' | 'reports' | 'evidence'>): string {
  if (effect?.kind === 'fails') {
    const error = effect.error ? ` with \`${effect.error}\`` : '';
    return `\`${effect.where}\` fails${error}: "${effect.text}".`;
  }
  return reports ?? (evidence === 'unmeasured' ? '' : 'CUDA reports no error.');
}

export const LAUNCH = 'kernel<<<…>>>';

export function noSuchFetch(fetch: FetchName = 'tex2D'): Failure {
  return compileFails(`no instance of overloaded function "${fetch}" matches the argument list`);
}

/** Reading memory that isn't there was run only for objects, on some storage, by a suited fetch. */
export function illegalRead(
  facts: SetupFacts,
  isMeasuredStorage: boolean,
  why: string,
): Pick<Problem, 'why' | 'effect' | 'evidence'> {
  const reads = !facts.fetches.some(({ fetch }) => missesStorage(facts, fetch));
  if (facts.api === 'object' && isMeasuredStorage && reads) {
    return { why, effect: callFails('run', 'cudaDeviceSynchronize', 'cudaErrorIllegalAddress') };
  }
  return {
    why: `${why} What this setup does then hasn't been measured.`,
    effect: { kind: 'undefined' },
    evidence: 'unmeasured',
  };
}
