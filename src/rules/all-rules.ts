import type { Rule } from './rule.ts';
import { borderHalves1D } from './setup/border-halves-1d.ts';
import { linearFilterOnIntegers } from './setup/linear-filter-on-integers.ts';
import { normalizedReadOfWideType } from './setup/normalized-read-of-wide-type.ts';
import { wrapNeedsNormalizedCoords } from './setup/wrap-needs-normalized-coords.ts';

/** Of two failures at one stage, CUDA reports the one that comes first here. */
export const RULES: readonly Rule[] = [
  linearFilterOnIntegers,
  normalizedReadOfWideType,
  wrapNeedsNormalizedCoords,
  borderHalves1D,
];
