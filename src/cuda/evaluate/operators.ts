import { constant, scale } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { isComparison, operate, truthOf } from './arithmetic.ts';
import { isOpaque } from './builtin-types.ts';
import { callMethod } from './functions.ts';
import type { Machine } from './machine.ts';
import { advance, decayed, dereference, read } from './places.ts';
import type { Scope } from './scope.ts';
import { pointeeType } from './sizes.ts';
import { type Cell, isPlain, markEscaped, numberOf, result } from './values.ts';

/** A binary operator, on numbers, pointers or handles. */
export function applyOperator(m: Machine, operator: string, left: Cell, right: Cell): Cell {
  const [a, b] = [read(left), read(right)];
  if (operator === '>>' && right.name && (isOpaque(left.type) || left.name === 'cin')) {
    // A read from a stream.
    m.store.forget(right);
    return left;
  }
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
  if (!isComparison(operator)) markEscaped([left, right]);
  const truth = numberOf(b) === 0 ? truthOf(a) : numberOf(a) === 0 ? truthOf(b) : undefined;
  if (truth === undefined || !/^[=!]=$/.test(operator)) return m.unknown();
  return result(constant(Number(truth === (operator === '!='))));
}

/** `*cell` or `cell->`, through a class's own operator if it is an object. */
export function follow(m: Machine, cell: Cell, node: Syntax, scope: Scope): Cell {
  // Such as `std::optional`, which holds its object in place.
  if (isOpaque(cell.type) && cell.value.kind === 'aggregate')
    return { ...cell, type: pointeeType(cell.type) };
  if (!cell.type?.record || !isPlain(cell.type)) return dereference(m, cell, node);
  const name = `operator${node.operator}`;
  const outcome =
    callMethod(m, { name, self: cell, args: [], node, scope, templateArgs: [] }) ?? m.unknown();
  return node.operator === '->' ? dereference(m, outcome, node) : outcome;
}
