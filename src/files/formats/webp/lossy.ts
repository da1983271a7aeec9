import loadWasm from '@jsquash/webp/codec/dec/webp_dec.wasm?load';
import decode, { init } from '@jsquash/webp/decode.js';
import { bytesOf } from '../../../sampler/texel-block.ts';
import { decodeLossless } from './lossless.ts';
import { undecodable } from './prefix-code.ts';
import { clampByte } from './transforms.ts';

const [UNFILTERED, FROM_LEFT, FROM_ABOVE] = [0, 1, 2];

let ready: Promise<void> | undefined;

/** Gives libwebp's own array, cut down to the channels wanted. */
export async function decodeLossy(
  frame: Uint8Array,
  [width, height]: number[],
  channels: number,
): Promise<Uint8Array> {
  ready ??= loadWasm().then((wasmBinary) => init({ wasmBinary }));
  await ready;
  // It takes a view as well as a buffer.
  const image = await decode(frame as unknown as ArrayBuffer).catch(() => null);
  if (image?.width !== width || image.height !== height) throw undecodable();
  const data = bytesOf(image.data);
  if (channels === 4) return data;
  for (let from = 0, to = 0; from < data.length; from += 4) {
    data[to++] = data[from];
    data[to++] = data[from + 1];
    data[to++] = data[from + 2];
  }
  return data.subarray(0, 3 * width * height);
}

/** Decodes an ALPH chunk, for which libwebp would take more memory than for the colours. */
export function addAlpha(chunk: Uint8Array, size: number[], rgba: Uint8Array): void {
  const [width, height] = size;
  const [method, filter] = [chunk[0] & 3, (chunk[0] >> 2) & 3];
  const stride = 4 * width;
  function predict(at: number, x: number, y: number): number {
    if (filter === UNFILTERED || at < 4) return 0;
    if (!y || (x && filter === FROM_LEFT)) return rgba[at - 4];
    if (!x || filter === FROM_ABOVE) return rgba[at - stride];
    return clampByte(rgba[at - 4] + rgba[at - stride] - rgba[at - stride - 4]);
  }
  function addRow(row: ArrayLike<number>, y: number, shift: number): void {
    for (let x = 0, at = y * stride + 3; x < width; x++, at += 4) {
      rgba[at] = (row[x] >> shift) + predict(at, x, y);
    }
  }
  if (method === 1) decodeLossless(chunk.subarray(1), size, (row, y) => addRow(row, y, 8));
  else if (method || chunk.length <= width * height) throw undecodable();
  else for (let y = 0; y < height; y++) addRow(chunk.subarray(1 + y * width), y, 0);
}
