import type { TextureSetup } from './descriptor.ts';

/** `index` and `layer` are 32-bit integers; the others are float32. */
export type ArgumentName = 'x' | 'y' | 'z' | 'index' | 'layer' | 'lod';

/** Each fetch's arguments, in call order. */
export const FETCH_ARGUMENTS = {
  tex1D: ['x'],
  tex2D: ['x', 'y'],
  tex3D: ['x', 'y', 'z'],
  tex1Dfetch: ['index'],
  tex1DLayered: ['x', 'layer'],
  tex2DLayered: ['x', 'y', 'layer'],
  tex2Dgather: ['x', 'y'],
  tex1DLod: ['x', 'lod'],
  tex2DLod: ['x', 'y', 'lod'],
  tex3DLod: ['x', 'y', 'z', 'lod'],
} as const satisfies Record<string, readonly ArgumentName[]>;

export type FetchName = keyof typeof FETCH_ARGUMENTS;
export const FETCH_NAMES = Object.keys(FETCH_ARGUMENTS) as [FetchName, ...FetchName[]];

export interface FetchCall {
  fetch: FetchName;
  /** The channel that `tex2Dgather` collects; 0 by default. */
  component?: number;
}

/** `hardware` is bit-exact, `guide` is the Programming Guide's formula, `ideal` rounds nothing. */
export const MODELS = ['hardware', 'guide', 'ideal'] as const;
export type Model = (typeof MODELS)[number];

export interface Argument {
  /** There is one value in all, one for each column, one for each row, or one for each sample. */
  per: 'grid' | 'column' | 'row' | 'sample';
  /** An Int32Array for an index or a layer. */
  values: Float32Array | Int32Array;
}

/** The arguments of `width` × `height` fetches, in call order. Samples run row by row. */
export interface Coordinates {
  width: number;
  height: number;
  args: readonly Argument[];
}

export function isIntegerArgument(name: ArgumentName): boolean {
  return name === 'index' || name === 'layer';
}

/** How many 32-bit words one fetch returns. */
export function wordsPerFetch({ channels }: { channels: number }, { fetch }: FetchCall): number {
  return fetch === 'tex2Dgather' ? 4 : channels;
}

/** The fetch that is made for this kind of resource. */
export function naturalFetch({
  resource,
  size,
}: Pick<TextureSetup, 'resource' | 'size'>): FetchName {
  if (resource === 'linear') return 'tex1Dfetch';
  if (resource === 'pitch2D') return 'tex2D';
  const suffix = { array: '', layered: 'Layered', mipmapped: 'Lod' }[resource];
  return `tex${size.length}D${suffix}` as FetchName;
}

/** The one corner that adds four slices. Its rule has been checked far less than the others. */
export function isApproximate(setup: TextureSetup, { fetch }: FetchCall): boolean {
  return (
    fetch === 'tex3DLod' &&
    setup.type.startsWith('float') &&
    setup.filterMode === 'linear' &&
    setup.mipmapFilterMode === 'linear'
  );
}
