import { KernelError, quote } from '../kernel-error.ts';
import { LOOPS } from '../loops.ts';
import type { Block, Register } from '../program.ts';
import { type Context, conditionOf, scalarOf } from './context.ts';
import { declaration } from './declarations.ts';
import { integerConstant } from './initializers.ts';
import { requireInteger, scalarOperation } from './operators.ts';
import { fieldOf, need, partsOf, type Syntax, unsupported } from './syntax.ts';

function scoped(c: Context, write: () => void): void {
  c.scopes.push(new Map());
  write();
  c.scopes.pop();
}

export function blockOf(c: Context, nodes: (Syntax | undefined)[]): Block {
  return c.build.blockOf(() =>
    scoped(c, () => {
      for (const node of nodes) if (node) statement(c, node);
    }),
  );
}

/** The expression in the parentheses of `if`, `while` or `switch`, after what they declare. */
function testOf(c: Context, clause: Syntax): Syntax {
  if (clause.type !== 'condition_clause') return clause;
  const initializer = fieldOf(clause, 'initializer');
  if (initializer) statement(c, partsOf(initializer)[0]);
  const value = need(clause, 'value');
  if (value.type !== 'declaration') return value;
  declaration(c, value);
  return need(value, 'declarator');
}

function ifStatement(c: Context, node: Syntax): void {
  const condition = conditionOf(c, testOf(c, need(node, 'condition')));
  const alternative = fieldOf(node, 'alternative');
  const whenTrue = blockOf(c, [need(node, 'consequence')]);
  const whenFalse = blockOf(c, alternative ? partsOf(alternative) : []);
  c.build.emit({ kind: 'if', condition, whenTrue, whenFalse });
}

function loop(c: Context, node: Syntax): void {
  const { build } = c;
  const [initializer, test, update] = ['initializer', 'condition', 'update'].map((field) =>
    fieldOf(node, field),
  );
  if (initializer?.type === 'declaration') declaration(c, initializer);
  else if (initializer) c.expression(initializer);
  const leaveUnlessTrue = build.blockOf(() => {
    if (!test) return;
    const condition = conditionOf(c, testOf(c, test));
    build.emit({ kind: 'if', condition, whenTrue: [], whenFalse: [{ kind: 'break' }] });
  });
  const step = build.blockOf(() => update && c.expression(update));
  const written = need(node, 'body');
  c.enclosing.push('loop');
  const body = blockOf(c, [written]);
  c.enclosing.pop();
  if (node.type === 'do_statement') {
    build.emit({ kind: 'loop', body, step: leaveUnlessTrue, span: need(node, 'condition') });
  } else {
    const span = { from: node.from, to: written.from };
    build.emit({ kind: 'loop', body: [...leaveUnlessTrue, ...body], step, span });
  }
}

function switchStatement(c: Context, node: Syntax): void {
  const { build } = c;
  const value = scalarOf(c, testOf(c, need(node, 'condition')));
  requireInteger(need(node, 'condition'), 'A switch', value);
  const cases = partsOf(need(node, 'body'));
  const matches = cases.map((entry) => {
    if (entry.type !== 'case_statement') throw new KernelError(entry, 'Expected a case here.');
    const label = fieldOf(entry, 'value');
    const wanted = label && build.constant('int', integerConstant(c, label, 'A case'));
    return wanted && scalarOperation(build, entry, '==', value, wanted);
  });
  const either = (a: Register, b?: Register): Register =>
    b ? build.compute('bool', LOOPS.or, a, b) : a;
  const never = build.constant('bool', 0);
  const isUnmatched = build.compute('bool', LOOPS.equal, matches.reduce(either, never), never);
  c.enclosing.push('switch');
  const body = build.blockOf(() => {
    // A pixel runs every case from its own on, until it breaks.
    let condition = never;
    cases.forEach((entry, index) => {
      condition = either(condition, matches[index] ?? isUnmatched);
      const statements = partsOf(entry).filter(({ field }) => field !== 'value');
      build.emit({ kind: 'if', condition, whenTrue: blockOf(c, statements), whenFalse: [] });
    });
  });
  c.enclosing.pop();
  build.emit({ kind: 'switch', body });
}

function jump(c: Context, node: Syntax, kind: 'break' | 'continue'): void {
  if (!c.enclosing.some((construct) => construct === 'loop' || kind === 'break')) {
    throw new KernelError(node, `${quote(kind)} is outside any loop.`);
  }
  c.build.emit({ kind });
}

function statement(c: Context, node: Syntax): void {
  c.build.statement = node;
  const [first] = partsOf(node);
  switch (node.type) {
    case 'compound_statement':
      for (const instruction of blockOf(c, partsOf(node))) c.build.emit(instruction);
      break;
    case 'declaration':
      declaration(c, node);
      break;
    case 'expression_statement':
      if (first) c.expression(first);
      break;
    case 'if_statement':
      scoped(c, () => ifStatement(c, node));
      break;
    case 'for_statement':
    case 'while_statement':
    case 'do_statement':
      scoped(c, () => loop(c, node));
      break;
    case 'switch_statement':
      scoped(c, () => switchStatement(c, node));
      break;
    case 'break_statement':
      jump(c, node, 'break');
      break;
    case 'continue_statement':
      jump(c, node, 'continue');
      break;
    case 'return_statement': {
      const value = first && c.expression(first);
      if (value) c.returns.push({ span: first, value });
      c.build.emit({ kind: 'return', values: value?.parts ?? [] });
      break;
    }
    default:
      throw unsupported(node);
  }
}
