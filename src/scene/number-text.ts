import type { ResultType } from '../sampler/descriptor.ts';
import type { TexelType } from '../sampler/formats.ts';

/** The shortest decimal that reads back as the same float32. */
export function float32Text(value: number): string {
  const float = Math.fround(value);
  if (Object.is(float, -0)) return '-0';
  if (!Number.isFinite(float)) return String(float);
  // Six digits hide any shorter decimal's rounding, but for a denormal, which has fewer bits.
  for (let digits = Math.abs(float) < 2 ** -126 ? 1 : 6; ; digits++) {
    const decimal = Number(float.toPrecision(digits));
    if (Math.fround(decimal) === float) return String(decimal);
  }
}

/** A stored or returned value, with every digit that its type needs. */
export function valueText(value: number, type: TexelType | ResultType): string {
  return type.startsWith('float') ? float32Text(value) : String(value);
}

/** Rounded for a label. */
export function shortText(value: number, digits = 4): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return String(value);
  const rounded = Number(value.toPrecision(digits));
  const isExtreme = Math.abs(rounded) >= 1e7 || Math.abs(rounded) < 1e-4;
  return isExtreme && Number.isFinite(rounded) ? rounded.toExponential() : String(rounded);
}

export function bitsText(word: number): string {
  return `0x${(word >>> 0).toString(16).padStart(8, '0')}`;
}

/** The ends of a range, with digits enough to tell them apart. */
export function rangeTexts([low, high]: readonly [number, number]): [string, string] {
  const shared = Math.log10(Math.max(Math.abs(low), Math.abs(high)) / Math.abs(high - low));
  const digits = Math.min(3 + Math.max(Math.ceil(shared) || 0, 0), 10);
  return [shortText(low, digits), shortText(high, digits)];
}
