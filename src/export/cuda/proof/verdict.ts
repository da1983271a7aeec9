import { textureFindings } from '../../../rules/findings.ts';
import { outcomeOf } from '../../../rules/outcome.ts';
import { outcomeMessage } from '../../../rules/shown-outcome.ts';
import type { CudaErrorName } from '../../../sampler/cuda-error.ts';
import type { Binding } from '../../../scene/binding.ts';
import type { Reading } from '../../../scene/reading.ts';
import type { Plan } from '../plan.ts';

/** What a program does about one texture. */
export type Verdict =
  | { kind: 'compare'; reading: Reading }
  | { kind: 'expectError'; error: CudaErrorName }
  /** Code that doesn't compile is left out of the program. */
  | { kind: 'skip'; why: string; compiles: boolean };

/** Their failure comes from the stack's contents or a build flag, and not from the code. */
const UNREPEATABLE = new Set(['descriptor-not-zeroed', 'wrong-architecture']);

/** Reading such memory can kill the kernel; an unbound reference's has done so too. */
function mayFault({ pointer, life }: Binding): boolean {
  return pointer === 'host' || life !== 'kept';
}

export function verdictOf({ scene, texture, binding }: Plan): Verdict {
  const outcome = outcomeOf(scene, texture);
  const findings = textureFindings(scene, texture);
  const compiles = !findings.some(({ effect }) => effect?.stage === 'compile');
  const isSafe = !mayFault(binding) && !findings.some(({ effect }) => effect?.kind === 'undefined');
  if (outcome.kind === 'reads') {
    if (isSafe) return { kind: 'compare', reading: outcome.reading };
    const why = 'The playground says that it reads 0, but its fetches could fault the GPU.';
    return { kind: 'skip', why, compiles };
  }
  const isRepeatable = !findings.some(({ rule }) => UNREPEATABLE.has(rule));
  if (outcome.kind === 'fails' && outcome.error && compiles && isRepeatable && isSafe) {
    return { kind: 'expectError', error: outcome.error };
  }
  const { headline, detail } = outcomeMessage(outcome);
  return { kind: 'skip', why: `The playground says: ${headline}. ${detail}`, compiles };
}
