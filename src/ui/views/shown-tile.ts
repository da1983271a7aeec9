import { paintedChannels, type Range, sampledRange } from '../../draw/display-range.ts';
import type { Drawn } from '../../draw/drawn.ts';
import type { Paint, Samples } from '../../draw/paint.ts';
import type { Rect, Shape } from '../../draw/shapes.ts';
import { type Blocked, isBlocked } from '../../draw/tiles.ts';
import type { Gpu, GpuTile } from '../../gpu/job.ts';
import type { Model } from '../../sampler/fetches.ts';
import type { GpuMode } from '../../scene/view-spec.ts';

/** On a very large screen a sample covers more than one pixel. */
export const MOST_SAMPLES = 2 ** 20;

export interface Painted {
  rect: Rect;
  paint: Paint;
  content: Samples;
  /** What the two back ends are compared on, if that is more than what shows. */
  whole?: Pick<Painted, 'rect' | 'content'>;
}

export type CpuPainted = Painted & Drawn;

export interface Pass {
  /** One sample may stand for `step` × `step` pixels. */
  step: number;
  /** A newer picture waits. */
  signal: AbortSignal;
  /** A coarse picture of the same tiles already shows, so this one may give way to a newer one. */
  isRefining: boolean;
}

/** A kernel's fetches have run by the time it is drawn, so it brings their stand-ins along. */
export type FetchedTile = GpuTile & Pick<Painted, 'whole'> & { standIns?: string[] };

/** One cell of the two views: how each back end fills it, and what is drawn over it. */
export interface ShownTile<Data = unknown> {
  data: Data;
  /** Where a message goes, in place of a picture. */
  area: Rect;
  cpu(pass: Pass, model: Model): Promise<CpuPainted | Blocked>;
  gpu(pass: Pass, mode: GpuMode, gpu: Gpu): Promise<FetchedTile | Blocked>;
  /** From this view's own samples, which are null under a message. */
  overlay(samples: Samples | null): Promise<Shape[]>;
}

/** One picture of one view. */
export interface Frame<Data = unknown, Result extends Painted = Painted> {
  tiles: readonly ShownTile<Data>[];
  /** The model or the GPU mode that made it. */
  setting: Model | GpuMode;
  isFinished: boolean;
  results: (Result | Blocked)[];
  overlay: Shape[];
  standIns: string[];
}

export const samplesOf = (result: Painted | Blocked): Samples | null =>
  'content' in result ? result.content : null;

/** The range of what a tile shows. */
export function rangeShown(result: Painted | Blocked | undefined): Range | null {
  if (!result || isBlocked(result)) return null;
  const { content, paint } = result;
  return sampledRange(content, paint.type, paintedChannels(paint.channel));
}
