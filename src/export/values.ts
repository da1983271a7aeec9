import { type Picture, samplePoint, spotAt } from '../draw/picture.ts';
import { CHANNEL_NAMES } from '../draw/theme.ts';
import { isBlocked, planTiles } from '../draw/tiles.ts';
import { makeViewport } from '../draw/viewport.ts';
import { argumentText } from '../draw/walkthrough.ts';
import type { ResultType } from '../sampler/descriptor.ts';
import { type TexelArray, TYPE_INFO } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import { bytesOf } from '../sampler/texel-block.ts';
import { valuesOf } from '../sampler/words.ts';
import { roundUp } from '../scene/memory-layout.ts';
import { valueText } from '../scene/number-text.ts';
import { argumentNames, writtenArguments } from '../scene/positions.ts';
import type { Scene } from '../scene/scene.ts';
import { samplingOf } from './sampling.ts';
import type { TexelsOf } from './texels-of.ts';

/** Returned values on a grid, with where each comes from. */
export interface ValueGrid {
  /** Rows and columns; a plot has only columns. */
  shape: number[];
  type: ResultType;
  channels: number;
  /** `channels` for each sample. */
  words: Uint32Array;
  argumentNames: readonly string[];
  argumentsAt(column: number, row: number): string[];
}

const SIDE = 256;
const PLOT_SAMPLES = 1024;

/** The selected texture's view, on a grid of a fixed size, so that its coordinates are round. */
export async function sampledValues(scene: Scene, texelsOf: TexelsOf): Promise<ValueGrid> {
  const plain: Scene = { ...scene, view: { ...scene.view, mode: 'explore', beside: [] } };
  const sampling = await samplingOf(plain, texelsOf);
  const [{ texture, content }] = planTiles(
    plain,
    { x: 0, y: 0, width: SIDE, height: SIDE },
    sampling.sourceOf,
  );
  if (isBlocked(content))
    throw new InputError(`There are no values to export. ${content.headline}: ${content.detail}`);
  const { written } = content.reading;
  const { scale, texels, down } = content.viewport;
  const rect = { x: 0, y: 0, width: down === null ? PLOT_SAMPLES : SIDE, height: SIDE };
  const aspect = (scale.x * texels.x) / (scale.y * texels.y);
  const viewport = makeViewport(
    rect,
    content.viewport,
    written.extent,
    texture.view.camera,
    aspect,
  );
  const picture: Picture = { ...content, rect, viewport };
  const samples = sampling.sample(texture, picture);
  const { width, height } = samples;
  const stride = samples.words.length / (width * height);
  const { channels } = written.returns;
  const words = new Uint32Array(width * height * channels).map((_, at) =>
    at % channels < stride
      ? samples.words[Math.floor(at / channels) * stride + (at % channels)]
      : 0,
  );
  return {
    ...written.returns,
    shape: down === null ? [width] : [height, width],
    words,
    argumentNames: argumentNames(written),
    argumentsAt(column, row) {
      const { position, lod } = spotAt(picture, samplePoint(picture, samples, column, row));
      return writtenArguments(written, position, lod).map((value, at) =>
        argumentText(written, at, value),
      );
    },
  };
}

/** One row for each sample: its arguments, then its values. */
export function csvOf({
  shape,
  type,
  channels,
  words,
  argumentNames,
  argumentsAt,
}: ValueGrid): string {
  const values = valuesOf(words, type);
  const width = shape[shape.length - 1];
  const names =
    channels > 1 ? CHANNEL_NAMES.slice(0, channels).map((name) => `value.${name}`) : ['value'];
  const lines = [[...argumentNames, ...names].join(',')];
  for (let sample = 0; sample < values.length / channels; sample++) {
    const cells = argumentsAt(sample % width, Math.floor(sample / width));
    for (let c = 0; c < channels; c++) cells.push(valueText(values[sample * channels + c], type));
    lines.push(cells.join(','));
  }
  return `${lines.join('\n')}\n`;
}

const NPY_MAGIC = [0x93, ...new TextEncoder().encode('NUMPY'), 1, 0];
const NPY_ALIGNMENT = 64;

export function npyOf({ shape, type, channels, words }: ValueGrid): Blob {
  const { kind, bytes } = TYPE_INFO[type];
  const descr = `${bytes > 1 ? '<' : '|'}${{ float: 'f', signed: 'i', unsigned: 'u' }[kind]}${bytes}`;
  const lengths = channels > 1 ? [...shape, channels] : shape;
  const fields = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${lengths.join(', ')},), }`;
  const start = NPY_MAGIC.length + 2;
  const length = roundUp(start + fields.length + 1, NPY_ALIGNMENT) - start;
  const data = bytesOf(valuesOf(words, type) as TexelArray);
  return new Blob([Uint8Array.of(...NPY_MAGIC, length, 0), `${fields.padEnd(length - 1)}\n`, data]);
}
