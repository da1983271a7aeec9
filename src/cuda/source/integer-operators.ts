const bitwise =
  (operate: (a: bigint, b: bigint) => bigint): ((a: number, b: number) => number) =>
  (a: number, b: number) =>
    Number(operate(BigInt(Math.trunc(a)), BigInt(Math.trunc(b))));

const OPERATORS: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
  '%': (a, b) => a % b,
  '<<': (a, b) => a * 2 ** b,
  '>>': (a, b) => Math.floor(a / 2 ** b),
  '&': bitwise((a, b) => a & b),
  '|': bitwise((a, b) => a | b),
  '^': bitwise((a, b) => a ^ b),
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '&&': (a, b) => a !== 0 && b !== 0,
  '||': (a, b) => a !== 0 || b !== 0,
};

/** A binary operator of C on two constants, without overflow; null if it has no value. */
export function foldIntegers(operator: string, a: number, b: number): number | null {
  if (!Number.isFinite(a) || !Number.isFinite(b)) return null;
  const result = Number(OPERATORS[operator]?.(a, b));
  return Number.isFinite(result) ? result : null;
}
