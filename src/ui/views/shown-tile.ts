import type { Paint, Samples } from '../../draw/paint.ts';
import type { Rect, Shape } from '../../draw/shapes.ts';
import type { Blocked } from '../../draw/tiles.ts';
import type { Gpu, GpuTile } from '../../gpu/job.ts';
import type { Model } from '../../sampler/fetches.ts';
import type { GpuMode } from '../../scene/view-spec.ts';

export interface Painted {
  rect: Rect;
  paint: Paint;
  content: Samples;
}

export interface Pass {
  /** One sample may stand for `step` × `step` pixels. */
  step: number;
  /** A newer picture waits. */
  signal: AbortSignal;
  /** A coarse picture of the same tiles already shows, so this one may give way to a newer one. */
  isRefining: boolean;
}

/** A kernel's fetches have run by the time it is drawn, so it brings their stand-ins along. */
export type FetchedTile = GpuTile & { standIns?: string[] };

/** One cell of the two views: how each back end fills it, and what is drawn over it. */
export interface ShownTile<Data = unknown> {
  data: Data;
  /** Where a message goes, in place of a picture. */
  area: Rect;
  cpu(pass: Pass, model: Model): Promise<Painted | Blocked>;
  gpu(pass: Pass, mode: GpuMode, gpu: Gpu): Promise<FetchedTile | Blocked>;
  /** From this view's own samples, which are null under a message. */
  overlay(samples: Samples | null): Promise<Shape[]>;
}

/** One picture of one view. */
export interface Frame<Data = unknown> {
  tiles: readonly ShownTile<Data>[];
  /** The model or the GPU mode that made it. */
  setting: Model | GpuMode;
  isFinished: boolean;
  results: (Painted | Blocked)[];
  overlay: Shape[];
  standIns: string[];
}

export const samplesOf = (result: Painted | Blocked): Samples | null =>
  'content' in result ? result.content : null;
