import { each, LOOPS, type Loop } from '../loops.ts';

const roundHalfAway = (a: number): number => Math.sign(a) * Math.round(Math.abs(a));
const isNegative = (a: number): boolean => a < 0 || Object.is(a, -0);

function roundHalfEven(a: number): number {
  const up = Math.round(a);
  return up - a === 0.5 ? 2 * Math.round(a / 2) : up;
}

/** C differs from JavaScript where the base is ±1. */
const power = (a: number, b: number): number =>
  a === 1 || (a === -1 && Math.abs(b) === Infinity) ? 1 : a ** b;

const double = new Float64Array(1);
const doubleBits = new BigInt64Array(double.buffer);

/** For floats. The sum is rounded to odd, so that storing it as a float rounds only once. */
export function fusedMultiplyAdd(a: number, b: number, c: number): number {
  const product = a * b;
  const sum = product + c;
  const added = sum - product;
  const lost = product - (sum - added) + (c - added);
  if (!lost) return sum;
  double[0] = sum;
  if (lost > 0 !== sum > 0) doubleBits[0]--;
  doubleBits[0] |= 1n;
  return double[0];
}

/** Exact at multiples of a half, as CUDA's `sinpi` and `cospi` are. */
function sinePi(a: number, quarterTurns: number): number {
  const halves = Math.round(2 * (a % 2));
  const angle = Math.PI * ((a % 2) - halves / 2);
  const quadrant = (halves + quarterTurns) & 3;
  return (quadrant & 2 ? -1 : 1) * (quadrant & 1 ? Math.cos(angle) : Math.sin(angle)) + 0;
}

export interface MathFunction {
  arity: number;
  loop: Loop;
}

export const mathOf = (operation: (a: number, b: number, c: number) => number): MathFunction => ({
  arity: operation.length,
  loop: each(operation),
});

/** By their double names. CUDA rounds these correctly, so the results here have its bits. */
export const EXACT_MATH: Record<string, MathFunction> = {
  sqrt: { arity: 1, loop: LOOPS.sqrt },
  fabs: { arity: 1, loop: LOOPS.abs },
  floor: { arity: 1, loop: LOOPS.floor },
  fmin: { arity: 2, loop: LOOPS.min },
  fmax: { arity: 2, loop: LOOPS.max },
  fmod: { arity: 2, loop: LOOPS.remainder },
  ceil: mathOf(Math.ceil),
  trunc: mathOf(Math.trunc),
  round: mathOf(roundHalfAway),
  rint: mathOf(roundHalfEven),
  nearbyint: mathOf(roundHalfEven),
  fdim: mathOf((a, b) => (a <= b ? 0 : a - b)),
  copysign: mathOf((a, b) => (isNegative(b) ? -Math.abs(a) : Math.abs(a))),
};

/** CUDA's versions may be off in their last bits; these are computed in double, then rounded. */
export const INEXACT_MATH: Record<string, MathFunction> = {
  sin: mathOf(Math.sin),
  cos: mathOf(Math.cos),
  tan: mathOf(Math.tan),
  asin: mathOf(Math.asin),
  acos: mathOf(Math.acos),
  atan: mathOf(Math.atan),
  atan2: mathOf(Math.atan2),
  sinh: mathOf(Math.sinh),
  cosh: mathOf(Math.cosh),
  tanh: mathOf(Math.tanh),
  sinpi: mathOf((a) => sinePi(a, 0)),
  cospi: mathOf((a) => sinePi(a, 1)),
  exp: mathOf(Math.exp),
  exp2: mathOf((a) => 2 ** a),
  exp10: mathOf((a) => 10 ** a),
  expm1: mathOf(Math.expm1),
  log: mathOf(Math.log),
  log2: mathOf(Math.log2),
  log10: mathOf(Math.log10),
  log1p: mathOf(Math.log1p),
  pow: mathOf(power),
  cbrt: mathOf(Math.cbrt),
  hypot: mathOf((a, b) => Math.hypot(a, b)),
  rsqrt: mathOf((a) => 1 / Math.sqrt(a)),
};
