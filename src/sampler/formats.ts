/** Halves are held as their bits, in a Uint16Array. */
export type TexelArray =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array;

export const TEXEL_TYPES = [
  'uint8',
  'int8',
  'uint16',
  'int16',
  'uint32',
  'int32',
  'float16',
  'float32',
] as const;
export type TexelType = (typeof TEXEL_TYPES)[number];

export const CHANNEL_COUNTS = [1, 2, 4] as const;
export type ChannelCount = (typeof CHANNEL_COUNTS)[number];

export const CHANNEL_NAMES: readonly string[] = ['x', 'y', 'z', 'w'];

export interface TexelFormat {
  type: TexelType;
  channels: ChannelCount;
}

export interface TexelArrayConstructor {
  new (length: number): TexelArray;
  new (buffer: ArrayBufferLike, byteOffset?: number, length?: number): TexelArray;
}

export interface TypeInfo {
  /** The stem of CUDA's vector types: `uchar` in `uchar4`. */
  stem: string;
  bytes: 1 | 2 | 4;
  kind: 'unsigned' | 'signed' | 'float';
  min: number;
  max: number;
  Array: TexelArrayConstructor;
}

const FLOAT32_MAX = (2 - 2 ** -23) * 2 ** 127;

function integer(
  stem: string,
  kind: 'unsigned' | 'signed',
  bytes: 1 | 2 | 4,
  array: TexelArrayConstructor,
): TypeInfo {
  const codes = 2 ** (8 * bytes);
  const min = kind === 'signed' ? -codes / 2 : 0;
  return { stem, bytes, kind, min, max: min + codes - 1, Array: array };
}

function float(stem: string, bytes: 2 | 4, max: number, array: TexelArrayConstructor): TypeInfo {
  return { stem, bytes, kind: 'float', min: -max, max, Array: array };
}

export const TYPE_INFO: Readonly<Record<TexelType, TypeInfo>> = {
  uint8: integer('uchar', 'unsigned', 1, Uint8Array),
  int8: integer('char', 'signed', 1, Int8Array),
  uint16: integer('ushort', 'unsigned', 2, Uint16Array),
  int16: integer('short', 'signed', 2, Int16Array),
  uint32: integer('uint', 'unsigned', 4, Uint32Array),
  int32: integer('int', 'signed', 4, Int32Array),
  float16: float('half', 2, 65504, Uint16Array),
  float32: float('float', 4, FLOAT32_MAX, Float32Array),
};

/** The short name of a format: `uchar4`, `float`. */
export function formatName({ type, channels }: { type: TexelType; channels: number }): string {
  return TYPE_INFO[type].stem + (channels === 1 ? '' : channels);
}

export function texelBytes({ type, channels }: { type: TexelType; channels: number }): number {
  return TYPE_INFO[type].bytes * channels;
}

export function texelCount(size: readonly number[]): number {
  return size.reduce((count, length) => count * length, 1);
}

/** Always three axes. */
export function padSize(size: readonly number[]): [number, number, number] {
  return [size[0], size[1] ?? 1, size[2] ?? 1];
}

/** Only 8- and 16-bit integers have a normalized read. */
export function canNormalize(type: TexelType): boolean {
  return TYPE_INFO[type].kind !== 'float' && TYPE_INFO[type].bytes < 4;
}
