import { constant } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { fieldNames } from './builtin-types.ts';
import { valueAs } from './conversions.ts';
import type { Machine } from './machine.ts';
import { asExpression } from './misread.ts';
import { member, pointee, startOf } from './places.ts';
import type { Scope } from './scope.ts';
import { pointeeType } from './sizes.ts';
import type { Cell } from './values.ts';

export function evaluateArguments(m: Machine, list: Syntax | undefined, scope: Scope): Cell[] {
  return (list?.children ?? []).flatMap((node) => {
    if (node.type === 'parameter_pack_expansion') return scope.search(({ pack }) => pack) ?? [];
    return m.evaluate(asExpression(node), scope);
  });
}

export function partAt(m: Machine, whole: Cell, index: number): Cell {
  const name = fieldNames(whole.type)?.[index];
  if (name) return member(m, whole, name);
  return pointee(m, { ...startOf(whole), index: constant(index) }, pointeeType(whole.type));
}

export const MAX_ELEMENTS = 64;

export function fillInOrder(m: Machine, whole: Cell, args: Cell[], at: Syntax, scope: Scope): void {
  args.slice(0, MAX_ELEMENTS).forEach((arg, index) => {
    const part = partAt(m, whole, index);
    m.store.write(part, valueAs(m, arg, part.type, at, scope), at);
  });
}
