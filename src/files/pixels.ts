import type { TexelArray } from '../sampler/formats.ts';
import { damaged } from './bytes/reader.ts';

/** Reads samples of up to 16 bits that are packed highest bit first. */
export function unpackSamples(bytes: Uint8Array, bits: number, out: TexelArray): void {
  if (bits === 8) {
    out.set(bytes.subarray(0, out.length));
    return;
  }
  const mask = (1 << bits) - 1;
  for (let i = 0, at = 0, held = 0, heldBits = 0; i < out.length; i++) {
    for (; heldBits < bits; heldBits += 8) held = (held << 8) | bytes[at++];
    heldBits -= bits;
    out[i] = (held >> heldBits) & mask;
  }
}

/** The 8-bit value of each value of fewer bits. */
export function greyRamp(bits: number): Uint8Array {
  return Uint8Array.from({ length: 2 ** bits }, (_, v) => Math.round((v * 255) / (2 ** bits - 1)));
}

export function widenedNote(bits: number): string {
  return `${bits}-bit values scaled to 0..255.`;
}

export const PALETTE_NOTE = 'Palette indices replaced by their colours.';

/** Writes each index's `channels` values of the palette. */
export function lookUp(
  indices: TexelArray,
  palette: TexelArray,
  channels: number,
  out: TexelArray,
): void {
  for (let i = 0, at = 0; i < indices.length; i++) {
    const entry = indices[i] * channels;
    if (entry >= palette.length) throw damaged('image', 'a pixel lies outside its palette');
    for (let c = 0; c < channels; c++) out[at++] = palette[entry + c];
  }
}
