import type { Paint } from '../../draw/paint.ts';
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
} from '../../draw/viewport.ts';
import type { Model } from '../../sampler/fetches.ts';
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
