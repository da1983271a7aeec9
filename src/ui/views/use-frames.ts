import { useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import { type Blocked, isBlocked } from '../../draw/tiles.ts';
import type { Gpu } from '../../gpu/job.ts';
import type { Model } from '../../sampler/fetches.ts';
import type { GpuMode } from '../../scene/view-spec.ts';
import { zoomOf } from '../widgets/use-media.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import type { Size } from '../widgets/use-size.ts';
import { gpuCanvas, useGpu } from './gpu-store.ts';
import {
  type CpuPainted,
  type FetchedTile,
  type Frame,
  type Painted,
  type Pass,
  type ShownTile,
  samplesOf,
} from './shown-tile.ts';
import { cpuFirst, paceDraft, rest } from './turns.ts';

/** What a picture may take of a frame. React and the browser need the rest. */
const BUDGET_MS = { cpu: 5, gpu: 7 };
const COARSEST_STEP = 6;

type Rendered<Result extends Painted> = Pick<Frame<unknown, Result>, 'results' | 'standIns'> & {
  workMs: number;
};
type Render<Result extends Painted> = (pass: Pass) => Promise<Rendered<Result>>;

/** Coarse first, if one of the last two full pictures was over the budget. */
function useFrame<Data, Result extends Painted>(
  tiles: readonly ShownTile<Data>[] | null,
  setting: Frame['setting'],
  render: Render<Result> | null,
  budgetMs: number,
): Frame<Data, Result> | undefined {
  const fullMs = useRef([0]);
  const task = useMemo((): Task<Frame<Data, Result>> | null => {
    if (!tiles || !render) return null;
    return async (publish, signal) => {
      const run = async (pass: Pass): Promise<void> => {
        const { workMs, ...rendered } = await render(pass);
        if (pass.step === 1) fullMs.current = [workMs, fullMs.current[0]];
        const overlays = tiles.map((tile, index) =>
          tile.overlay(samplesOf(rendered.results[index])),
        );
        const overlay = (await Promise.all(overlays)).flat();
        const frame = { ...rendered, tiles, setting, isFinished: pass.step === 1, overlay };
        // React would let the worker's other answers, and the timers, go first.
        flushSync(() => publish(frame));
      };
      const times = Math.max(...fullMs.current) / budgetMs;
      const step = Math.min(Math.ceil(Math.sqrt(times)), COARSEST_STEP);
      if (step > 1) {
        await run({ step, signal, isRefining: false });
        await rest(signal);
        if (signal.aborted) return;
      }
      await run({ step: 1, signal, isRefining: step > 1 });
    };
  }, [tiles, setting, render, budgetMs]);
  return useNewest(task);
}

export function useCpuFrame<Data>(
  tiles: readonly ShownTile<Data>[] | null,
  model: Model,
): Frame<Data, CpuPainted> | undefined {
  const render = useMemo((): Render<CpuPainted> | null => {
    if (!tiles) return null;
    return async (pass) => {
      const results = await cpuFirst(Promise.all(tiles.map((tile) => tile.cpu(pass, model))));
      const workMs = results.reduce(
        (sum, result) => sum + (isBlocked(result) ? 0 : result.workMs),
        0,
      );
      return { results, standIns: [], workMs };
    };
  }, [tiles, model]);
  return useFrame(tiles, model, render, BUDGET_MS.cpu);
}

async function drawOnGpu(
  gpu: Gpu,
  size: Size,
  pass: Pass,
  contents: readonly (FetchedTile | Blocked)[],
): Promise<Rendered<Painted>> {
  const start = performance.now();
  const tiles = contents.filter((content): content is FetchedTile => !isBlocked(content));
  // A plot is drawn from its words, however coarse the pass.
  const isDraft = !tiles.some(
    ({ content }) =>
      'coordinates' in content && (pass.step === 1 || content.coordinates.height === 1),
  );
  const frame = { ...size, pixelRatio: devicePixelRatio * zoomOf(gpuCanvas), tiles, isDraft };
  const drawn = await gpu.draw(frame, pass.isRefining ? pass.signal : undefined);
  const results = contents.map((tile): Painted | Blocked => {
    if (isBlocked(tile)) return tile;
    const result = drawn[tiles.indexOf(tile)];
    if (result.kind === 'unable') return { headline: "This GPU can't show it", detail: result.why };
    const { content } = tile;
    if (!('coordinates' in content)) return { ...tile, content };
    const { width, height } = content.coordinates;
    return { ...tile, content: { width, height, words: result.words } };
  });
  const standIns = drawn.flatMap((result) => (result.kind === 'done' ? result.standIns : []));
  standIns.push(...tiles.flatMap((tile) => tile.standIns ?? []));
  return { results, standIns: [...new Set(standIns)], workMs: performance.now() - start };
}

/** Undefined while there is no GPU to draw with. */
export function useGpuFrame<Data>(
  tiles: readonly ShownTile<Data>[] | null,
  mode: GpuMode,
  size: Size | null,
): Frame<Data> | undefined {
  const { gpu, status } = useGpu();
  // A context that returns has a new status, and so draws again.
  const render = useMemo((): Render<Painted> | null => {
    if (!tiles || !size || !gpu || status?.kind !== 'ready') return null;
    return (pass) => {
      const draw = async (): Promise<Rendered<Painted>> => {
        const contents = await Promise.all(tiles.map((tile) => tile.gpu(pass, mode, gpu)));
        return drawOnGpu(gpu, size, pass, contents);
      };
      return pass.step > 1 ? paceDraft(pass.signal, draw) : draw();
    };
  }, [tiles, mode, size, gpu, status]);
  const frame = useFrame(tiles, mode, render, BUDGET_MS.gpu);
  return status?.kind === 'ready' ? frame : undefined;
}
