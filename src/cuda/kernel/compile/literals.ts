import { clamp } from '../../../sampler/clamp.ts';
import { bitsFromFloat, floatFromBits } from '../../../sampler/words.ts';
import { INT_MAX, UINT_MAX } from '../../../scene/kernel-constants.ts';
import { KernelError, quote, type Span } from '../kernel-error.ts';
import type { Scalar } from '../types.ts';

export interface Literal {
  scalar: Scalar;
  value: number;
}

const INTEGER = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)(u?l{0,2}u?)$/;
const DECIMAL = /^(?=.*[.e])(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?(f?)$/;
const HEX_FLOAT = /^0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)p([+-]?\d{1,3})(f?)$/;

/** The float nearest to `digits` × 10^`exponent`. Rounding through a double can break a tie wrongly. */
function nearestFloat(digits: string, exponent: number): number {
  const double = Number(`${digits}e${exponent}`);
  const float = Math.fround(double);
  const other = floatFromBits(bitsFromFloat(float) + (float < double ? 1 : -1));
  if (!Number.isFinite(float + other) || (float + other) / 2 !== double) return float;
  const exact = (BigInt(digits) * 10n ** BigInt(Math.max(exponent, 0))) << 150n;
  const tie = BigInt(double * 2 ** 150) * 10n ** BigInt(Math.max(-exponent, 0));
  return exact === tie || exact > tie === float > other ? float : other;
}

/** The type and value of a number without a sign. */
export function readNumber(span: Span, written: string): Literal {
  const text = written.toLowerCase().replaceAll("'", '');
  const integer = INTEGER.exec(text);
  if (integer && integer[2] !== 'uu') {
    const [, digits, suffix] = integer;
    const value = Number(digits.replace(/^0(?=\d)/, '0o'));
    const mayBeUnsigned = suffix === 'u' || digits.startsWith('0');
    if (!suffix && value <= INT_MAX) return { scalar: 'int', value };
    if (!suffix.includes('l') && mayBeUnsigned && value <= UINT_MAX)
      return { scalar: 'uint', value };
    const hint = value <= UINT_MAX ? ` For an unsigned, write ${digits}u.` : '';
    throw new KernelError(span, `${quote(written)} is a 64-bit integer: not supported.${hint}`);
  }
  const hex = HEX_FLOAT.exec(text);
  const [, whole, fraction, power = '0', suffix] = hex ?? DECIMAL.exec(text) ?? [];
  const digits = whole + fraction;
  if (whole === undefined || (hex && !Number.isSafeInteger(Number(`0x${digits}`)))) {
    throw new KernelError(span, `${quote(written)} is not a number that a kernel can use.`);
  }
  const scalar = suffix ? 'float' : 'double';
  if (hex) return { scalar, value: Number(`0x${digits}`) * 2 ** (+power - 4 * fraction.length) };
  const exponent = clamp(Number(power), -1e6, 1e6) - fraction.length;
  return {
    scalar,
    value: suffix ? nearestFloat(digits, exponent) : Number(`${digits}e${exponent}`),
  };
}
