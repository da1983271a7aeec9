import { BORDER } from './axis.ts';
import type { Model } from './fetches.ts';
import { filterFloats } from './filter-floats.ts';
import { normalizeSum } from './filter-integers.ts';
import { Footprint } from './footprint.ts';
import type { Plan } from './plan.ts';
import type { Texels } from './texels.ts';
import { bitsFromFloat } from './words.ts';

/** What is asked of a texture, but for the arguments. */
export interface Request {
  plan: Plan;
  component: number;
  model: Model;
}

/** The corners that gather returns, in its order. */
export const GATHERED = [2, 3, 1, 0];

/** The footprint of the latest fetch. */
export const footprint = new Footprint();
const words = new Int32Array(16);

/** A gathered texel is filtered alone, at full weight. */
const alone = new Footprint();
alone.count = 4;
alone.weights[0] = 256;
alone.takingPart = 1;

/** Any fetch, with its arguments in call order. Writes its words to `out`, from `at` on. */
export function fetchOne(request: Request, args: Float64Array, out: Uint32Array, at: number): void {
  const { plan, component, model } = request;
  const { texels, channels, reach } = plan;
  if (!plan.suits) {
    out.fill(0, at, at + (reach === 'gather' ? 4 : channels));
    return;
  }
  if (plan.slots.index >= 0) {
    const offset = indexedOffset(plan, args[0]);
    for (let channel = 0; channel < channels; channel++) {
      out[at + channel] = offset < 0 ? 0 : texels.pointRead(texels.word(offset, channel));
    }
    return;
  }
  footprint.trace(plan, args, model);
  const { offsets, count } = footprint;
  if (reach === 'gather') {
    for (let i = 0; i < 4; i++) {
      const word = component < channels ? texels.word(offsets[GATHERED[i]], component) : 0;
      out[at + i] = gatheredRead(texels, word, model);
    }
  } else if (reach === 'point' && !plan.blendsLevels) {
    for (let channel = 0; channel < channels; channel++) {
      out[at + channel] = texels.pointRead(texels.word(offsets[0], channel));
    }
  } else {
    for (let channel = 0; channel < channels; channel++) {
      for (let i = 0; i < count; i++) words[i] = texels.word(offsets[i], channel);
      out[at + channel] = filter(texels, footprint, model);
    }
  }
}

export function gatheredRead(texels: Texels, word: number, model: Model): number {
  words[0] = word;
  return filter(texels, alone, model);
}

/** Where `tex1Dfetch` reads; negative if the index is out of range. */
export function indexedOffset({ levels, channels }: Plan, index: number): number {
  return index >= 0 && index < levels[0].axes[0].length ? index * channels : BORDER;
}

function filter(texels: Texels, weighting: Footprint, model: Model): number {
  const { count, weights } = weighting;
  if (!texels.isFloat && !texels.unit) {
    // Only a linear mip filter blends an integer read: 32 bits round down, fewer to nearest.
    let sum = texels.bytes === 4 ? 0 : 128;
    for (let i = 0; i < count; i++) sum += weights[i] * texels.value(words[i]);
    return Math.floor(sum / 256) | 0;
  }
  if (model !== 'hardware') {
    let sum = -0;
    for (let i = 0; i < count; i++) if (weights[i] > 0) sum += weights[i] * texels.value(words[i]);
    return Number.isNaN(sum) ? 0x7fffffff : bitsFromFloat(sum / 256) | 0;
  }
  if (texels.isFloat) return filterFloats(words, weighting, texels.isHalf);
  let sum = 0;
  for (let i = 0; i < count; i++) sum += weights[i] * words[i];
  return bitsFromFloat(normalizeSum(sum, texels.unit)) | 0;
}
