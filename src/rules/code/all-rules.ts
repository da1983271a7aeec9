import { arrayUsedAsPointer } from './array-used-as-pointer.ts';
import { bytesAndTexelsMixed } from './bytes-and-texels-mixed.ts';
import type { CodeRule } from './code-rule.ts';
import { copyLargerThanArray } from './copy-larger-than-array.ts';
import { copyOfNothing } from './copy-of-nothing.ts';
import { copyPitchTooSmall } from './copy-pitch-too-small.ts';
import { copySizeAsCount } from './copy-size-as-count.ts';
import { dividedByLastIndex } from './divided-by-last-index.ts';
import { emptyAxis } from './empty-axis.ts';
import { fetchOfWrittenMemory } from './fetch-of-written-memory.ts';
import { fetchTypeUnsupported } from './fetch-type-unsupported.ts';
import { gatherWithoutFlag } from './gather-without-flag.ts';
import { handleLost } from './handle-lost.ts';
import { integersPromoted } from './integers-promoted.ts';
import { missingHalfTexel } from './missing-half-texel.ts';
import { normalizedCoordinatesWhenNot } from './normalized-coordinates-when-not.ts';
import { normalizedIndex } from './normalized-index.ts';
import { nullArray } from './null-array.ts';
import { objectNeverDestroyed } from './object-never-destroyed.ts';
import { pointerDepth } from './pointer-depth.ts';
import { pointerUsedAsArray } from './pointer-used-as-array.ts';
import { referenceNotAValue } from './reference-not-a-value.ts';
import { referencePointerIsConst } from './reference-pointer-is-const.ts';
import { referenceSharedByThreads } from './reference-shared-by-threads.ts';
import { resourceTypeLeftZero } from './resource-type-left-zero.ts';
import { texelCoordinatesWhenNormalized } from './texel-coordinates-when-normalized.ts';
import { tooManyReferences } from './too-many-references.ts';
import { viewOfPlainMemory } from './view-of-plain-memory.ts';

/** The rules that need source code. */
export const CODE_RULES: readonly CodeRule[] = [
  copyLargerThanArray,
  copySizeAsCount,
  copyPitchTooSmall,
  copyOfNothing,
  arrayUsedAsPointer,
  pointerUsedAsArray,
  resourceTypeLeftZero,
  nullArray,
  emptyAxis,
  handleLost,
  pointerDepth,
  referencePointerIsConst,
  referenceNotAValue,
  tooManyReferences,
  fetchTypeUnsupported,
  integersPromoted,
  objectNeverDestroyed,
  referenceSharedByThreads,
  fetchOfWrittenMemory,
  bytesAndTexelsMixed,
  viewOfPlainMemory,
  gatherWithoutFlag,
  missingHalfTexel,
  texelCoordinatesWhenNormalized,
  normalizedCoordinatesWhenNot,
  dividedByLastIndex,
  normalizedIndex,
];
