import type { ResultType } from '../sampler/descriptor.ts';
import type { AxisSteps, FetchExplanation, LevelSteps } from '../sampler/explanation.ts';
import type { Model } from '../sampler/fetches.ts';
import { CHANNEL_NAMES, formatName } from '../sampler/formats.ts';
import { valuesOf } from '../sampler/words.ts';
import { bitsText, float32Text, valueText } from '../scene/number-text.ts';
import { isIntegerAxis } from '../scene/positions.ts';
import type { Reading, WrittenFetch } from '../scene/reading.ts';

/** One fetch in words and numbers, for the probe and for a written answer. */
export interface Table {
  head: string[];
  /** Each row starts with its name. */
  rows: string[][];
}

export function fetchName({ fetch, returns, isOfReference }: WrittenFetch): string {
  return isOfReference ? fetch : `${fetch}<${formatName(returns)}>`;
}

export function argumentText(written: WrittenFetch, argument: number, value: number): string {
  return isIntegerAxis(written, argument) ? String(value) : float32Text(value);
}

export function callText(written: WrittenFetch, name: string, args: readonly number[]): string {
  const texts = args.map((value, argument) => argumentText(written, argument, value));
  const component = written.fetch === 'tex2Dgather' ? [written.component ?? 0] : [];
  return `${fetchName(written)}(${[name, ...texts, ...component].join(', ')})`;
}

/** Finer than a 256th, and coarser than the texture unit's own rounding. */
const placeText = (place: number): string => String(Number(place.toFixed(4)));

export function stepsTable({ setup, written }: Reading, { axes }: LevelSteps): Table {
  const row = (name: string, text: (steps: AxisSteps) => string): string[] => [
    name,
    ...axes.map(text),
  ];
  const isScaled = setup.normalizedCoords && written.fetch !== 'tex1Dfetch';
  const inTexels = ({ coordinate, length }: AxisSteps): number =>
    coordinate * (isScaled ? length : 1);
  const isReduced = axes.some((steps) => !(Math.abs(inTexels(steps) - steps.scaled) < 0.02));
  const isBlended = axes[0].indices.length > 1;
  const rows = [
    isScaled
      ? row('× size', (steps) => placeText(inTexels(steps)))
      : row('in texels', ({ coordinate }) => placeText(coordinate)),
    isReduced && row('reduced to', ({ scaled }) => placeText(scaled)),
    isBlended && row('− 0.5', ({ scaled }) => placeText(scaled - 0.5)),
    row(isBlended ? 'texels' : 'floor', ({ indices }) => indices.join(', ')),
    setup.resource !== 'linear' && row('mode', ({ addressMode }) => addressMode),
    row('addressed', ({ addressed }) => addressed.map((index) => index ?? 'out').join(', ')),
    isBlended && row('fraction', ({ fraction }) => `${fraction}/256`),
  ];
  return {
    head: ['', ...axes.map(({ axis }) => axis)],
    rows: rows.filter((shown) => shown !== false),
  };
}

/** In letters. */
const WIDEST_VALUES = 20;

export function texelsTable({ setup, call }: Reading, { texels }: LevelSteps): Table {
  const names = setup.channels === 1 ? ['value'] : CHANNEL_NAMES.slice(0, setup.channels);
  const hasWeights = call.fetch !== 'tex2Dgather';
  const outside = setup.resource === 'linear' ? 'outside' : 'border';
  const texts = texels.map(({ values }) => values.map((value) => valueText(value, setup.type)));
  // Long numbers share one column, where they can wrap.
  const isWide = texts.some((values) => values.join('  ').length > WIDEST_VALUES);
  const columns = (cells: readonly string[]) => (isWide ? [cells.join(', ')] : cells);
  return {
    head: ['texel', ...columns(names), ...(hasWeights ? ['weight'] : [])],
    rows: texels.map(({ position, weight }, index) => [
      position ? `[${position.join(',')}]` : outside,
      ...columns(texts[index]),
      ...(hasWeights ? [String(weight)] : []),
    ]),
  };
}

type Returning = { returns: { type: ResultType; channels: number } };

/** The words of the written return type: what the texture lacks reads 0. */
export function returnedWords({ returns }: Returning, words: Uint32Array): Uint32Array {
  return Uint32Array.from({ length: returns.channels }, (_, channel) => words[channel] ?? 0);
}

export function resultTexts(written: Returning, words: Uint32Array): string[] {
  const { type } = written.returns;
  return Array.from(valuesOf(returnedWords(written, words), type), (value) =>
    valueText(value, type),
  );
}

export const vectorText = (values: readonly string[]): string =>
  values.length > 1 ? `(${values.join(', ')})` : values[0];

export function resultNames(channels: number): string[] {
  return channels > 1 ? CHANNEL_NAMES.slice(0, channels).map((name) => `.${name}`) : ['value'];
}

/** The hardware's values with their bits, and the two other models' values. */
export function resultTables(
  written: WrittenFetch,
  { words, approximate }: FetchExplanation,
): [Table, Table] {
  const [hardware, guide, ideal] = [words.hardware, words.guide, words.ideal].map((of) =>
    resultTexts(written, of),
  );
  const bits = Array.from(returnedWords(written, words.hardware), bitsText);
  const names = resultNames(hardware.length);
  return [
    {
      head: ['result', approximate ? 'H100, approximate' : 'H100', 'bits'],
      rows: names.map((name, channel) => [name, hardware[channel], bits[channel]]),
    },
    {
      head: ['', 'Guide formula', 'Ideal'],
      rows: names.map((name, channel) => [name, guide[channel], ideal[channel]]),
    },
  ];
}

/** Says which layer or mip level a part of the explanation is about, if there is a choice. */
export function levelTitle(
  { setup }: Reading,
  { layer }: FetchExplanation,
  { level, share }: LevelSteps,
): string | null {
  if (layer !== undefined) return `Layer ${layer} of 0 to ${setup.layers - 1}`;
  return setup.resource === 'mipmapped' ? `Mip level ${level}, with a share of ${share}/256` : null;
}

export const MODEL_NAMES: Record<Model, string> = {
  hardware: 'H100, bit-exact',
  guide: 'Guide formula',
  ideal: 'Ideal',
};

/** False where the binding leaves a fetch nothing to read, so that there are no steps to show. */
export function readsTexels({ layout }: Reading, { levels }: FetchExplanation): boolean {
  return layout.kind !== 'zeros' && levels.length > 0;
}
