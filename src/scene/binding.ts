import * as z from 'zod/mini';
import { RESOURCES } from '../sampler/descriptor.ts';
import { FETCH_NAMES } from '../sampler/fetches.ts';
import { TEXEL_TYPES } from '../sampler/formats.ts';
import { channelDescSchema } from './channel-desc.ts';
import { channelCount, orNull, whole, withDefault } from './fields.ts';

/** A texture object, or a legacy reference through either level of the runtime's calls. */
export const APIS = ['object', 'highLevel', 'lowLevel'] as const;
export type Api = (typeof APIS)[number];

/** The two source files of a program: `main.cu` and `kernel.cu`. */
export const UNITS = ['main', 'kernel'] as const;
export type Unit = (typeof UNITS)[number];

/** A reference's second template argument, without its `cudaTextureType` prefix. */
export const REFERENCE_TYPES = ['1D', '2D', '3D', '1DLayered', '2DLayered'] as const;
export type ReferenceType = (typeof REFERENCE_TYPES)[number];

export const RETURN_TYPES = TEXEL_TYPES.filter((type) => type !== 'float16');

export const MAX_BYTES = 2 ** 32;

/**
 * Every default means "done right", and null stands for the right value whatever the texture's
 * size and format. A field that the API or the storage lacks is ignored: see `bindingOf`.
 */
export const bindingSchema = z.object({
  api: withDefault(z.enum(APIS), 'object'),
  /** Under `layered`, the texture's last axis counts layers. */
  storage: withDefault(z.enum(RESOURCES), 'array'),
  /** The descriptor that the storage is given. The texture's own format is the declared type. */
  channelDesc: orNull(channelDescSchema),

  /** Mipmapped arrays. Null is the whole chain, and a clamp at its last level. */
  levels: orNull(whole(1, 29)),
  maxMipmapLevelClamp: orNull(whole(0, 28)),

  /** Linear memory and pitch2D: where the data is, and how many bytes into it the pointer is. */
  pointer: withDefault(z.enum(['device', 'host']), 'device'),
  offset: withDefault(whole(0, MAX_BYTES), 0),
  /** Linear memory: the size that CUDA is told. */
  sizeInBytes: orNull(whole(1, MAX_BYTES)),
  /** Pitch2D: rows are padded by `cudaMallocPitch`, or packed in memory from `cudaMalloc`. */
  rows: withDefault(z.enum(['padded', 'packed']), 'padded'),
  /** Pitch2D: the pitch in bytes and the width in texels that CUDA is told. */
  pitch: orNull(whole(1, MAX_BYTES)),
  width: orNull(whole(1, MAX_BYTES)),

  fetch: orNull(z.enum(FETCH_NAMES)),
  component: withDefault(whole(0, 3), 0),
  /** Objects: the `T` of `tex2D<T>`. */
  returns: orNull(z.object({ type: z.enum(RETURN_TYPES), channels: channelCount })),

  /** False: a reference is never bound, or an object's handle stays 0. */
  bound: withDefault(z.boolean(), true),
  /** `released` unbinds a reference before the launch, or destroys an object under the kernel. */
  life: withDefault(z.enum(['kept', 'released', 'freed']), 'kept'),
  /** Every mode but `readMode` is assigned after the create or bind call. */
  modesSetLate: withDefault(z.boolean(), false),
  /** Objects: the `cudaTextureDesc` starts as zeros. */
  zeroed: withDefault(z.boolean(), true),

  /** References. Null is the type that the fetch needs. */
  referenceType: orNull(z.enum(REFERENCE_TYPES)),
  /** A unit that uses a reference which the other unit defines declares it `extern`. */
  definedIn: withDefault(z.enum([...UNITS, 'header']), 'main'),
  boundIn: withDefault(z.enum(UNITS), 'main'),
  fetchedIn: withDefault(z.enum(UNITS), 'main'),
  /** What builds the file that binds. */
  compiler: withDefault(z.enum(['nvcc', 'host']), 'nvcc'),
  rdc: withDefault(z.boolean(), false),
  /** The kernel is a separate PTX module, and the program binds its own copy or the module's. */
  module: withDefault(z.enum(['none', 'hostCopy', 'moduleCopy']), 'none'),
  /** How the reference reaches the function that binds it. */
  helper: withDefault(z.enum(['none', 'byReference', 'byValue', 'local']), 'none'),
  /** Low-level calls: what `cudaGetTextureReference` is given. */
  lookup: withDefault(z.enum(['address', 'name']), 'address'),
  /** The offset that the bind returns is added to each index, dropped, or not asked for. */
  returnedOffset: withDefault(z.enum(['applied', 'ignored', 'null']), 'applied'),
});

export type Binding = z.output<typeof bindingSchema>;

export const RIGHT_BINDING: Binding = bindingSchema.parse({});

export const archName = z.string().check(z.regex(/^sm_\d{2,3}$/));
export const cudaVersion = z.string().check(z.regex(/^\d{1,2}\.\d$/));

export const platformSchema = z.object({
  cuda: withDefault(cudaVersion, '13.0'),
  /** The GPU that runs the program. */
  arch: withDefault(archName, 'sm_90'),
  /** nvcc's `-arch`. Null is that same GPU. */
  builtFor: orNull(archName),
});

export type Platform = z.output<typeof platformSchema>;
