import type { AddressMode, FilterMode, ReadMode, Resource } from '../sampler/descriptor.ts';
import type { FetchName } from '../sampler/fetches.ts';
import type { TexelFormat } from '../sampler/formats.ts';
import type { ReferenceType } from '../scene/binding.ts';
import type { ChannelDesc } from '../scene/channel-desc.ts';

/** Null is a mode that the program left at its default; undefined is unknown. */
export type Mode<T> = T | null | undefined;

/** One place where the texture is fetched. */
export interface FetchFacts {
  fetch: FetchName;
  /** The `T` of `tex2D<T>`, on an object. */
  returns?: TexelFormat;
  /** The channel that a gather collects. */
  component?: number;
  /** True if a coordinate is known to go outside the texture, as in an unguarded `i - 1`. */
  leavesRange?: boolean;
  /**
   * References: how the fetching file's copy relates to the one that is bound. It is the `same`,
   * its own from a shared `header`, declared `extern`, or that of a separately loaded `module`.
   */
  copy?: 'same' | 'header' | 'extern' | 'module';
  /** The name of the file that fetches, for messages. */
  file?: string;
}

/**
 * One texture's setup, from the controls or from source code. A fact that is missing is unknown,
 * and an unknown raises at most a note.
 */
export interface SetupFacts {
  name: string;
  api?: 'object' | 'reference';
  /** The toolkit, such as 11.8. */
  cuda?: number;
  /** The GPU, and the oldest one that the binary has code for: 90 for sm_90. */
  arch?: number;
  builtFor?: number;

  storage?: Resource;
  /**
   * The lengths in texels that CUDA is told, one for each axis that the storage has; a layered
   * array's last one counts layers. For linear memory, `sizeInBytes` is enough.
   */
  size?: readonly (number | undefined)[];
  /** The storage's descriptor. */
  channelDesc?: ChannelDesc;
  /** A reference's `T`; for an object, the type of the data that is put in the storage. */
  declared?: ChannelDesc;
  /** True if the data itself is known to have the declared type, which a reference's may not. */
  dataIsDeclared?: boolean;
  /** The descriptor that a reference's bind to an array is given, if it is given one. */
  bindDesc?: ChannelDesc;
  levels?: number;

  pointer?: 'device' | 'host';
  /** How many bytes the bound pointer is past the start of its allocation. */
  offset?: number;
  returnedOffset?: 'applied' | 'ignored' | 'null';
  /** The size of linear memory and the pitch of pitch2D, as CUDA is told them. */
  sizeInBytes?: number;
  pitch?: number;
  /** What the allocation really holds: its bytes up to the last texel, its pitch, a row's data. */
  dataBytes?: number;
  dataPitch?: number;
  dataRowBytes?: number;

  /** The modes that act: for an object, those that it was created with. */
  filterMode?: Mode<FilterMode>;
  addressMode?: readonly Mode<AddressMode>[];
  normalizedCoords?: Mode<boolean>;
  readMode?: Mode<ReadMode>;
  borderColor?: Mode<readonly number[]>;
  mipmapFilterMode?: Mode<FilterMode>;
  maxMipmapLevelClamp?: Mode<number>;
  /** Objects: the descriptor's fields that get a new value after the create call, to no use. */
  lateModes?: readonly string[];
  /** Objects: false if the texture descriptor holds stray bytes. */
  zeroed?: boolean;

  /** False if a reference is never bound, or an object's handle is still 0. */
  bound?: boolean;
  /** `released`: a reference is unbound before the launch, or an object destroyed under it. */
  life?: 'kept' | 'released' | 'freed';

  referenceType?: ReferenceType;
  /** `host` if a file that sees the `texture<>` is built by the host compiler. */
  compiler?: 'nvcc' | 'host';
  rdc?: boolean;
  /** How the reference reaches the function that binds it. */
  helper?: 'none' | 'byReference' | 'byValue' | 'local';
  lookup?: 'address' | 'name';

  fetches: readonly FetchFacts[];
}

/** The fact that a finding blames. The page maps it to a control, and the checker to a line. */
export type Topic =
  | Exclude<keyof SetupFacts, 'name' | 'addressMode' | 'fetches' | `data${string}`>
  | `addressMode[${0 | 1 | 2}]`
  | Exclude<keyof FetchFacts, 'leavesRange' | 'file'>;
