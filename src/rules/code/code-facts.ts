import type { Resource } from '../../sampler/descriptor.ts';
import type { FetchName } from '../../sampler/fetches.ts';
import type { ChannelDesc } from '../../scene/channel-desc.ts';
import type { SetupFacts, Topic } from '../facts.ts';
import type { Place, Quantity } from './quantity.ts';

/** Something in the code, and its name there. */
export interface Named {
  name: string;
  at: Place;
}

export interface CodeArray extends Named {
  storage?: Resource;
  /** In texels, one length for each axis. */
  size?: Quantity[];
  desc?: ChannelDesc;
  descAt?: Place;
  /** The type of the data that was copied in. */
  filledWith?: ChannelDesc;
  levels?: number;
  canGather?: boolean;
}

export interface CodeFetch {
  at: Place;
  /** The arguments that address a texel: no layer, and no lod. */
  coordinates: Quantity[];
  /** The `n` of an `if (i < n)` around the first coordinate. */
  limit?: Quantity;
  /** True if each coordinate is the thread's own index, give or take half a texel. */
  isOwnTexel: boolean;
  /** An index into linear memory that has a fraction, under a linear filter. */
  expectsBlend?: boolean;
}

/** Linear memory or pitch2D: what CUDA is told, and what was allocated. */
interface CodeMemory {
  sizeInBytes?: Quantity;
  pitch?: Quantity;
  /** Whether the texture starts where the allocation does. */
  isAtStart?: boolean;
  allocated?: { bytes?: Quantity; pitch?: Quantity; rowBytes?: Quantity };
}

/** A texture object, or one binding of a reference. */
export interface CodeTexture {
  facts: SetupFacts;
  /** The create or bind call; or the declaration, or the allocation, if that is all there is. */
  at: Place;
  /** Where each fact was settled. */
  places: Partial<Record<Topic, Place>>;
  /** `facts.size`, with what is known of the lengths that aren't constant. */
  size?: Quantity[];
  array?: CodeArray;
  memory?: CodeMemory;
  /** In step with `facts.fetches`. */
  fetches: CodeFetch[];
  /** The line that set its modes, or else made its descriptor. */
  samplerAt?: Place;
  /** The descriptor's modes after the create call, if they changed. */
  lateFacts?: Partial<SetupFacts>;
  isLowLevel?: boolean;
  isFromDriver?: boolean;
  /** False for a module's reference whose `texture<>` wasn't pasted. */
  isDeclared?: boolean;
  /** Driver API: where the flags were set, if they lack `CU_TRSF_READ_AS_INTEGER`. */
  promotesIntegers?: Place;
  /** `resType` was left 0, while another member of the union was filled in. */
  filledInstead?: 'linear' | 'pitch2D';
  hasNullArray?: boolean;
  hasView?: boolean;
  /** Destroyed after a launch on the default stream, by a function that never waits for the GPU. */
  isDroppedInOrder?: boolean;
  /** Where a kernel that fetches it also writes to its memory. */
  writtenAt?: Place;
  /** True if each thread fetches only the elements that it writes itself. */
  isUpdatedInPlace?: boolean;
}

export interface CodeCopy {
  call: string;
  at: Place;
  array?: CodeArray;
  /** A row's bytes; for `cudaMemcpy3D`, its texels. */
  width?: Quantity;
  isWidthInTexels?: boolean;
  height?: Quantity;
  depth?: Quantity;
  /** Of the side that isn't the array. */
  pitch?: Quantity;
  /** Where in the array it starts, in the units of the width, height and depth. */
  start?: Quantity[];
  /** For a copy without rows. */
  bytes?: Quantity;
  /** Where the extent and the pitch were set, if that is apart from the call. */
  extentAt?: Place;
  pitchAt?: Place;
}

interface ThreadBind extends Named {
  thread: number;
  /** Threads of one group run at the same time. */
  group: number;
}

/** What only source code can say about a program. An empty list means none was seen. */
export interface CodeFacts {
  textures: CodeTexture[];
  copies: CodeCopy[];
  /** Each `tex2D<T>` and its like, whether or not its texture is known. */
  typedFetches: (Named & { fetch: FetchName; type: string; desc?: ChannelDesc })[];
  /** References where the compiler takes none. */
  misplacedReferences: (Named & { place: 'array' | 'kernel argument' })[];
  /** How many references each kernel fetches. */
  kernels: (Named & { references: number })[];
  arraysAsPointers: (Named & { use: string })[];
  pointersAsArrays: (Named & { call: string })[];
  depthSlips: (Named & { call: string; given: string; wanted: string })[];
  /** A pointer from `cudaGetTextureReference` that isn't const, or is written through. */
  constSlips: (Named & { slip: 'not const' | 'written' })[];
  /** Handles that were stored in a by-value parameter, and not in the caller's variable. */
  lostHandles: (Named & { call: string; callers: string })[];
  leaks: (Named & { repeats: 'in a loop' | 'on each call' | 'for each owner' | null })[];
  /** Binds on host threads that hold no lock. */
  threadBinds: ThreadBind[];
  /** The rules whose limit the program asks its GPU for, and tests. */
  guardedRules: Set<string>;
  arch?: number;
}
