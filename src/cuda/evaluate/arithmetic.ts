import {
  add,
  constant,
  constantOf,
  isWhole,
  keyOf,
  multiply,
  type Quantity,
  ratio,
  scale,
  subtract,
} from '../../rules/code/quantity.ts';
import { foldIntegers } from '../source/integer-operators.ts';
import { scalarKind } from './builtin-types.ts';
import type { Store } from './store.ts';
import type { CType, Value } from './values.ts';

const MAX_TERMS = 12;
const MAX_DEGREE = 5;

export const isComparison = (operator: string): boolean => /^([<>]=?|[=!]=)$/.test(operator);

function divide(store: Store, a: Quantity, b: Quantity): Quantity | undefined {
  const divisor = constantOf(b);
  if (divisor === 0) return undefined;
  const isFloat = a.isFloat || b.isFloat;
  const exact = ratio(a, b);
  if (exact !== undefined) return constant(isFloat ? exact : Math.trunc(exact));
  if (isFloat) return multiply(a, divisor ? constant(1 / divisor) : store.derived('1/', [b]));
  if (!divisor || a.terms.some(({ factor }) => factor % divisor !== 0)) return undefined;
  const terms = a.terms.map((term) => ({ ...term, factor: term.factor / divisor }));
  return { kind: 'number', terms, isBytes: a.isBytes && !b.isBytes };
}

function workOut(store: Store, operator: string, a: Quantity, b: Quantity): Quantity | undefined {
  if (operator === '+') return add(a, b);
  if (operator === '-') return subtract(a, b);
  if (operator === '*') return multiply(a, b);
  if (operator === '/') return divide(store, a, b);
  const [left, right] = [constantOf(a), constantOf(b)];
  if (left !== undefined && right !== undefined) {
    const folded = foldIntegers(operator, left, right);
    return folded === null ? undefined : { ...constant(folded), isBytes: a.isBytes };
  }
  if (operator === '<<' && right !== undefined) return scale(a, 2 ** right);
  if (!isComparison(operator) || keyOf(a) !== keyOf(b)) return undefined;
  return constant(foldIntegers(operator, 0, 0) ?? 0);
}

export function operate(store: Store, operator: string, a: Quantity, b: Quantity): Quantity {
  const isFloat = !isComparison(operator) && (a.isFloat || b.isFloat);
  const worked = workOut(store, operator, a, b);
  const isSmall = worked?.terms.every(
    ({ factor, unknowns }, index) =>
      index < MAX_TERMS && unknowns.length <= MAX_DEGREE && Number.isFinite(factor),
  );
  if (worked && isSmall)
    return { kind: 'number', terms: worked.terms, isFloat, isBytes: worked.isBytes };
  const traits = { isWhole: !isFloat && isWhole(a) && isWhole(b) };
  return { ...store.derived(operator, [a, b], traits), isFloat };
}

/** A value as a variable of this type holds it. */
export function convert(store: Store, value: Value, type?: CType): Value {
  const kind = scalarKind(type);
  if (value.kind !== 'number' || !kind) return value;
  if (kind === 'float') return value.isFloat ? value : { ...value, isFloat: true };
  if (!value.isFloat) return value;
  if (isWhole(value)) return { ...value, isFloat: false };
  const known = constantOf(value);
  if (known !== undefined) return constant(Math.trunc(known));
  return store.derived('(int)', [value], { isWhole: true });
}

/** An unknown of this type. */
export function anyValue(store: Store, name: string, type?: CType): Value {
  return convert(store, store.unknown(name, { isWhole: scalarKind(type) === 'whole' }), type);
}

export function truthOf(value: Value): boolean | undefined {
  if (value.kind === 'pointer') return value.memory && !value.memory.space ? undefined : true;
  if (value.kind === 'unset' || value.kind === 'aggregate') return undefined;
  if (value.kind !== 'number') return true;
  const known = constantOf(value);
  return known === undefined ? undefined : known !== 0;
}

export function readNumber(literal: string): Quantity | undefined {
  const text = literal.replaceAll("'", '').toLowerCase();
  const isHex = /^[-+]?0[xb]/.test(text);
  const isFloat = !isHex && /[.e]/.test(text);
  const digits = text.replace(/^[-+]/, '').replace(isHex ? /[ul]+$/ : /[ulf]+$/, '');
  const value = !isFloat && /^0\d/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  return Number.isFinite(value)
    ? { ...constant(text[0] === '-' ? -value : value), isFloat }
    : undefined;
}
