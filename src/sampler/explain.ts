import { BORDER } from './axis.ts';
import type { Texture } from './descriptor.ts';
import type { AxisSteps, FetchExplanation, LevelSteps, TexelShare } from './explanation.ts';
import { fetchOne, footprint, indexedOffset } from './fetch-one.ts';
import { type FetchCall, isApproximate, type Model, wordsPerFetch } from './fetches.ts';
import type { Plan } from './plan.ts';
import { convertArguments, requestOf } from './request.ts';

const AXIS_NAMES = ['x', 'y', 'z'] as const;

/** The steps of one fetch. One that doesn't suit the resource reads no texel, and has no levels. */
export function explainFetch(
  texture: Texture,
  call: FetchCall,
  args: readonly number[],
): FetchExplanation {
  const request = requestOf(texture, call, args.length);
  const { plan } = request;
  const converted = convertArguments(call, args);
  const run = (model: Model) => {
    const out = new Uint32Array(wordsPerFetch(texture, call));
    fetchOne({ ...request, model }, converted, out, 0);
    return out;
  };
  // The hardware's fetch runs last, and leaves its footprint to be read.
  const words = { ideal: run('ideal'), guide: run('guide'), hardware: run('hardware') };
  const result = { words, approximate: plan.suits && isApproximate(texture, call) };
  if (!plan.suits) return { ...result, levels: [] };
  if (plan.slots.index >= 0)
    return { ...result, levels: [indexSteps(texture, plan, converted[0])] };
  const levels = footprint.parts
    .filter(({ share }) => share > 0)
    .map((_, part) => levelSteps(plan, converted, part));
  return { ...result, levels, ...(plan.slots.layer >= 0 && { layer: footprint.layer }) };
}

function levelSteps(plan: Plan, args: Float64Array, part: number): LevelSteps {
  const { level, share, spans } = footprint.parts[part];
  const { reach, slots } = plan;
  const taps = reach === 'point' ? 1 : 2;
  const axes = plan.levels[level].axes.map(({ length, mode }, axis): AxisSteps => {
    const { scaled, index, lower, upper, fraction } = spans[axis];
    return {
      axis: AXIS_NAMES[axis],
      coordinate: args[slots[AXIS_NAMES[axis]]] ?? 0,
      length,
      addressMode: mode,
      scaled,
      indices: [index + 0, index + 1].slice(0, taps),
      addressed: [lower, upper].slice(0, taps).map((at) => (at === BORDER ? null : at)),
      fraction,
    };
  });
  // A 1D fetch's hidden y axis matters only if it reaches a second row, or the border.
  const [row, nextRow = row] = axes[1].addressed;
  const showsY = slots.y >= 0 || (row !== nextRow && axes[1].fraction > 0);
  axes.length = plan.hasDepth ? 3 : showsY ? 2 : 1;

  const first = part * (plan.hasDepth ? 8 : 4);
  const texels = Array.from({ length: taps ** axes.length }, (_, i): TexelShare => {
    const corner = axes.map((_, axis) => (i >> axis) & 1);
    const position = axes.map(({ addressed }, axis) => addressed[corner[axis]]);
    const at = first + i;
    const weight = footprint.weights[at] + (showsY ? 0 : footprint.weights[at + 2]);
    return {
      corner,
      position: position.includes(null) ? null : (position as number[]),
      values: storedValues(plan, footprint.offsets[at]),
      weight: reach === 'gather' ? 256 : weight,
    };
  });
  return { level, share, axes, texels };
}

function indexSteps(texture: Texture, plan: Plan, index: number): LevelSteps {
  const offset = indexedOffset(plan, index);
  const inside = offset !== BORDER;
  const axis: AxisSteps = {
    axis: 'x',
    coordinate: index,
    length: texture.size[0],
    addressMode: 'border',
    scaled: index,
    indices: [index],
    addressed: [inside ? index : null],
    fraction: 0,
  };
  const values = inside ? storedValues(plan, offset) : Array(plan.channels).fill(0);
  const texel = { corner: [0], position: inside ? [index] : null, values, weight: 256 };
  return { level: 0, share: 256, axes: [axis], texels: [texel] };
}

function storedValues({ texels, channels }: Plan, offset: number): number[] {
  return Array.from({ length: channels }, (_, channel) =>
    texels.stored(texels.word(offset, channel)),
  );
}
