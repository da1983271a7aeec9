import type { Values } from './types.ts';

/** One operation on `n` pixels. Storing into `out` rounds or wraps to its type. */
export type Loop = (n: number, out: Values, a: Values, b: Values, c: Values) => void;

/** For what is rare or slow anyway: a call for each pixel costs several times a written-out loop. */
export function each(operation: (a: number, b: number, c: number) => number): Loop {
  return (n, out, a, b = a, c = a) => {
    for (let i = 0; i < n; i++) out[i] = operation(a[i], b[i], c[i]);
  };
}

export const LOOPS = {
  copy(n, out, a) {
    out.set(a.subarray(0, n));
  },
  add(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] + b[i];
  },
  subtract(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] - b[i];
  },
  multiply(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] * b[i];
  },
  multiplyIntegers(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = Math.imul(a[i], b[i]);
  },
  divide(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] / b[i];
  },
  remainder(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] % b[i];
  },
  negate(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = -a[i];
  },
  and(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] & b[i];
  },
  or(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] | b[i];
  },
  xor(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] ^ b[i];
  },
  shiftLeft(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] << b[i];
  },
  shiftRightSigned(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] >> b[i];
  },
  shiftRightUnsigned(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] >>> b[i];
  },
  less(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = +(a[i] < b[i]);
  },
  lessOrEqual(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = +(a[i] <= b[i]);
  },
  equal(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = +(a[i] === b[i]);
  },
  unequal(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = +(a[i] !== b[i]);
  },
  select(n, out, condition, a, b) {
    for (let i = 0; i < n; i++) out[i] = condition[i] ? a[i] : b[i];
  },
  /** A NaN loses to a number, and -0 is below +0. */
  min(n, out, a, b) {
    for (let i = 0; i < n; i++) {
      const least = Math.min(a[i], b[i]);
      out[i] = Number.isNaN(least) ? (Number.isNaN(a[i]) ? b[i] : a[i]) : least;
    }
  },
  max(n, out, a, b) {
    for (let i = 0; i < n; i++) {
      const greatest = Math.max(a[i], b[i]);
      out[i] = Number.isNaN(greatest) ? (Number.isNaN(a[i]) ? b[i] : a[i]) : greatest;
    }
  },
  abs(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = Math.abs(a[i]);
  },
  floor(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = Math.floor(a[i]);
  },
  sqrt(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = Math.sqrt(a[i]);
  },
  reinterpret(n, out, a) {
    new Uint32Array(out.buffer).set(new Uint32Array(a.buffer, 0, n));
  },
} satisfies Record<string, Loop>;

/** The GPU's conversion to an integer: toward zero, and no further than the type's ends. */
export function saturating(low: number, high: number, ifNaN: number): Loop {
  return (n, out, a) => {
    for (let i = 0; i < n; i++) {
      const value = a[i];
      out[i] = value > low ? Math.min(value, high) : Number.isNaN(value) ? ifNaN : low;
    }
  };
}
