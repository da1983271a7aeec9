import { constant, scale } from '../../rules/code/quantity.ts';
import { ELIDED } from '../source/repair.ts';
import type { Syntax } from '../source/syntax.ts';
import { readNumber, truthOf } from './arithmetic.ts';
import { channelsOf } from './builtin-types.ts';
import { callExpression, functionNamed } from './calls.ts';
import { describeFunction } from './definitions.ts';
import { callMethod } from './functions.ts';
import type { Machine } from './machine.ts';
import { nameOf } from './names.ts';
import { assign, cast, destroy, initialize } from './objects.ts';
import { applyOperator } from './operators.ts';
import {
  addressOf,
  dereference,
  findVariable,
  isArray,
  member,
  read,
  undeclared,
} from './places.ts';
import { isCell, type Scope } from './scope.ts';
import { lookUp, quantityAt, sizeOf, typeOf } from './types.ts';
import { type Cell, namedType, quantityOf, result, UNSET } from './values.ts';

type Evaluate = (m: Machine, node: Syntax, scope: Scope) => Cell;

const literal = (value: number, at: Syntax): Cell => result({ ...constant(value), at });
const last: Evaluate = (m, node, scope) =>
  node.children.map((child) => m.evaluate(child, scope)).at(-1) ?? m.unknown();

const identifier: Evaluate = (m, node, scope) => {
  const name = nameOf(node);
  if (name.name === ELIDED) return m.unknown();
  const variable = findVariable(m, name, scope);
  if (variable) return variable;
  if (name.name === 'value' && name.qualifier?.text.startsWith('is_same')) {
    const [a, b] = typeOf(m, name.qualifier, scope).args.map(
      (arg) => 'name' in arg && channelsOf(arg) && arg.name,
    );
    if (a && b) return literal(Number(a === b), node);
  }
  const callee = functionNamed(m, name, scope);
  const value = m.library.constant(name.name, node) ?? (callee.candidates.length ? callee : null);
  return value ? result(value) : undeclared(m, node);
};

/** Evaluates the sides that an unknown condition may pick, and merges their results. */
function choose(m: Machine, condition: Cell, sides: (() => Cell)[]): Cell {
  const truth = truthOf(read(condition));
  if (truth !== undefined) return sides[truth ? 0 : 1]();
  const cells: Cell[] = [];
  const path = (side: () => Cell) => () => {
    const cell = side();
    cells.push(result(read(cell), isArray(cell) ? undefined : cell.type));
    m.isAborting = false;
    return 'next' as const;
  };
  m.branch(condition.value, sides.map(path));
  return result(m.store.merge(cells[0].value, cells[1].value), cells[0].type);
}

const binary: Evaluate = (m, node, scope) => {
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

const sizeofExpression: Evaluate = (m, node, scope) => {
  const operand = node.child('value');
  if (!operand) return result(sizeOf(m, typeOf(m, node.child('type'), scope)));
  const inner = operand.type === 'parenthesized_expression' ? operand.children[0] : operand;
  const isName = inner?.type.endsWith('identifier') && !findVariable(m, nameOf(inner), scope);
  return result(sizeOf(m, isName ? typeOf(m, inner, scope) : m.evaluate(inner, scope).type));
};

const newExpression: Evaluate = (m, node, scope) => {
  const type = typeOf(m, node.child('type'), scope);
  const pointerType = { ...type, pointers: type.pointers + 1 };
  const length = node.child('declarator')?.child('length');
  if (length) {
    m.evaluate(length, scope);
    return result(
      m.store.allocate({ name: 'new[]', space: type.record ? undefined : 'host' }),
      pointerType,
    );
  }
  const target = m.store.cell(type.name, UNSET, type);
  initialize(m, target, node.child('arguments'), node, scope);
  m.globals.push(target);
  return result({ kind: 'pointer', target }, pointerType);
};

export const EXPRESSIONS: Record<string, Evaluate> = {
  identifier,
  qualified_identifier: identifier,
  template_function: identifier,
  type_identifier: identifier,
  template_type: identifier,
  parenthesized_expression: last,
  comma_expression: last,
  binary_expression: binary,
  sizeof_expression: sizeofExpression,
  new_expression: newExpression,
  call_expression: callExpression,
  true: (_, node) => literal(1, node),
  false: (_, node) => literal(0, node),
  null: (_, node) => literal(0, node),
  string_literal: (_, node) => result({ kind: 'text', text: node.text.slice(1, -1) }),
  number_literal(m, node) {
    const value = readNumber(node.text);
    return value
      ? result({ ...value, at: node }, namedType(value.isFloat ? 'float' : 'int'))
      : m.unknown();
  },
  this(m, _, scope) {
    const self = scope.search(({ self }) => self);
    return self ? addressOf(self) : m.unknown();
  },
  field_expression(m, node, scope) {
    const whole = m.evaluate(node.child('argument'), scope);
    const { name } = nameOf(node.child('field') ?? node);
    const owner = node.operator === '->' ? dereference(m, whole, node) : whole;
    return member(m, owner, name);
  },
  subscript_expression(m, node, scope) {
    const array = m.evaluate(node.child('argument'), scope);
    const index = m.evaluate(node.child('indices')?.children[0], scope);
    if (array.type?.record && !array.type.pointers && !isArray(array)) {
      const call = {
        name: 'operator[]',
        node,
        scope,
        args: [index],
        templateArgs: [],
        self: array,
      };
      return callMethod(m, call) ?? m.unknown();
    }
    const key =
      index.value.kind === 'text' ? m.store.derived(index.value.text, []) : quantityOf(index.value);
    return dereference(m, array, node, key ?? m.store.unknown());
  },
  pointer_expression(m, node, scope) {
    const operand = m.evaluate(node.child('argument'), scope);
    return node.operator === '&' ? addressOf(operand) : dereference(m, operand, node);
  },
  unary_expression(m, node, scope) {
    const operand = m.evaluate(node.child('argument'), scope);
    if (/^(!|not)$/.test(node.operator)) return applyOperator(m, '==', operand, literal(0, node));
    const value = quantityOf(operand.value);
    if (!value || node.operator === '+') return result(operand.value, operand.type);
    const negated = result(scale(value, -1));
    return node.operator === '-' ? negated : applyOperator(m, '-', negated, literal(1, node));
  },
  update_expression(m, node, scope) {
    const target = m.evaluate(node.child('argument'), scope);
    const before = result(target.value, target.type);
    assign(m, target, applyOperator(m, node.operator[0], target, literal(1, node)), node, scope);
    return node.text.startsWith(node.operator) ? target : before;
  },
  assignment_expression(m, node, scope) {
    const [left, right] = [node.child('left'), node.child('right')];
    const isList = right?.type === 'initializer_list';
    const source = isList ? undefined : m.evaluate(right, scope);
    const sourceValue =
      source && node.operator !== '=' ? result(read(source), source.type) : source;
    const target = m.evaluate(left, scope);
    if (!sourceValue) initialize(m, target, right, node, scope);
    else if (node.operator === '=') assign(m, target, sourceValue, node, scope);
    else
      assign(
        m,
        target,
        applyOperator(m, node.operator.slice(0, -1), target, sourceValue),
        node,
        scope,
      );
    m.library.assigned(target, node, scope);
    return target;
  },
  conditional_expression: (m, node, scope) =>
    choose(m, m.evaluate(node.child('condition'), scope), [
      () => m.evaluate(node.child('consequence'), scope),
      () => m.evaluate(node.child('alternative'), scope),
    ]),
  cast_expression(m, node, scope) {
    const [written, operand] = [node.child('type'), node.child('value')];
    // `(n) * 4` and `(n) - 1`, as macros write them, parse as casts.
    const variable = written && lookUp(m, { name: written.text }, scope);
    if (isCell(variable) && operand?.operator && operand.child('argument')) {
      return applyOperator(
        m,
        operand.operator,
        variable,
        result(quantityAt(m, operand.child('argument'), scope)),
      );
    }
    return cast(m, m.evaluate(operand, scope), typeOf(m, written, scope), node, scope);
  },
  compound_literal_expression(m, node, scope) {
    const cell = result(UNSET, typeOf(m, node.child('type'), scope));
    initialize(m, cell, node.child('value'), node, scope);
    return cell;
  },
  initializer_list(m, node, scope) {
    const cell = result(UNSET);
    initialize(m, cell, node, node, scope);
    return cell;
  },
  delete_expression(m, node, scope) {
    const { value } = m.evaluate(node.children[0], scope);
    if (value.kind === 'pointer' && !value.index) destroy(m, value.target, node, scope);
    return m.unknown();
  },
  lambda_expression(_, node, scope) {
    const candidates = [describeFunction(node, scope, [])];
    return result({ kind: 'function', name: 'lambda', candidates, closure: scope });
  },
};

/** What isn't understood is unknown, but the calls in it still count. */
export const otherExpression: Evaluate = (m, node, scope) => {
  for (const child of node.children) m.evaluate(child, scope);
  return m.unknown();
};
