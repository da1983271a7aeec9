import { CUDA_ERRORS } from '../sampler/cuda-error.ts';
import type { Outcome } from './outcome.ts';

/** What the views, the probe and figures say in place of a picture. */
export function outcomeMessage(outcome: Exclude<Outcome, { kind: 'reads' }>): {
  headline: string;
  detail: string;
} {
  if (outcome.kind === 'undefined') {
    return {
      headline: `The result is ${outcome.isUnknown ? 'unknown' : 'undefined'}`,
      detail: outcome.why,
    };
  }
  const { where, error, text } = outcome;
  const detail = error ? `${error} (${CUDA_ERRORS[error].code}): ${text}` : text;
  return { headline: `${where} fails`, detail };
}
