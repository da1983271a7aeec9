import { PITCH_ALIGNMENT } from '../scene/memory-layout.ts';
import { suitedFetch } from './derived-facts.ts';
import type { SetupFacts } from './facts.ts';
import { misalignment } from './memory-facts.ts';
import type { Fix } from './rule.ts';

export const APPLY_OFFSET: Fix = {
  label: 'add the returned offset to each index',
  binding: { returnedOffset: 'applied' },
};

export function alignPointer(facts: SetupFacts): Fix {
  const lead = misalignment(facts);
  const offset = (facts.offset ?? 0) - lead;
  return { label: `bind the aligned pointer, ${lead} bytes lower`, binding: { offset } };
}

export function rightPitch({ dataPitch }: SetupFacts): Fix {
  return dataPitch && dataPitch % PITCH_ALIGNMENT === 0
    ? { label: `set the pitch to ${dataPitch}`, binding: { pitch: null } }
    : { label: 'use cudaMallocPitch and its pitch', binding: { rows: 'padded', pitch: null } };
}

export function bindWhereFetched(file: string | undefined): Fix {
  return {
    label: `bind it in ${file ?? 'the file that fetches it'}`,
    binding: { boundIn: file === 'main.cu' ? 'main' : 'kernel' },
  };
}

export function suitedFetchFix(facts: SetupFacts): Fix {
  return {
    label: `fetch with ${suitedFetch(facts)}`,
    binding: { fetch: null, referenceType: null },
  };
}
