import { constant } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { truthOf } from './arithmetic.ts';
import type { Evaluate, Machine } from './machine.ts';
import { applyOperator } from './operators.ts';
import { isArray, read } from './places.ts';
import { type Cell, quantityOf, result } from './values.ts';

export const literal = (value: number, at: Syntax): Cell => result({ ...constant(value), at });

/** Evaluates the sides that an unknown condition may pick, and merges their results. */
export function choose(m: Machine, condition: Cell, sides: (() => Cell)[]): Cell {
  const truth = truthOf(read(condition));
  if (truth !== undefined) return sides[truth ? 0 : 1]();
  const cells: Cell[] = [];
  const path = (side: () => Cell) => () => {
    const cell = side();
    cells.push({ ...result(read(cell), isArray(cell) ? undefined : cell.type), name: cell.name });
    m.isAborting = false;
    return 'next' as const;
  };
  m.branch(condition.value, sides.map(path));
  return { ...cells[0], value: m.store.merge(cells[0].value, cells[1].value) };
}

export const binary: Evaluate = (m, node, scope) => {
  const left = m.evaluate(node.child('left'), scope);
  const right = () => m.evaluate(node.child('right'), scope);
  if (!/^(&&|\|\||and|or)$/.test(node.operator))
    return applyOperator(m, node.operator, left, right());
  const decider = /^[|o]/.test(node.operator);
  if (truthOf(read(left)) === decider) return literal(Number(decider), node);
  const second = right();
  if (truthOf(read(second)) === decider) return literal(Number(decider), node);
  const open = [left, second].filter((side) => truthOf(read(side)) === undefined);
  if (open.length === 0) return literal(Number(!decider), node);
  return result(
    m.store.derived(
      node.operator,
      open.map(({ value }) => quantityOf(value) ?? m.store.unknown()),
    ),
  );
};
