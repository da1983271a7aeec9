import { constant, constantOf } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { anyValue, truthOf } from './arithmetic.ts';
import { elementOf, lengthOf } from './containers.ts';
import { bindNames } from './declarations.ts';
import { destroy } from './lifetimes.ts';
import type { Flow, Machine } from './machine.ts';
import { perNode } from './memo.ts';
import { readDeclarator } from './names.ts';
import { construct } from './objects.ts';
import { findVariable, read } from './places.ts';
import type { Scope } from './scope.ts';
import { type Cell, isNamedConstant, markEscaped, UNSET } from './values.ts';

/** The variables that a piece of code assigns by name, or takes the address of. */
export const assignedIn = perNode((node): Set<string> => {
  const names = new Set<string>();
  const visit = ({ type, operator, children }: Syntax): void => {
    const isWrite =
      type === 'assignment_expression' ||
      type === 'update_expression' ||
      (type === 'pointer_expression' && operator === '&');
    if (isWrite && children[0]?.type === 'identifier') names.add(children[0].text);
    children.forEach(visit);
  };
  visit(node);
  return names;
});

/** Enough turns for the three address modes, and for a handful of textures. */
function turnsAllowed(m: Machine, isCertain: boolean, hadEffects: boolean): number {
  if (!isCertain) return hadEffects && m.loopDepth < 3 ? 2 : 1;
  if (m.isOnDevice) return m.loopDepth < 2 ? 2 : 1;
  if (m.loopDepth > 3) return hadEffects ? 1 : 3;
  return hadEffects && m.loopDepth === 1 ? 16 : 4;
}

/** Runs a loop's first turns. If it may have more, the numbers that it changes become unknown. */
function repeat(
  m: Machine,
  node: Syntax,
  scope: Scope,
  test: (turn: number) => boolean | undefined,
  body: (turn: number) => Flow,
): Flow {
  const { frame, effects } = m;
  const outerBreaks = frame.broken;
  frame.broken = [];
  // The `do … while (0)` around a macro is no loop.
  const nesting = /^\( ?(0|false) ?\)$/.test(node.child('condition')?.text ?? '') ? 0 : 1;
  m.loopDepth += nesting;
  const finish = m.store.watch();
  let flow: Flow = 'next';
  let isCertain = true;
  let isCut = false;
  for (let turn = 0; flow === 'next' || flow === 'continue'; turn++) {
    const truth = test(turn);
    if (truth === false) break;
    isCertain &&= truth === true && frame.broken.length === 0;
    isCut = turn >= turnsAllowed(m, isCertain, m.effects > effects);
    if (isCut) break;
    flow = body(turn);
  }
  m.rejoin(frame.broken);
  frame.broken = outerBreaks;
  m.loopDepth -= nesting;
  if (isCut || !isCertain) {
    m.cutLoops++;
    const named = [...assignedIn(node)].map((name) => findVariable(m, { name }, scope));
    for (const cell of new Set([...finish(false).keys(), ...named])) {
      const isNumber = cell?.name && (cell.value.kind === 'number' || cell.value === UNSET);
      // A named constant, such as a mode, is the same on every turn.
      const isMode = cell && isNamedConstant(cell.value);
      if (cell && isNumber && !isMode)
        m.store.write(cell, anyValue(m.store, cell.name as string, cell.type));
    }
  }
  return isCertain && (flow === 'return' || flow === 'abort') ? flow : 'next';
}

export function conditionOf(m: Machine, clause: Syntax | undefined, scope: Scope): Cell {
  if (clause?.type !== 'condition_clause') return m.evaluate(clause, scope);
  m.execute(clause.child('initializer')?.children[0], scope);
  const value = clause.child('value');
  if (value?.type !== 'declaration') return m.evaluate(value, scope);
  m.execute(value, scope);
  return findVariable(m, readDeclarator(value.child('declarator')), scope) ?? m.unknown();
}

/** `for`, `while` and `do`. */
export function conditionalLoop(m: Machine, node: Syntax, outer: Scope): Flow {
  return m.inScope(outer, (scope) => {
    const condition = node.child('condition');
    m.execute(node.child('initializer'), scope);
    const test = (turn: number) => {
      if (turn > 0 && node.child('update')) m.evaluate(node.child('update'), scope);
      if (!condition || (turn === 0 && node.type === 'do_statement')) return true;
      return truthOf(read(conditionOf(m, condition, scope)));
    };
    return repeat(m, node, scope, test, () => m.execute(node.child('body'), scope));
  });
}

export function rangeLoop(m: Machine, node: Syntax, outer: Scope): Flow {
  const source = node.child('right');
  const range = m.evaluate(source, outer);
  const isAddressModes = range.name === 'addressMode';
  const listed = source?.type === 'initializer_list' ? source.children.length : undefined;
  const length = isAddressModes ? 3 : (listed ?? constantOf(lengthOf(m, range)));
  const declarator = readDeclarator(node.child('declarator'));
  if (length === undefined) markEscaped([range]);
  const test = (turn: number) => (length === undefined ? undefined : turn < length);
  return repeat(m, node, outer, test, (turn) =>
    m.inScope(outer, (scope) => {
      const element = elementOf(m, range, constant(turn));
      const cell = declarator.isReference
        ? element
        : m.store.cell(declarator.name, UNSET, element.type);
      if (cell !== element) {
        construct(m, cell, [element], node, scope);
        scope.cleanups.push(() => destroy(m, cell, node, scope));
      }
      bindNames(m, declarator, cell, scope);
      return m.execute(node.child('body'), scope);
    }),
  );
}
