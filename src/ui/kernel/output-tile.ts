import { drawSamples } from '../../draw/drawn.ts';
import { kernelStopped, outputOverlay, pixelsRect } from '../../draw/kernel-view.ts';
import { type OutputWindow, outputWindow } from '../../draw/kernel-window.ts';
import type { Paint } from '../../draw/paint.ts';
import type { Theme } from '../../draw/theme.ts';
import { type Blocked, isBlocked } from '../../draw/tiles.ts';
import type { Viewport } from '../../draw/viewport.ts';
import { type FetchedTile, MOST_SAMPLES, type Pass, type ShownTile } from '../views/shown-tile.ts';
import type { Size } from '../widgets/use-size.ts';
import type { Failed, Finished, KernelJob } from './kernel-runner.ts';
import { runOnCpu, runOnGpu } from './kernel-runs.ts';

/** An output up to this size shows every pixel, even while it moves or plays. */
const ALWAYS_WHOLE = 512 ** 2;

export function blockedTile(blocked: Blocked, size: Size): ShownTile<Viewport | null> {
  const say = async (): Promise<Blocked> => blocked;
  return { data: null, area: { x: 0, y: 0, ...size }, cpu: say, gpu: say, overlay: async () => [] };
}

const blockedBy = ({ blocked, message }: Failed): Blocked => blocked ?? kernelStopped(message);

type Ran = (Finished | Failed) & { standIns?: string[] };

type ShownPart = { tile: Omit<FetchedTile, 'content'> } & Pick<OutputWindow, 'read'>;

/** A job's results by model or GPU mode, so that a pan or a new colour map runs nothing again. */
const results = new WeakMap<KernelJob, Map<string, Ran>>();

export function outputTile(
  { job, result }: { job: KernelJob; result: Finished },
  look: { viewport: Viewport; paint: Paint; size: Size; theme: Theme },
): ShownTile<Viewport | null> {
  const { viewport, paint, size, theme } = look;
  const known = results.get(job) ?? new Map<string, Ran>([[job.scene.view.model, result]]);
  results.set(job, known);
  const wholeRect = pixelsRect(viewport, 0, 0, result.output);
  const screenPixels = Math.min(size.width * size.height, MOST_SAMPLES);

  async function shown(
    setting: string,
    { step }: Pass,
    run: () => Promise<Ran>,
  ): Promise<ShownPart | Blocked> {
    const ran = known.get(setting) ?? (await run());
    if (ran.kind === 'failed') return blockedBy(ran);
    known.set(setting, ran);
    const isSmall = ran.output.width * ran.output.height <= ALWAYS_WHOLE;
    const most = isSmall ? ALWAYS_WHOLE : screenPixels / step ** 2;
    const { rect, read } = outputWindow(ran.output, viewport, most);
    const whole = { rect: wholeRect, content: ran.output };
    return { tile: { rect, paint, whole, standIns: ran.standIns }, read };
  }

  return {
    data: viewport,
    area: viewport.rect,
    async cpu(pass, model) {
      const part = await shown(model, pass, () => runOnCpu(job, model, pass.signal));
      return isBlocked(part) ? part : { ...part.tile, ...drawSamples(paint, part.read) };
    },
    async gpu(pass, mode, gpu) {
      const part = await shown(mode, pass, () => runOnGpu(job, mode, gpu, pass.signal));
      return isBlocked(part) ? part : { ...part.tile, content: part.read() };
    },
    overlay: async () => outputOverlay(viewport, size, theme),
  };
}
