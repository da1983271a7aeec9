import { clamp } from './clamp.ts';
import type { TextureSetup } from './descriptor.ts';
import { TYPE_INFO } from './formats.ts';
import { bitsFromFloat, floatFromHalfBits } from './words.ts';

type BorderSetup = Pick<TextureSetup, 'type' | 'readMode' | 'borderColor'>;

/** `borderColor` in the texture's format: four integers, or the bits of four floats or halves. */
export function borderTexel({ type, readMode, borderColor }: BorderSetup): number[] {
  const { kind, bytes, max } = TYPE_INFO[type];
  return borderColor.map(Math.fround).map((colour) => {
    if (type === 'float16') return truncatedHalf(colour);
    if (readMode === 'normalizedFloat') return quantized(colour, kind === 'signed' ? -1 : 0, max);
    const spare = 32 - 8 * bytes;
    const low = bitsFromFloat(colour) << spare;
    return kind === 'signed' ? low >> spare : low >>> spare;
  });
}

function truncatedHalf(colour: number): number {
  if (Number.isNaN(colour)) return 0x7e00;
  const magnitude = Math.abs(colour);
  // Halves are ordered like their bits, so this finds the largest that isn't above the colour.
  let bits = 0;
  for (let bit = 0x4000; bit > 0; bit >>= 1) {
    if (floatFromHalfBits(bits | bit) <= magnitude) bits |= bit;
  }
  return bits | ((bitsFromFloat(colour) >>> 16) & 0x8000);
}

function quantized(colour: number, least: number, max: number): number {
  const limited = clamp(colour, least, 1);
  const steps = 16 * (max + 1);
  const magnitude = (Math.trunc(Math.abs(limited) * steps) / steps) * max;
  return (Math.sign(limited) * Math.ceil(magnitude - 0.5)) | 0;
}
