import type { AddressMode } from './descriptor.ts';

/** How one coordinate becomes texel indices. */
export interface AxisSteps {
  axis: 'x' | 'y' | 'z';
  /** The argument, as float32. */
  coordinate: number;
  length: number;
  /** The mode that acts: without normalized coordinates, wrap and mirror act as clamp. */
  addressMode: AddressMode;
  /** The coordinate in texels, as the texture unit holds it. */
  scaled: number;
  /** One index for a point read, otherwise the lower and the upper one. */
  indices: number[];
  /** The indices after addressing; null is the border. */
  addressed: (number | null)[];
  /** The upper texel's share, in 256ths. */
  fraction: number;
}

export interface TexelShare {
  /** Lower (0) or upper (1), on each axis of `axes`. */
  corner: number[];
  /** The texel's index on each axis of `axes`; null for the border texel. */
  position: number[] | null;
  /** Stored values, one for each channel. */
  values: number[];
  /** In 256ths. */
  weight: number;
}

export interface LevelSteps {
  level: number;
  /** This level's part of the result, in 256ths. */
  share: number;
  axes: AxisSteps[];
  texels: TexelShare[];
}

export interface FetchExplanation {
  /** The layer that was read, for a layered fetch. */
  layer?: number;
  /** Two between mip levels, otherwise one. */
  levels: LevelSteps[];
  /** The returned bits, under each model. */
  words: { hardware: Uint32Array; guide: Uint32Array; ideal: Uint32Array };
  approximate: boolean;
}
