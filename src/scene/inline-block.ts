import { deflateSync, inflateSync } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { TYPE_INFO } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import { blockBytes, bytesOf, type TexelBlock } from '../sampler/texel-block.ts';
import type { BlockSource } from './data-source.ts';

/** A block travels inside the scene if it is this small, before and after compression. */
const MAX_INLINE_BYTES = 2 ** 20;
const MAX_DEFLATED_BYTES = 48 * 1024;

/** The value of a source's `inline` field. */
export function packInline({ data }: TexelBlock): string | null {
  if (data.byteLength > MAX_INLINE_BYTES) return null;
  const deflated = deflateSync(bytesOf(data));
  return deflated.length > MAX_DEFLATED_BYTES ? null : fromUint8Array(deflated);
}

/** The block that a source describes, given its bytes. */
export function blockFromBytes(source: BlockSource, bytes: Uint8Array): TexelBlock {
  const { type, channels, size, label } = source;
  if (bytes.length !== blockBytes(source)) throw damagedTexels(label);
  const { Array: Typed, bytes: width } = TYPE_INFO[type];
  const data = new Typed(bytes.buffer, bytes.byteOffset, bytes.length / width);
  return { type, channels, size, data };
}

export function inlineBlock(source: BlockSource): TexelBlock {
  if (source.inline === null) throw missingTexels(source.label);
  const length = Math.min(blockBytes(source), MAX_INLINE_BYTES);
  try {
    // One spare byte shows data that is longer than its size says.
    const out = new Uint8Array(length + 1);
    return blockFromBytes(source, inflateSync(toUint8Array(source.inline), { out }));
  } catch {
    throw damagedTexels(source.label);
  }
}

export function damagedTexels(label: string): InputError {
  return new InputError(`The texels of "${label}" are damaged.`);
}

export function missingTexels(label: string): InputError {
  return new InputError(
    `The texels of "${label}" are too large for a link, and aren't stored here. Load that file again, or open a scene file that holds it.`,
  );
}
