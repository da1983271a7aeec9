import type { Axis, Reach } from '../axis.ts';
import type { Request } from '../fetch-one.ts';
import type { Argument } from '../fetches.ts';
import { layerOf, levelPosition } from '../footprint.ts';
import type { Level } from '../plan.ts';
import type { Texels } from '../texels.ts';
import type { Ruler } from './locate-one.ts';
import { type Located, scratch } from './scratch.ts';

/** One coordinate of the fetches, and where in the scratch arrays it is located. */
export interface Input {
  per: Argument['per'];
  values: Float32Array | Float64Array | Int32Array;
  ruler: Ruler;
  run: Located;
  at: number;
}

/** How the runs of one call read the texture. */
export interface Job {
  request: Request;
  reach: Reach;
  /** The plan's texels, or their packed form. */
  texels: Texels;
  /** Where the mip level starts in `texels`. */
  offset: number;
  /** 2 for a volume, and between mip levels, where the coarser one is the far slice. */
  slices: number;
  /** Where the far slice's x and y are located: at `FAR` for a mip level, else with the near one's. */
  farAt: number;
  /** x and y; then z, the layer or the mip level; then the coarser level's x and y. */
  inputs: Input[];
  /** How many passes, of a channel each, fill the results. */
  passes: number;
  /** The channel of the texture that the current pass reads. */
  channel: number;
}

const ZERO: Argument = { per: 'grid', values: new Float32Array(1) };

/** Null for a call that no kernel takes. */
export function jobOf(request: Request, args: readonly Argument[]): Job | null {
  const { plan, model, component } = request;
  const { reach, slots, channels, levels } = plan;
  const lod = args[slots.lod] ?? ZERO;
  if (!plan.suits || slots.index >= 0 || lod.per !== 'grid') return null;
  if (reach === 'point' && plan.blendsLevels) return null;
  if (reach === 'gather' && component >= channels) return null;
  const position = levelPosition(plan, lod.values[0], model) / 256;
  const [level, coarser] = levels.slice(Math.floor(position), Math.ceil(position) + 1);
  const share = position % 1;
  if (coarser && (plan.hasDepth || share + 0.5 - 0.5 !== share)) return null;

  const packed = reach === 'linear' && model === 'hardware' ? plan.texels.packed : null;
  const perWord = packed ? 4 : 1;
  const input = (
    source: Pick<Input, 'per' | 'values'>,
    axis: Axis,
    stride: number,
    run: Located,
    at = 0,
  ): Input => {
    const ruler = { axis, reach, exact: model === 'ideal', stride: stride / perWord };
    return { per: source.per, values: source.values, ruler, run, at };
  };
  const [x, y, z] = scratch.axes;
  const plane = ({ axes, rowStride }: Level, at: number) => [
    input(args[slots.x], axes[0], channels, x, at),
    input(args[slots.y] ?? ZERO, axes[1], rowStride, y, at),
  ];
  const inputs = plane(level, 0);
  if (plan.hasDepth) {
    inputs.push(input(args[slots.z], level.axes[2], level.sliceStride, z));
  } else if (slots.layer >= 0) {
    // Layers are texel centres on z. A spare one, never read, makes the last one an inner one.
    const { per, values } = args[slots.layer];
    const centres = new Float32Array(values.length).map((_, i) => layerOf(plan, values[i]) + 0.5);
    inputs.push(input({ per, values: centres }, plainAxis(plan.layers + 1), level.sliceStride, z));
  } else if (coarser) {
    // Two mip levels are weighted and added as the two slices of a volume are.
    const between = { per: lod.per, values: Float64Array.of(0.5 + share) };
    inputs.push(input(between, plainAxis(2), coarser.offset - level.offset, z));
    inputs.push(...plane(coarser, scratch.FAR));
  }
  return {
    request,
    reach,
    texels: packed ?? plan.texels,
    offset: level.offset / perWord,
    slices: reach === 'linear' && (plan.hasDepth || coarser) ? 2 : 1,
    farAt: coarser ? scratch.FAR : 0,
    inputs,
    passes: reach === 'gather' ? 1 : channels / perWord,
    channel: 0,
  };
}

function plainAxis(length: number): Axis {
  return { length, mode: 'clamp', normalized: false, steps: 1 };
}
