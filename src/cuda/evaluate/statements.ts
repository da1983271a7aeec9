import type { Syntax } from '../source/syntax.ts';
import { anyValue, truthOf } from './arithmetic.ts';
import { declare } from './declarations.ts';
import { defineAlias, defineEnum, defineRecord, defineTypedef } from './definitions.ts';
import { conditionalLoop, conditionOf, rangeLoop } from './loops.ts';
import type { Flow, Machine } from './machine.ts';
import { construct, initialize } from './objects.ts';
import { read } from './places.ts';
import { isCell, type Scope } from './scope.ts';
import {
  type Cell,
  isEmpty,
  isLength,
  isNamedConstant,
  markEscaped,
  numberOf,
  reachable,
  result,
  UNSET,
  ZERO,
} from './values.ts';

type Execute = (m: Machine, node: Syntax, scope: Scope) => Flow;

/** Code is missing here. It may have set whatever has no value yet, and released anything. */
export function crossGap(m: Machine, scope: Scope): void {
  const visible: Cell[] = [];
  // Globals are left to the library, except among a fragment's own top-level statements.
  scope.search(({ names, self, isFileLevel }) => {
    if (!isFileLevel || scope.isFileLevel)
      for (const entry of names.values()) if (isCell(entry)) visible.push(entry);
    if (self) visible.push(self);
  });
  for (const cell of reachable(visible)) {
    m.spend();
    const { value, type, name } = cell;
    if (value.kind === 'aggregate' && value.fill === UNSET) value.fill = m.store.unknown(name);
    else if (value.kind === 'aggregate' && value.fill === ZERO && type?.name !== 'texture')
      value.fill = m.store.unknown(name);
    const isMode = isNamedConstant(value);
    if (isEmpty(value) && (type ? !type.isConst : isLength(cell)) && !isMode)
      m.store.write(cell, anyValue(m.store, name ?? '?', type));
  }
  markEscaped(visible);
  m.library.missed();
}

export function hasGap({ source: { gaps } }: Syntax, from: number, to: number): boolean {
  let [low, high] = [0, gaps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (gaps[middle] < from) low = middle + 1;
    else high = middle;
  }
  return gaps[low] <= to;
}

/** Runs statements in turn. `from` and `to` are the lines around them, where a gap counts too. */
function executeAll(
  m: Machine,
  statements: readonly Syntax[],
  scope: Scope,
  from: number,
  to: number,
): Flow {
  let previous = from;
  for (const statement of statements) {
    if (hasGap(statement, previous, statement.line - 1)) crossGap(m, scope);
    const flow = m.execute(statement, scope);
    if (flow !== 'next') return flow;
    previous = statement.lastLine;
  }
  if (statements[0] && hasGap(statements[0], previous, to)) crossGap(m, scope);
  return 'next';
}

const ifStatement: Execute = (m, node, outer) =>
  m.inScope(outer, (scope) => {
    const marker = node.child('condition')?.text.match(/^\((__omp_\w+)/)?.[1];
    const sides = [node.child('consequence'), node.child('alternative')?.children[0]];
    const paths = sides.map((side) => () => m.execute(side, scope));
    if (marker) return m.library.parallel(marker === '__omp_parallel', node, paths[0]);
    const condition = read(conditionOf(m, node.child('condition'), scope));
    const truth = truthOf(condition);
    if (truth === undefined) return m.branch(condition, paths);
    const flow = paths[truth ? 0 : 1]();
    if (flow !== 'abort' || m.conditions.length > 0) return flow;
    // A program that always gives up here is less likely than a write that went unseen.
    crossGap(m, scope);
    return 'next';
  });

const switchStatement: Execute = (m, node, outer) =>
  m.inScope(outer, (scope) => {
    const { value } = conditionOf(m, node.child('condition'), scope);
    const cases = node.child('body')?.children ?? [];
    const labels = cases.map(
      (each) => each.child('value') && numberOf(m.evaluate(each.child('value'), scope).value),
    );
    const fallback = cases.findIndex((each) => !each.child('value'));
    const runFrom = (start: number) => (): Flow => {
      const outerBreaks = m.frame.broken;
      m.frame.broken = [];
      let flow: Flow = 'next';
      for (let index = start; index >= 0 && index < cases.length && flow === 'next'; index++) {
        const statements = cases[index].children.filter(({ field }) => field !== 'value');
        flow = executeAll(m, statements, scope, cases[index].line, cases[index].lastLine);
      }
      m.rejoin(m.frame.broken);
      m.frame.broken = outerBreaks;
      return flow === 'break' ? 'next' : flow;
    };
    const known = numberOf(value);
    const areLabelsKnown = labels.every(
      (label, index) => label !== undefined || index === fallback,
    );
    if (known !== undefined && areLabelsKnown)
      return runFrom(labels.includes(known) ? labels.indexOf(known) : fallback)();
    return m.branch(value, [...cases.keys(), ...(fallback < 0 ? [-1] : [])].map(runFrom));
  });

const returnStatement: Execute = (m, node, scope) => {
  const [expression] = node.children;
  const { returns, results } = m.frame;
  if (!expression) return 'return';
  const type = returns?.name === 'auto' ? undefined : returns;
  const outcome = result(UNSET, type);
  if (expression.type === 'initializer_list') initialize(m, outcome, expression, node, scope);
  else {
    const source = m.evaluate(expression, scope);
    if (returns?.isReference) {
      results.push(source);
      return 'return';
    }
    outcome.type ??= source.type;
    const isLocal = scope.search(
      ({ names, isFileLevel }) => !isFileLevel && names.get(source.name ?? '') === source,
    );
    // A local that is returned is built in the caller: neither copied nor destroyed.
    if (
      isLocal &&
      (source.type?.record || source.type?.name === 'unique_ptr') &&
      source.type.name === outcome.type?.name
    ) {
      Object.assign(outcome, { value: m.store.copy(source.value), copiedFrom: source });
    } else construct(m, outcome, [source], node, scope);
  }
  results.push(outcome);
  return 'return';
};

const definition =
  (define: (m: Machine, node: Syntax, scope: Scope, none: []) => void): Execute =>
  (m, node, scope) => {
    define(m, node, scope, []);
    return 'next';
  };

export const STATEMENTS: Record<string, Execute> = {
  compound_statement: (m, node, outer) =>
    m.inScope(outer, (scope) => executeAll(m, node.children, scope, node.line, node.lastLine)),
  declaration: definition((m, node, scope) => declare(m, node, scope, 'local')),
  field_declaration: definition((m, node, scope) => declare(m, node, scope, 'member')),
  type_definition: definition(defineTypedef),
  alias_declaration: definition(defineAlias),
  struct_specifier: definition(defineRecord),
  class_specifier: definition(defineRecord),
  union_specifier: definition(defineRecord),
  enum_specifier: definition(defineEnum),
  expression_statement: (m, node, scope) => executeAll(m, node.children, scope, node.line, 0),
  if_statement: ifStatement,
  switch_statement: switchStatement,
  for_statement: conditionalLoop,
  while_statement: conditionalLoop,
  do_statement: conditionalLoop,
  for_range_loop: rangeLoop,
  return_statement: returnStatement,
  break_statement: () => 'break',
  continue_statement: () => 'continue',
  goto_statement: (m) => (m.conditions.length > 0 ? 'abort' : 'next'),
  throw_statement: () => 'abort',
  try_statement: (m, node, scope) => m.execute(node.child('body'), scope),
  labeled_statement: (m, node, scope) => m.execute(node.children.at(-1), scope),
  using_declaration: () => 'next',
  ERROR(m, node, scope) {
    crossGap(m, scope);
    for (const child of node.children)
      if (/statement$|declaration$/.test(child.type)) m.execute(child, scope);
    return 'next';
  },
};
