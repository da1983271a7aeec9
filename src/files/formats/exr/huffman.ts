import type { InputError } from '../../../sampler/input-error.ts';
import { damaged } from '../../bytes/reader.ts';
import { viewOf } from '../../bytes/views.ts';
import { EXR } from './header.ts';

const HEADER_BYTES = 20;
const MAX_CODE_BITS = 58;
/** In the table, lengths from here on stand for runs of unused symbols. */
const [SHORT_RUN, LONG_RUN] = [59, 63];
const FAST_BITS = 14;

export const invalidPiz = (): InputError => damaged(EXR, 'its PIZ data is invalid');

/** Up to 24 bits, highest first. */
function bitsAt(bytes: Uint8Array, position: number, count: number): number {
  const at = position >>> 3;
  const word = (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
  return (word << (position & 7)) >>> (32 - count);
}

/** Fills `out` from PIZ's Huffman coding, in which the highest symbol repeats the last value. */
export function decodeHuffman(bytes: Uint8Array, out: Uint16Array): void {
  if (bytes.length < HEADER_BYTES) throw invalidPiz();
  const [lowest, repeat, , bitCount] = [0, 4, 8, 12].map((at) => viewOf(bytes).getUint32(at, true));
  if (repeat > 2 ** 16) throw invalidPiz();
  const symbols: number[][] = Array.from({ length: MAX_CODE_BITS + 1 }, () => []);
  let position = 8 * HEADER_BYTES;
  for (let symbol = lowest; symbol <= repeat; ) {
    const length = bitsAt(bytes, position, 6);
    if (length === LONG_RUN) symbol += bitsAt(bytes, position + 6, 8) + 6;
    else if (length >= SHORT_RUN) symbol += length - SHORT_RUN + 2;
    else symbols[length].push(symbol++);
    position += length === LONG_RUN ? 14 : 6;
  }
  position = 8 * Math.ceil(position / 8);
  const end = position + bitCount;
  if (end > 8 * bytes.length) throw invalidPiz();

  const { firstCodes, fast } = assignCodes(symbols);
  for (let filled = 0; filled < out.length; ) {
    let code = bitsAt(bytes, position, FAST_BITS);
    let length = fast[code] & 63;
    let symbol: number | undefined = fast[code] >> 6;
    if (length === 0) {
      for (length = FAST_BITS, symbol = undefined; symbol === undefined; ) {
        if (length === MAX_CODE_BITS) throw invalidPiz();
        code = 2 * code + bitsAt(bytes, position + length++, 1);
        if (code >= firstCodes[length]) symbol = symbols[length][code - firstCodes[length]];
      }
    }
    position += length;
    if (symbol === repeat) {
      const count = bitsAt(bytes, position, 8);
      position += 8;
      out.fill(out[filled - 1], filled, filled + count);
      filled += count;
    } else {
      out[filled++] = symbol;
    }
    if (position > end) throw invalidPiz();
  }
}

/** Codes count up from the longest. `fast` holds the symbol and length of each short one. */
function assignCodes(symbols: number[][]): { firstCodes: number[]; fast: Int32Array } {
  const firstCodes = symbols.map(() => 0);
  const fast = new Int32Array(2 ** FAST_BITS);
  for (let length = MAX_CODE_BITS, code = 0; length > 0; length--) {
    firstCodes[length] = code;
    if (length <= FAST_BITS) {
      const span = 2 ** (FAST_BITS - length);
      for (const [i, symbol] of symbols[length].entries()) {
        fast.fill((symbol << 6) | length, (code + i) * span, (code + i + 1) * span);
      }
    }
    code = Math.floor((code + symbols[length].length) / 2);
  }
  return { firstCodes, fast };
}
