import { CHANNEL_NAMES, type TexelArray, TYPE_INFO } from '../sampler/formats.ts';
import { bytesOf } from '../sampler/texel-block.ts';
import { valuesOf } from '../sampler/words.ts';
import { roundUp } from '../scene/memory-layout.ts';
import { valueText } from '../scene/number-text.ts';
import type { ValueGrid } from './values.ts';

/** One line for each sample: its arguments, then its values. Only numbers follow the header. */
export function csvOf({
  shape,
  type,
  channels,
  words,
  argumentNames,
  argumentsAt,
}: ValueGrid): Blob {
  const values = valuesOf(words, type);
  const [width, height = 1] = shape.toReversed();
  const names =
    channels > 1 ? CHANNEL_NAMES.slice(0, channels).map((name) => `value.${name}`) : ['value'];
  const rows = Array.from({ length: height }, (_, row) => {
    const lines = Array.from({ length: width }, (_, column) => {
      const cells = [...argumentsAt(column, row)];
      const start = (row * width + column) * channels;
      for (let c = 0; c < channels; c++) cells.push(valueText(values[start + c], type));
      return `${cells.join(',')}\n`;
    });
    return new Blob([lines.join('')]);
  });
  return new Blob([`${[...argumentNames, ...names].join(',')}\n`, ...rows]);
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
