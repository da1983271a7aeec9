import { kernelStopped, outputOverlay, pixelsRect } from '../../draw/kernel-view.ts';
import type { Paint } from '../../draw/paint.ts';
import type { Theme } from '../../draw/theme.ts';
import type { Blocked } from '../../draw/tiles.ts';
import type { Viewport } from '../../draw/viewport.ts';
import type { Model } from '../../sampler/fetches.ts';
import type { ShownTile } from '../views/shown-tile.ts';
import type { Size } from '../widgets/use-size.ts';
import type { Failed, Finished, KernelJob } from './kernel-runner.ts';
import { runOnCpu, runOnGpu } from './kernel-runs.ts';

export function blockedTile(blocked: Blocked, size: Size): ShownTile<Viewport | null> {
  const say = async (): Promise<Blocked> => blocked;
  return { data: null, area: { x: 0, y: 0, ...size }, cpu: say, gpu: say, overlay: async () => [] };
}

const blockedBy = ({ blocked, message }: Failed): Blocked => blocked ?? kernelStopped(message);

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
    overlay: async () => outputOverlay(viewport, size, theme),
  };
}
