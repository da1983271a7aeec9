import { constant, scale } from '../../rules/code/quantity.ts';
import { isComparison, operate, truthOf } from './arithmetic.ts';
import type { Machine } from './machine.ts';
import { advance, decayed, read } from './places.ts';
import { type Cell, numberOf, result } from './values.ts';

/** A binary operator, on numbers, pointers or handles. */
export function applyOperator(m: Machine, operator: string, left: Cell, right: Cell): Cell {
  const [a, b] = [read(left), read(right)];
  const isPointer = a.kind === 'pointer' || !!left.type?.pointers;
  if (isPointer && b.kind === 'number' && !right.type?.pointers && /^[-+]$/.test(operator)) {
    const pointer = m.store.pointerFrom(a);
    const count = operator === '+' ? b : scale(b, -1);
    return pointer
      ? result(advance(m, pointer, count, left.type), decayed(left.type))
      : m.unknown();
  }
  if (a.kind === 'number' && b.kind === 'number') {
    if (isComparison(operator)) m.library.compared(a, operator, b);
    return result(operate(m.store, operator, a, b));
  }
  const truth = numberOf(b) === 0 ? truthOf(a) : numberOf(a) === 0 ? truthOf(b) : undefined;
  if (truth === undefined || !/^[=!]=$/.test(operator)) return m.unknown();
  return result(constant(Number(truth === (operator === '!='))));
}
