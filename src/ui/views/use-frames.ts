import { useMemo, useRef } from 'react';
import { type Blocked, isBlocked } from '../../draw/tiles.ts';
import type { Gpu } from '../../gpu/job.ts';
import type { Model } from '../../sampler/fetches.ts';
import type { GpuMode } from '../../scene/view-spec.ts';
import { zoomOf } from '../widgets/use-media.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import type { Size } from '../widgets/use-size.ts';
import { gpuCanvas, useGpu } from './gpu-store.ts';
import {
  type FetchedTile,
  type Frame,
  type Painted,
  type Pass,
  type ShownTile,
  samplesOf,
} from './shown-tile.ts';
import { afterCpu, cpuFirst, rest } from './turns.ts';

/** What the fetches may take of a frame. */
const FRAME_MS = 7;
const COARSEST_STEP = 6;

type Rendered = Pick<Frame, 'results' | 'standIns'>;
type Render = (pass: Pass) => Promise<Rendered>;

/** Coarse first, if the last full picture took much more than a frame. */
function useFrame<Data>(
  tiles: readonly ShownTile<Data>[] | null,
  setting: Frame['setting'],
  render: Render | null,
  canCoarsen: boolean,
): Frame<Data> | undefined {
  const fullMs = useRef(0);
  const task = useMemo((): Task<Frame<Data>> | null => {
    if (!tiles || !render) return null;
    return async (publish, signal) => {
      const run = async (pass: Pass): Promise<void> => {
        const start = performance.now();
        const rendered = await render(pass);
        if (pass.step === 1) fullMs.current = performance.now() - start;
        const overlays = tiles.map((tile, index) =>
          tile.overlay(samplesOf(rendered.results[index])),
        );
        const overlay = (await Promise.all(overlays)).flat();
        publish({ ...rendered, tiles, setting, isFinished: pass.step === 1, overlay });
      };
      const step = canCoarsen
        ? Math.min(Math.ceil(Math.sqrt(fullMs.current / FRAME_MS)), COARSEST_STEP)
        : 1;
      if (step > 1) {
        await run({ step, signal, isRefining: false });
        await rest(signal);
        if (signal.aborted) return;
      }
      await run({ step: 1, signal, isRefining: step > 1 });
    };
  }, [tiles, setting, render, canCoarsen]);
  return useNewest(task);
}

export function useCpuFrame<Data>(
  tiles: readonly ShownTile<Data>[] | null,
  model: Model,
  canCoarsen: boolean,
): Frame<Data> | undefined {
  const render = useMemo((): Render | null => {
    if (!tiles) return null;
    return async (pass) => ({
      results: await cpuFirst(Promise.all(tiles.map((tile) => tile.cpu(pass, model)))),
      standIns: [],
    });
  }, [tiles, model]);
  return useFrame(tiles, model, render, canCoarsen);
}

async function drawOnGpu(
  gpu: Gpu,
  size: Size,
  pass: Pass,
  contents: readonly (FetchedTile | Blocked)[],
): Promise<Rendered> {
  const tiles = contents.filter((content): content is FetchedTile => !isBlocked(content));
  const gridOf = ({ content }: FetchedTile): Size =>
    'coordinates' in content ? content.coordinates : content;
  // A plot is drawn from its words, however coarse the pass.
  const isDraft = pass.step > 1 && tiles.every((tile) => gridOf(tile).height > 1);
  const frame = { ...size, pixelRatio: devicePixelRatio * zoomOf(gpuCanvas), tiles, isDraft };
  const drawn = await gpu.draw(frame, pass.isRefining ? pass.signal : undefined);
  const results = contents.map((tile): Painted | Blocked => {
    if (isBlocked(tile)) return tile;
    const result = drawn[tiles.indexOf(tile)];
    if (result.kind === 'unable') return { headline: "This GPU can't show it", detail: result.why };
    const { width, height } = gridOf(tile);
    return { ...tile, content: { width, height, words: result.words } };
  });
  const standIns = drawn.flatMap((result) => (result.kind === 'done' ? result.standIns : []));
  standIns.push(...tiles.flatMap((tile) => tile.standIns ?? []));
  return { results, standIns: [...new Set(standIns)] };
}

/** Undefined while there is no GPU to draw with. */
export function useGpuFrame<Data>(
  tiles: readonly ShownTile<Data>[] | null,
  mode: GpuMode,
  size: Size | null,
  canCoarsen: boolean,
): Frame<Data> | undefined {
  const { gpu, status } = useGpu();
  // A context that returns has a new status, and so draws again.
  const render = useMemo((): Render | null => {
    if (!tiles || !size || !gpu || status?.kind !== 'ready') return null;
    return async (pass) => {
      if (pass.step > 1 || !canCoarsen) await afterCpu(pass.signal);
      return drawOnGpu(
        gpu,
        size,
        pass,
        await Promise.all(tiles.map((tile) => tile.gpu(pass, mode, gpu))),
      );
    };
  }, [tiles, mode, size, gpu, status, canCoarsen]);
  const frame = useFrame(tiles, mode, render, canCoarsen);
  return status?.kind === 'ready' ? frame : undefined;
}
