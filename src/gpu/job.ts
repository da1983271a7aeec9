import type { Paint, Samples } from '../draw/paint.ts';
import type { Rect } from '../draw/shapes.ts';
import type { TextureSetup } from '../sampler/descriptor.ts';
import type { Coordinates, FetchCall } from '../sampler/fetches.ts';
import type { GpuMode } from '../scene/view-spec.ts';

/** A texture's `data`, read in slabs, so that the page never holds a second copy. */
export interface TexelSource {
  /** Equal keys mean equal bytes. */
  key: string;
  read(byteOffset: number, byteLength: number): Promise<ArrayBuffer>;
}

export interface GpuJob {
  setup: TextureSetup;
  texels: TexelSource;
  call: FetchCall;
  coordinates: Coordinates;
  mode: GpuMode;
}

export interface GpuTile {
  /** The samples are stretched over this, unsmoothed, with row 0 at the top. */
  rect: Rect;
  paint: Paint;
  /** Fetches to run, or the output of a kernel whose fetches ran on the GPU. */
  content: GpuJob | Samples;
}

/** One picture of the GPU view. The canvas is transparent around the tiles. */
export interface GpuFrame {
  width: number;
  height: number;
  pixelRatio: number;
  tiles: GpuTile[];
  /** The picture is only to be looked at: its words aren't read back, and come as empty arrays. */
  isDraft?: boolean;
}

export type GpuResult =
  /** `standIns` says what stands in for each thing that WebGL lacks, in native mode. */
  { kind: 'done'; words: Uint32Array; standIns: string[] } | { kind: 'unable'; why: string };

export type GpuStatus = { kind: 'ready'; renderer: string } | { kind: 'unable'; why: string };

export interface Gpu {
  /** The words are laid out as `fetchGrid` lays them out. */
  fetch(job: GpuJob): Promise<GpuResult>;
  /** One result a tile. It rejects with the signal's reason if it is aborted between steps. */
  draw(frame: GpuFrame, signal?: AbortSignal): Promise<GpuResult[]>;
  /** Waits until a call that blocks, such as making another context, would be answered at once. */
  quiet(): Promise<void>;
  /** Frees the GPU's copy of all texels but these. */
  keepOnly(keys: readonly string[]): void;
  dispose(): void;
}
