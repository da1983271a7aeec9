import { TYPE_INFO } from '../../../sampler/formats.ts';
import { viewOf } from '../../bytes/views.ts';
import type { Block, Channel } from './header.ts';
import { decodeHuffman, invalidPiz } from './huffman.ts';

/** PIZ numbers the 16-bit words that occur, takes a wavelet transform, and Huffman-codes that. */
export function unpackPiz(
  { packed, columns, rows }: Block,
  channels: Channel[],
  out: Uint8Array,
): void {
  const [first, last] = [packed[0] | (packed[1] << 8), packed[2] | (packed[3] << 8)];
  const start = 4 + Math.max(0, last - first + 1);
  if (last >= 2 ** 13 || start + 4 > packed.length) throw invalidPiz();
  const occurring = new Uint16Array(2 ** 16);
  let count = 1;
  for (let word = Math.max(1, 8 * first); word < 8 * (last + 1); word++) {
    if (packed[4 + (word >> 3) - first] & (1 << (word & 7))) occurring[count++] = word;
  }
  const planes = new Uint16Array(out.length / 2);
  const length = viewOf(packed).getUint32(start, true);
  decodeHuffman(packed.subarray(start + 4, start + 4 + length), planes);

  const words = new Uint16Array(out.buffer, out.byteOffset, planes.length);
  const undoPair = count <= 2 ** 14 ? undoSigned : undoModular;
  let offset = 0;
  for (const { type } of channels) {
    const step = TYPE_INFO[type].bytes / 2;
    const width = columns * step;
    const plane = planes.subarray(offset * rows);
    for (let half = 0; half < step; half++)
      undoWavelet(plane.subarray(half), columns, rows, step, undoPair);
    for (let y = 0; y < rows; y++) {
      const to = (y * words.length) / rows + offset;
      for (let i = 0; i < width; i++) words[to + i] = occurring[plane[y * width + i]];
    }
    offset += width;
  }
}

/** Turns the mean at `a` and the difference at `b` back into two values. */
type UndoPair = (values: Uint16Array, a: number, b: number) => void;

function undoSigned(values: Uint16Array, a: number, b: number): void {
  const difference = (values[b] << 16) >> 16;
  values[a] += (difference & 1) + (difference >> 1);
  values[b] = values[a] - difference;
}

function undoModular(values: Uint16Array, a: number, b: number): void {
  const difference = values[b];
  values[b] = values[a] - (difference >> 1);
  values[a] = values[b] + difference - 0x8000;
}

function undoWavelet(
  values: Uint16Array,
  columns: number,
  rows: number,
  step: number,
  undo: UndoPair,
): void {
  for (let span = 2 ** (31 - Math.clz32(Math.min(columns, rows))); span > 1; span >>= 1) {
    const half = span >> 1;
    const [right, down] = [half * step, half * step * columns];
    for (let y = 0; y + half <= rows; y += span) {
      for (let x = 0; x + half <= columns; x += span) {
        const at = (y * columns + x) * step;
        const isWide = x + span <= columns;
        const isTall = y + span <= rows;
        if (isTall) undo(values, at, at + down);
        if (isTall && isWide) {
          undo(values, at + right, at + right + down);
          undo(values, at + down, at + down + right);
        }
        if (isWide) undo(values, at, at + right);
      }
    }
  }
}
