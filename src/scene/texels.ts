import {
  padSize,
  type TexelArray,
  type TexelType,
  TYPE_INFO,
  texelCount,
} from '../sampler/formats.ts';
import { readValues, statistics, type TexelBlock } from '../sampler/texel-block.ts';
import type { BlockSource } from './data-source.ts';
import { inlineBlock } from './inline-block.ts';
import { GREY, PATTERNS, type Pattern } from './patterns.ts';
import { fullScale, storeValues } from './store-values.ts';
import type { TexelRecipe } from './texture-spec.ts';

/** Texels a run: rows are made in pieces, so that a long 1D texture needs little scratch. */
const RUN = 4096;

type FillRun = (x: number, y: number, z: number, out: Float64Array) => void;

/**
 * A texture's texels, at level 0. `stored` is its source's block, unless that is a pattern or
 * inline. The result is the block's own array when there is nothing to change.
 */
export function makeTexels(recipe: TexelRecipe, stored?: TexelBlock): TexelArray {
  const { source } = recipe;
  if (source.kind === 'pattern') {
    return applyEdits(recipe, fill(recipe, patternRuns(recipe, PATTERNS[source.pattern])));
  }
  const block = stored ?? inlineBlock(source);
  const isAsLoaded =
    block.type === recipe.type &&
    block.channels === recipe.channels &&
    String(padSize(block.size)) === String(padSize(recipe.size)) &&
    source.conversion === 'keep';
  if (isAsLoaded) return recipe.edits.length ? applyEdits(recipe, block.data.slice()) : block.data;
  return applyEdits(recipe, fill(recipe, blockRuns(recipe, source, block)));
}

/** Equal for recipes that give the same texels. */
export function recipeKey({ type, channels, size, source, edits }: TexelRecipe): string {
  const origin =
    source.kind === 'pattern'
      ? source.pattern
      : [source.hash, source.type, source.channels, source.size, source.conversion, source.scaling];
  return JSON.stringify([type, channels, size, origin, edits]);
}

function fill({ type, channels, size }: TexelRecipe, fillRun: FillRun): TexelArray {
  const data = new TYPE_INFO[type].Array(texelCount(size) * channels);
  const [width, height, depth] = padSize(size);
  const whole = new Float64Array(Math.min(width, RUN) * channels);
  for (let z = 0; z < depth; z++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x += RUN) {
        const run = x > 0 && width - x < RUN ? whole.subarray(0, (width - x) * channels) : whole;
        fillRun(x, y, z, run);
        storeValues({ type, data }, (x + width * (y + height * z)) * channels, run);
      }
    }
  }
  return data;
}

/** 32-bit integers get round numbers, since nothing normalizes them. */
function patternScale(type: TexelType): number {
  return type.endsWith('int32') ? 1000 : fullScale(type);
}

function patternRuns({ type, channels, size }: TexelRecipe, { at, scale }: Pattern): FillRun {
  const full = scale === 'exact' ? 1 : patternScale(type);
  const offset = scale === 'signed' && TYPE_INFO[type].kind === 'unsigned' ? full / 2 : 0;
  const lengths = padSize(size);
  const first = channels === 1 ? GREY : 0;
  return (start, y, z, out) => {
    for (let i = 0, x = start; i < out.length; x++) {
      for (let c = 0; c < channels; c++) {
        out[i++] = at(x, y, z, first + c, lengths) * (full - offset) + offset;
      }
    }
  };
}

function converter(type: TexelType, source: BlockSource, block: TexelBlock): (v: number) => number {
  const full = fullScale(type);
  if (source.conversion === 'typeRange') {
    const from = fullScale(block.type);
    return (value) => (value * full) / from;
  }
  if (source.conversion === 'dataRange') {
    const { min, max } = statistics(block);
    return (value) => ((value - min) * full) / (max - min || 1);
  }
  if (source.conversion === 'fileScaling' && source.scaling) {
    const { slope, intercept } = source.scaling;
    return (value) => value * slope + intercept;
  }
  return (value) => value;
}

/** Crops, or pads with zeros. Grey spreads over r, g and b, and a missing alpha is opaque. */
function blockRuns(recipe: TexelRecipe, source: BlockSource, block: TexelBlock): FillRun {
  const { channels } = recipe;
  const convert = converter(recipe.type, source, block);
  const opaque = fullScale(source.conversion === 'keep' ? block.type : recipe.type);
  const [width, height, depth] = padSize(block.size);
  const scratch = new Float64Array(Math.min(width, RUN) * block.channels);
  return (x, y, z, out) => {
    out.fill(0);
    const count = y < height && z < depth ? Math.min(out.length / channels, width - x) : 0;
    if (count <= 0) return;
    const from = scratch.subarray(0, count * block.channels);
    readValues(block, (x + width * (y + height * z)) * block.channels, from);
    for (let c = 0; c < channels; c++) {
      const origin = block.channels === 1 && c < 3 ? 0 : c;
      if (origin < block.channels) {
        for (let i = 0; i < count; i++) {
          out[i * channels + c] = convert(from[i * block.channels + origin]);
        }
      } else if (c === 3) {
        for (let i = 0; i < count; i++) out[i * channels + c] = opaque;
      }
    }
  };
}

function applyEdits({ type, channels, size, edits }: TexelRecipe, data: TexelArray): TexelArray {
  const [width, height, depth] = padSize(size);
  for (const [x, y, z, channel, value] of edits) {
    if (x >= width || y >= height || z >= depth || channel >= channels) continue;
    const index = (x + width * (y + height * z)) * channels + channel;
    storeValues({ type, data }, index, Float64Array.of(Number(value)));
  }
  return data;
}
