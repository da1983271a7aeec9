import { fromUint8Array } from 'js-base64';
import { resultType, type Texture } from '../../../sampler/descriptor.ts';
import { wordsPerFetch } from '../../../sampler/fetches.ts';
import type { TexelArray } from '../../../sampler/formats.ts';
import { bytesOf } from '../../../sampler/texel-block.ts';
import { bitsFromFloat } from '../../../sampler/words.ts';
import { isIntegerAxis } from '../../../scene/positions.ts';
import type { Reading } from '../../../scene/reading.ts';

/** In base64, more would pass the length that a line of a capture file may have. */
const MAX_CAPTURED_BYTES = 2 ** 27;

/** A capture names a plain fetch of the texels that were copied, with all that it returns. */
function isPlain(
  { written, call, setup, layout }: Reading,
  bound: Uint8Array,
  copied: Uint8Array,
): boolean {
  return (
    layout.kind !== 'zeros' &&
    written.fetch === call.fetch &&
    written.returns.type === resultType(setup) &&
    written.returns.channels === wordsPerFetch(setup, call) &&
    bound.length <= MAX_CAPTURED_BYTES &&
    ((bound.buffer === copied.buffer && bound.byteOffset === copied.byteOffset) ||
      bound.every((byte, at) => byte === copied[at]))
  );
}

/** A capture's line up to its `data`, which the program adds; null if the format can't hold it. */
export function captureStart(
  name: string,
  reading: Reading,
  texture: Texture,
  copied: TexelArray,
  calls: readonly number[][],
): string | null {
  if (!isPlain(reading, bytesOf(texture.data), bytesOf(copied))) return null;
  const words = calls.flatMap((args) =>
    args.map((value, axis) =>
      isIntegerAxis(reading.written, axis) ? value : bitsFromFloat(value),
    ),
  );
  const coords = fromUint8Array(bytesOf(Uint32Array.from(words)));
  return JSON.stringify({ name, ...reading.call, ...reading.setup, coords }).slice(0, -1);
}
