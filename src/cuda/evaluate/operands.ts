import { ELIDED } from '../source/repair.ts';
import { functionNamed } from './calls.ts';
import { literal } from './logic.ts';
import type { Evaluate } from './machine.ts';
import { nameOf } from './names.ts';
import { initialize } from './objects.ts';
import { findVariable, undeclared } from './places.ts';
import { sizeOf } from './sizes.ts';
import { traitValue } from './traits.ts';
import { templateArguments, typeOf } from './types.ts';
import { result, UNSET } from './values.ts';

export const identifier: Evaluate = (m, node, scope) => {
  const name = nameOf(node);
  if (name.name === ELIDED) return m.unknown();
  const variable = findVariable(m, name, scope);
  if (variable) return variable;
  const trait = name.name === 'value' && name.qualifier ? nameOf(name.qualifier) : name;
  if (trait.name.startsWith('is_') && trait.templateArguments) {
    const truth = traitValue(
      trait.name.replace(/_v$/, ''),
      templateArguments(m, trait.templateArguments, scope),
    );
    return truth === undefined ? m.unknown() : literal(Number(truth), node);
  }
  const callee = functionNamed(m, name, scope);
  const value = m.library.constant(name.name, node) ?? (callee.candidates.length ? callee : null);
  return value ? result(value) : undeclared(m, node);
};

export const sizeofExpression: Evaluate = (m, node, scope) => {
  const operand = node.child('value');
  if (!operand) return result(sizeOf(m, typeOf(m, node.child('type'), scope)));
  const inner = operand.type === 'parenthesized_expression' ? operand.children[0] : operand;
  const isName = inner?.type.endsWith('identifier') && !findVariable(m, nameOf(inner), scope);
  return result(sizeOf(m, isName ? typeOf(m, inner, scope) : m.evaluate(inner, scope).type));
};

export const newExpression: Evaluate = (m, node, scope) => {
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
