import type { Rule } from './rule.ts';
import { borderHalves1D } from './setup/border-halves-1d.ts';
import { boundPastData } from './setup/bound-past-data.ts';
import { descriptorDiffersFromType } from './setup/descriptor-differs-from-type.ts';
import { descriptorNotZeroed } from './setup/descriptor-not-zeroed.ts';
import { externReference } from './setup/extern-reference.ts';
import { fetchMissesStorage } from './setup/fetch-misses-storage.ts';
import { fetchReadsAPart } from './setup/fetch-reads-a-part.ts';
import { hostPointer } from './setup/host-pointer.ts';
import { invalidChannelDescriptor } from './setup/invalid-channel-descriptor.ts';
import { linearFilterOnIntegers } from './setup/linear-filter-on-integers.ts';
import { mipClampLeftZero } from './setup/mip-clamp-left-zero.ts';
import { mipmapsNeedNormalizedCoords } from './setup/mipmaps-need-normalized-coords.ts';
import { misalignedPointer } from './setup/misaligned-pointer.ts';
import { missingChannels } from './setup/missing-channels.ts';
import { modesOnLinearMemory } from './setup/modes-on-linear-memory.ts';
import { modesSetAfterCreate } from './setup/modes-set-after-create.ts';
import { moduleHasOwnReference } from './setup/module-has-own-reference.ts';
import { neverBound } from './setup/never-bound.ts';
import { normalizedReadOfWideType } from './setup/normalized-read-of-wide-type.ts';
import { offsetIgnored } from './setup/offset-ignored.ts';
import { pitchNotAligned } from './setup/pitch-not-aligned.ts';
import { referenceBorderColour } from './setup/reference-border-colour.ts';
import { referenceCopied } from './setup/reference-copied.ts';
import { referenceInHostFile } from './setup/reference-in-host-file.ts';
import { referenceLookedUpByName } from './setup/reference-looked-up-by-name.ts';
import { referencePerFile } from './setup/reference-per-file.ts';
import { referenceRemoved } from './setup/reference-removed.ts';
import { referenceTypeDiffersFromFetch } from './setup/reference-type-differs-from-fetch.ts';
import { releasedTooEarly } from './setup/released-too-early.ts';
import { sizeAsCount } from './setup/size-as-count.ts';
import { sizeLimit } from './setup/size-limit.ts';
import { storageFreed } from './setup/storage-freed.ts';
import { widthInBytes } from './setup/width-in-bytes.ts';
import { wrapNeedsNormalizedCoords } from './setup/wrap-needs-normalized-coords.ts';
import { wrongArchitecture } from './setup/wrong-architecture.ts';
import { wrongPitch } from './setup/wrong-pitch.ts';
import { wrongReturnType } from './setup/wrong-return-type.ts';

/** Of two effects at one stage, the one that comes first here is the one that happens. */
export const RULES: readonly Rule[] = [
  referenceRemoved,
  referenceInHostFile,
  referenceTypeDiffersFromFetch,
  neverBound,
  referenceLookedUpByName,
  wrongArchitecture,
  referenceCopied,
  invalidChannelDescriptor,
  descriptorNotZeroed,
  releasedTooEarly,
  linearFilterOnIntegers,
  normalizedReadOfWideType,
  sizeLimit,
  misalignedPointer,
  pitchNotAligned,

  referencePerFile,
  externReference,
  moduleHasOwnReference,
  hostPointer,
  storageFreed,
  fetchMissesStorage,
  missingChannels,
  descriptorDiffersFromType,
  widthInBytes,
  wrongPitch,
  offsetIgnored,
  boundPastData,
  sizeAsCount,
  mipClampLeftZero,
  modesSetAfterCreate,
  wrongReturnType,
  borderHalves1D,
  wrapNeedsNormalizedCoords,
  mipmapsNeedNormalizedCoords,
  modesOnLinearMemory,
  referenceBorderColour,
  fetchReadsAPart,
];
