import type { Syntax } from '../source/syntax.ts';
import { truthOf } from './arithmetic.ts';
import { declare } from './declarations.ts';
import { defineAlias, defineEnum, defineRecord, defineTypedef } from './definitions.ts';
import { crossGap, hasGap } from './gaps.ts';
import { conditionalLoop, conditionOf, rangeLoop } from './loops.ts';
import type { Flow, Machine } from './machine.ts';
import { construct, initialize } from './objects.ts';
import { read } from './places.ts';
import type { Scope } from './scope.ts';
import { callUnseen } from './unseen-calls.ts';
import { markEscaped, numberOf, result, UNSET } from './values.ts';

type Execute = (m: Machine, node: Syntax, scope: Scope) => Flow;

/** Where to go on: here, or at the later label that this statement jumps to. */
function afterJump(statements: readonly Syntax[], index: number): number {
  if (statements[index].type !== 'goto_statement') return index;
  const label = statements[index].child('label')?.text;
  const isTarget = (each: Syntax) =>
    each.type === 'labeled_statement' && each.child('label')?.text === label;
  return Math.max(index, statements.findIndex(isTarget));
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
  for (let index = 0; index < statements.length; index++) {
    index = afterJump(statements, index);
    const statement = statements[index];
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
    // What an unseen function makes of a handle may carry it to the caller, as a status can't.
    if (
      !/^(void|bool|int|float|double|cudaError|CUresult)/.test(returns?.name ?? '') ||
      returns?.pointers
    )
      markEscaped(m.unseenResults.get(source) ?? []);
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

const expressionStatement: Execute = (m, node, scope) => {
  const [only] = node.children;
  // A name in capitals that stands alone is a macro that wasn't pasted.
  if (only?.type === 'identifier' && /^[A-Z][A-Z\d_]+$/.test(only.text))
    callUnseen(m, { name: only.text, node, scope, args: [], templateArgs: [] });
  return executeAll(m, node.children, scope, node.line, 0);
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
  expression_statement: expressionStatement,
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
