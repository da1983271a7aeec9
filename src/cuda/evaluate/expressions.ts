import { scale } from '../../rules/code/quantity.ts';
import { readNumber } from './arithmetic.ts';
import { callExpression } from './calls.ts';
import { assign, cast } from './conversions.ts';
import { describeFunction } from './definitions.ts';
import { callMethod } from './functions.ts';
import { deleteObject } from './lifetimes.ts';
import { binary, choose, literal } from './logic.ts';
import type { Evaluate } from './machine.ts';
import { perNode } from './memo.ts';
import { nameOf } from './names.ts';
import { initialize } from './objects.ts';
import { identifier, newExpression, sizeofExpression } from './operands.ts';
import { applyOperator, follow } from './operators.ts';
import { addressOf, dereference, isArray, member, read } from './places.ts';
import { isCell } from './scope.ts';
import { lookUp, quantityAt, typeOf } from './types.ts';
import { namedType, quantityOf, result, UNSET } from './values.ts';

const [INT, FLOAT] = [namedType('int'), namedType('float')];

const numberAt = perNode((at) => {
  const value = readNumber(at.text);
  return value && { ...value, at };
});

const last: Evaluate = (m, node, scope) =>
  node.children.map((child) => m.evaluate(child, scope)).at(-1) ?? m.unknown();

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
    const value = numberAt(node);
    return value ? result(value, value.isFloat ? FLOAT : INT) : m.unknown();
  },
  this(m, _, scope) {
    const self = scope.search(({ self }) => self);
    return self ? addressOf(self) : m.unknown();
  },
  field_expression(m, node, scope) {
    const whole = m.evaluate(node.child('argument'), scope);
    const { name } = nameOf(node.child('field') ?? node);
    if (node.operator === '.') m.endsWithStatement(whole);
    const owner = node.operator === '->' ? follow(m, whole, node, scope) : whole;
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
    return node.operator === '&' ? addressOf(operand) : follow(m, operand, node, scope);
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
    // The grammar reads a default argument of `{}` as a literal whose type is missing.
    if (!node.child('type')?.text) return m.evaluate(node.child('value'), scope);
    const cell = result(UNSET, typeOf(m, node.child('type'), scope));
    initialize(m, cell, node.child('value'), node, scope);
    return cell;
  },
  initializer_list(m, node, scope) {
    const cell = { ...result(UNSET), isList: true };
    initialize(m, cell, node, node, scope);
    // Without its type, no member of a list in order can be found by name.
    if (cell.value.kind === 'aggregate' && cell.value.parts.has('0'))
      cell.value.fill = m.store.unknown();
    return cell;
  },
  delete_expression(m, node, scope) {
    const { value } = m.evaluate(node.children[0], scope);
    if (value.kind === 'pointer' && !value.index) deleteObject(m, value.target, node, scope);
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
