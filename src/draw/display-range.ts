import { type ResultType, resultType, type TextureSetup } from '../sampler/descriptor.ts';
import { canNormalize, TYPE_INFO } from '../sampler/formats.ts';
import { statistics, type TexelBlock } from '../sampler/texel-block.ts';
import { bitsFromFloat, valuesOf } from '../sampler/words.ts';
import type { Reading } from '../scene/reading.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { Paint, Samples } from './paint.ts';

export type Range = readonly [number, number];

/** The least and greatest finite stored value of each channel. */
export function channelRanges(block: TexelBlock): Range[] {
  return Array.from({ length: block.channels }, (_, channel) => {
    const { min, max } = statistics(block, channel);
    return Number.isNaN(min) ? [0, 1] : [min, max];
  });
}

export function spanOf(ranges: readonly Range[]): Range {
  const low = Math.min(...ranges.map(([min]) => min));
  const high = Math.max(...ranges.map(([, max]) => max));
  if (low < high) return [low, high];
  return low === 0 ? [0, 1] : [Math.min(low, 0), Math.max(low, 0)];
}

/** The stored values that span the colours. Colour bytes keep their full range, so they look right. */
export function storedRange(
  { type, channels }: Pick<TexelBlock, 'type' | 'channels'>,
  ranges: readonly Range[],
  channel: number | null,
): Range {
  if (channel !== null) return spanOf([ranges[channel] ?? [0, 1]]);
  const span = spanOf(ranges.slice(0, 3));
  return type === 'uint8' && channels === 4 && span[1] >= 64 ? [0, 255] : span;
}

/** What a point read gives for a stored value. */
export function readAs(
  { type, readMode }: Pick<TextureSetup, 'type' | 'readMode'>,
  stored: number,
): number {
  const isNormalized = readMode === 'normalizedFloat' && canNormalize(type);
  return isNormalized ? Math.max(stored / TYPE_INFO[type].max, -1) : stored;
}

function returnedRange(texture: TextureSpec, { setup, written }: Reading, stored: Range): Range {
  const { type } = written.returns;
  const values = stored.map((value) =>
    readAs({ type: texture.type, readMode: setup.readMode }, value),
  );
  const source = resultType({ type: texture.type, readMode: setup.readMode });
  if (type === source) return [values[0], values[1]];
  if (TYPE_INFO[type].bytes < 4) return [TYPE_INFO[type].min, TYPE_INFO[type].max];
  const words = Uint32Array.from(values, (v) => (source === 'float32' ? bitsFromFloat(v) : v));
  const finite = Array.from(valuesOf(words, type)).filter(Number.isFinite);
  return spanOf([[0, 0], ...finite.map((value): Range => [value, value])]);
}

export function paintOf(texture: TextureSpec, reading: Reading, ranges: readonly Range[]): Paint {
  const { view } = texture;
  const { returns, fetch, component = 0 } = reading.written;
  const isPicked = view.channel !== null && view.channel < returns.channels;
  const channel = isPicked ? view.channel : returns.channels === 1 ? 0 : null;
  const stored = storedRange(texture, ranges, fetch === 'tex2Dgather' ? component : channel);
  const range = view.range ?? returnedRange(texture, reading, stored);
  return { type: returns.type, channel, range, colourMap: view.colourMap };
}

/** Each channel's least and greatest finite sample; ∞ and −∞ if it has none. */
export function extremesOf({ width, height, words }: Samples, type: ResultType): Range[] {
  const values = valuesOf(words, type);
  const stride = values.length / (width * height);
  return Array.from({ length: stride }, (_, channel) => {
    let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (let at = channel; at < values.length; at += stride) {
      const value = values[at];
      if (value < low && value > Number.NEGATIVE_INFINITY) low = value;
      if (value > high && value < Number.POSITIVE_INFINITY) high = value;
    }
    return [low, high];
  });
}

/** The span of the extremes of these channels. */
export function spanIn(extremes: readonly Range[], channels: readonly number[]): Range {
  const ranges = extremes.filter(([low, high], index) => low <= high && channels.includes(index));
  return spanOf(ranges.length > 0 ? ranges : [[0, 0]]);
}

export function sampledRange(
  samples: Samples,
  type: ResultType,
  channels: readonly number[],
): Range {
  return spanIn(extremesOf(samples, type), channels);
}

export const paintedChannels = (channel: Paint['channel']): number[] =>
  channel === null ? [0, 1, 2] : [channel];
