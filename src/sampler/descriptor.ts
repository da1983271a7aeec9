import { type TexelArray, type TexelFormat, type TexelType, TYPE_INFO } from './formats.ts';

/** In the order of CUDA's enum. */
export const ADDRESS_MODES = ['wrap', 'clamp', 'mirror', 'border'] as const;
export type AddressMode = (typeof ADDRESS_MODES)[number];

export const FILTER_MODES = ['point', 'linear'] as const;
export type FilterMode = (typeof FILTER_MODES)[number];

export const READ_MODES = ['elementType', 'normalizedFloat'] as const;
export type ReadMode = (typeof READ_MODES)[number];

export const RESOURCES = ['array', 'pitch2D', 'linear', 'layered', 'mipmapped'] as const;
export type Resource = (typeof RESOURCES)[number];

/** The fields of `cudaTextureDesc`. */
export interface SamplerState {
  addressMode: readonly [AddressMode, AddressMode, AddressMode];
  filterMode: FilterMode;
  normalizedCoords: boolean;
  readMode: ReadMode;
  borderColor: readonly [number, number, number, number];
  mipmapFilterMode: FilterMode;
}

export interface ResourceShape extends TexelFormat {
  resource: Resource;
  /** `[width]`, `[width, height]` or `[width, height, depth]` of one layer, at level 0. */
  size: readonly number[];
  /** 1 unless the resource is layered. */
  layers: number;
  /** 1 unless the resource is mipmapped. */
  levels: number;
}

/** All there is to know about a texture, but for its texels. */
export type TextureSetup = ResourceShape & SamplerState;

export interface Texture extends TextureSetup {
  /** Channels interleaved, x fastest, then y, then z or layer; mip levels one after another. */
  data: TexelArray;
}

/** What `createTexture` takes. A field that is left out has the value of a zeroed descriptor. */
export type TextureDescriptor = Pick<Texture, 'type' | 'size' | 'data'> &
  Partial<Omit<Texture, 'addressMode'>> & { addressMode?: readonly AddressMode[] };

export function levelSize(size: readonly number[], level: number): number[] {
  return size.map((length) => Math.max(length >> level, 1));
}

export function maxLevels(size: readonly number[]): number {
  return 32 - Math.clz32(Math.max(...size));
}

export type ResultType = Exclude<TexelType, 'float16'>;

/** The type that a fetch returns: halves are widened, and a normalized read gives floats. */
export function resultType({ type, readMode }: Pick<Texture, 'type' | 'readMode'>): ResultType {
  const isFloat = readMode === 'normalizedFloat' || TYPE_INFO[type].kind === 'float';
  return isFloat ? 'float32' : (type as ResultType);
}
