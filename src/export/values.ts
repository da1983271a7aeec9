import type { Samples } from '../draw/paint.ts';
import { type Picture, samplePoint, spotAt } from '../draw/picture.ts';
import { type Blocked, isBlocked, planTiles } from '../draw/tiles.ts';
import { makeViewport } from '../draw/viewport.ts';
import { argumentText } from '../draw/walkthrough.ts';
import type { ResultType } from '../sampler/descriptor.ts';
import { InputError } from '../sampler/input-error.ts';
import { argumentNames, writtenArguments } from '../scene/positions.ts';
import type { Scene } from '../scene/scene.ts';
import type { KernelResult } from './kernel-run.ts';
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
  argumentsAt(column: number, row: number): readonly string[];
}

const SIDE = 256;
const PLOT_SAMPLES = 1024;

/** Channels that the samples lack are 0. */
function withChannels({ width, height, words }: Samples, channels: number): Uint32Array {
  const stride = words.length / (width * height);
  if (stride === channels) return words;
  return new Uint32Array(width * height * channels).map((_, at) =>
    at % channels < stride ? words[Math.floor(at / channels) * stride + (at % channels)] : 0,
  );
}

function noValues({ headline, detail }: Blocked): InputError {
  return new InputError(`There are no values to export. ${headline}: ${detail}`);
}

/** The selected texture's view, on a grid of a fixed size, so that its coordinates are round. */
async function viewValues(scene: Scene, texelsOf: TexelsOf): Promise<ValueGrid> {
  const plain: Scene = { ...scene, view: { ...scene.view, mode: 'explore', beside: [] } };
  const sampling = await samplingOf(plain, texelsOf);
  const [{ texture, content }] = planTiles(
    plain,
    { x: 0, y: 0, width: SIDE, height: SIDE },
    sampling.sourceOf,
  );
  if (isBlocked(content)) throw noValues(content);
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
  const textsAt = (column: number, row: number): string[] => {
    const { position, lod } = spotAt(picture, samplePoint(picture, samples, column, row));
    return writtenArguments(written, position, lod).map((value, at) =>
      argumentText(written, at, value),
    );
  };
  const columns = Array.from({ length: samples.width }, (_, column) => textsAt(column, 0));
  const rows = Array.from({ length: samples.height }, (_, row) => textsAt(0, row));
  return {
    ...written.returns,
    shape: down === null ? [samples.width] : [samples.height, samples.width],
    words: withChannels(samples, written.returns.channels),
    argumentNames: argumentNames(written),
    argumentsAt: (column, row) =>
      down === null ? columns[column] : columns[column].with(down, rows[row][down]),
  };
}

/** A kernel's whole output, or else the view. */
export async function sampledValues(
  scene: Scene,
  texelsOf: TexelsOf,
  kernel: KernelResult,
): Promise<ValueGrid> {
  if (!kernel) return viewValues(scene, texelsOf);
  if (isBlocked(kernel)) throw noValues(kernel);
  const { width, height, type, channels } = kernel.output;
  return {
    shape: [height, width],
    type,
    channels,
    words: withChannels(kernel.output, channels),
    argumentNames: ['x', 'y'],
    argumentsAt: (column, row) => [String(column), String(row)],
  };
}
