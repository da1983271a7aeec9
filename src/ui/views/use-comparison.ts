import { useMemo } from 'react';
import {
  compareSamples,
  type Difference,
  type HeatMap,
  heatMap,
  type Pause,
} from '../../draw/difference.ts';
import type { Samples } from '../../draw/paint.ts';
import type { Rect } from '../../draw/shapes.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import type { Frame, Painted } from './shown-tile.ts';
import { nextTask } from './turns.ts';

interface Compared {
  difference: Difference;
  /** Undefined if no sample differs. */
  heat?: HeatMap;
}

export interface Part<Data> {
  data: Data;
  rect: Rect;
  content: Samples;
  compared: Compared;
}

export interface Comparison<Data> {
  frames: [cpu: Frame<Data>, gpu: Frame<Data>];
  parts: Part<Data>[];
  total: number;
  differing: number;
  largest: number;
  worst: Part<Data> | undefined;
  isExactPair: boolean;
}

/** By the CPU's samples and the GPU's, so that a pan over a kernel's output compares nothing again. */
const known = new WeakMap<Samples, WeakMap<Samples, Compared>>();

async function comparedOnce(cpu: Painted, gpu: Painted, pause: Pause): Promise<Compared> {
  const [a, b] = [cpu, gpu].map((painted) => (painted.whole ?? painted).content);
  const others = known.get(a) ?? new WeakMap<Samples, Compared>();
  const compared = others.get(b) ?? {
    difference: await compareSamples(a, b, cpu.paint.type, pause),
  };
  known.set(a, others.set(b, compared));
  return compared;
}

async function compare<Data>(
  cpu: Frame<Data>,
  gpu: Frame<Data>,
  pause: Pause,
): Promise<Comparison<Data>> {
  const parts: Part<Data>[] = [];
  for (const [index, { data }] of cpu.tiles.entries()) {
    const [painted, other] = [cpu.results[index], gpu.results[index]];
    if (isBlocked(painted) || isBlocked(other)) continue;
    const { rect, content } = painted.whole ?? painted;
    parts.push({ data, rect, content, compared: await comparedOnce(painted, other, pause) });
  }
  const sum = (key: 'total' | 'differing'): number =>
    parts.reduce((all, part) => all + part.compared.difference[key], 0);
  const [worst] = parts
    .filter(({ compared }) => compared.difference.differing > 0)
    .sort((a, b) => b.compared.difference.largest - a.compared.difference.largest);
  const largest = worst?.compared.difference.largest ?? 0;
  for (const { compared, content } of parts) {
    const { errors } = compared.difference;
    if (errors) compared.heat ??= await heatMap(errors, content.width, largest, pause);
  }
  return {
    frames: [cpu, gpu],
    parts,
    total: sum('total'),
    differing: sum('differing'),
    largest,
    worst,
    isExactPair: cpu.setting === 'hardware' && gpu.setting === 'exact',
  };
}

/** The latest comparison, which may be of earlier frames. Large pictures take several tasks. */
export function useComparison<Data>(
  cpu: Frame<Data> | undefined,
  gpu: Frame<Data> | undefined,
): Comparison<Data> | undefined {
  const task = useMemo((): Task<Comparison<Data>> | null => {
    if (!cpu || !gpu) return null;
    return async (publish, signal) =>
      publish(await compare(cpu, gpu, () => nextTask().then(() => signal.throwIfAborted())));
  }, [cpu, gpu]);
  return useNewest(task);
}
