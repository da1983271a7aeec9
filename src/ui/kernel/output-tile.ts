import type { KernelOutput } from '../../cuda/kernel/run/run.ts';
import { type Range, sampledRange } from '../../draw/display-range.ts';
import type { Paint, Samples } from '../../draw/paint.ts';
import { rulers } from '../../draw/rulers.ts';
import type { Rect, Shape } from '../../draw/shapes.ts';
import { gridLines } from '../../draw/texel-marks.ts';
import type { Theme } from '../../draw/theme.ts';
import type { Blocked } from '../../draw/tiles.ts';
import {
  aspectOf,
  makeViewport,
  pixelX,
  pixelY,
  planeOf,
  type Viewport,
  visibleSpan,
} from '../../draw/viewport.ts';
import type { Model } from '../../sampler/fetches.ts';
import type { KernelSpec } from '../../scene/kernel-spec.ts';
import type { WrittenFetch } from '../../scene/reading.ts';
import type { Camera } from '../../scene/view-spec.ts';
import type { ShownTile } from '../views/shown-tile.ts';
import type { Size } from '../widgets/use-size.ts';
import type { Failed, Finished, KernelJob } from './kernel-runner.ts';
import { runOnCpu, runOnGpu } from './kernel-runs.ts';

const RULER = { left: 36, top: 18 };

/** At zoom 1 the whole output just fits. */
export function outputViewport(output: Size, size: Size, camera: Camera): Viewport {
  const { left: x, top: y } = RULER;
  const rect = { x, y, width: Math.max(size.width - x, 1), height: Math.max(size.height - y, 1) };
  const extent = [output.width, output.height];
  const plane = planeOf(extent, 2);
  const fitted = { ...camera, zoom: 2 * camera.zoom };
  const aspect = aspectOf(plane, extent, null);
  return makeViewport(rect, plane, extent, fitted, aspect);
}

export function pixelsRect(
  viewport: Viewport,
  x: number,
  y: number,
  { width, height }: Size,
): Rect {
  const { scale } = viewport;
  return {
    x: pixelX(viewport, x),
    y: pixelY(viewport, y),
    width: width * scale.x,
    height: height * scale.y,
  };
}

export const shownChannel = ({ channels }: KernelOutput, { channel }: KernelSpec): number | null =>
  channels === 1 ? 0 : channel !== null && channel < channels ? channel : null;

const rangeOf = (samples: Samples, { type }: KernelOutput, channel: number | null): Range =>
  sampledRange(samples, { type }, channel === null ? [0, 1, 2] : [channel]);

export function rangeInView(
  output: KernelOutput,
  channel: number | null,
  viewport: Viewport,
): Range | null {
  const span = visibleSpan(viewport);
  const [left, top] = [span.x[0], span.y[0]].map((start) => Math.max(Math.floor(start), 0));
  const width = Math.min(Math.ceil(span.x[1]), output.width) - left;
  const height = Math.min(Math.ceil(span.y[1]), output.height) - top;
  if (width <= 0 || height <= 0) return null;
  const stride = output.words.length / (output.width * output.height);
  const words = new Uint32Array(width * height * stride);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * output.width + left) * stride;
    words.set(output.words.subarray(start, start + width * stride), row * width * stride);
  }
  return rangeOf({ width, height, words }, output, channel);
}

/** Colours keep their full range, so that they look right and hold still in an animation. */
export function fittedRange(output: KernelOutput, channel: number | null): Range {
  const [low, high] = rangeOf(output, output, channel);
  const full = output.type === 'float32' ? 1 : 255;
  const isColour = channel === null && low >= 0 && high > full / 4 && high < full * 1.001;
  return isColour ? [0, full] : [low, high];
}

function overlayOf(viewport: Viewport, size: Size, theme: Theme): Shape[] {
  const { rect, texels } = viewport;
  // The output has the rulers of a texture that is read in texels.
  const inPixels: WrittenFetch = {
    fetch: 'tex2D',
    returns: { type: 'float32', channels: 1 },
    extent: [texels.x, texels.y],
    normalizedCoords: false,
  };
  const lines = gridLines(viewport, false).texels;
  return [
    { kind: 'clip', rect, shapes: [{ kind: 'lines', lines, stroke: '#80808040' }] },
    { kind: 'rect', x: 0, y: 0, width: size.width, height: rect.y, fill: theme.background },
    { kind: 'rect', x: 0, y: 0, width: rect.x, height: size.height, fill: theme.background },
    ...rulers(viewport, inPixels, theme),
  ];
}

export function blockedTile(blocked: Blocked, size: Size): ShownTile<Viewport | null> {
  const say = async (): Promise<Blocked> => blocked;
  return { data: null, area: { x: 0, y: 0, ...size }, cpu: say, gpu: say, overlay: async () => [] };
}

const blockedBy = ({ blocked, message }: Failed): Blocked =>
  blocked ?? { headline: 'The kernel stopped', detail: message };

type Ran = (Finished | Failed) & { standIns?: string[] };

/** A job's results by model or GPU mode, so that a pan or a new colour map runs nothing again. */
const results = new WeakMap<KernelJob, Map<string, Ran>>();

export function outputTile(
  { job, result }: { job: KernelJob; result: Finished },
  look: { viewport: Viewport; paint: Paint; size: Size; theme: Theme },
): ShownTile<Viewport | null> {
  const { viewport, paint, size, theme } = look;
  const known = results.get(job) ?? new Map<string, Ran>([[job.scene.view.model, result]]);
  results.set(job, known);
  const rect = pixelsRect(viewport, 0, 0, result.output);
  const painted = async (setting: string, run: () => Promise<Ran>) => {
    const ran = known.get(setting) ?? (await run());
    if (ran.kind === 'failed') return blockedBy(ran);
    known.set(setting, ran);
    return { rect, paint, content: ran.output, standIns: ran.standIns };
  };
  return {
    data: viewport,
    area: viewport.rect,
    cpu: ({ signal }, model: Model) => painted(model, () => runOnCpu(job, model, signal)),
    gpu: ({ signal }, mode, gpu) => painted(mode, () => runOnGpu(job, mode, gpu, signal)),
    overlay: async () => overlayOf(viewport, size, theme),
  };
}
