import type { Syntax } from '../source/syntax.ts';
import { isObject, methodCall } from './conversions.ts';
import { callMethod, type Lifetimes, methodsOf } from './functions.ts';
import type { Machine } from './machine.ts';
import { construct, initializeMembers } from './objects.ts';
import { isArray } from './places.ts';
import type { Scope } from './scope.ts';
import { lineage } from './types.ts';
import { type Cell, isPlain, markEscaped, UNSET } from './values.ts';

/** Runs the destructors of an object, of its ancestors and of its members. */
export function destroy(m: Machine, cell: Cell, at: Syntax, scope: Scope): void {
  if (
    cell.type?.name === 'unique_ptr' &&
    cell.type.args.length === 1 &&
    isPlain(cell.type) &&
    cell.value.kind === 'pointer'
  ) {
    deleteObject(m, cell.value.target, at, scope);
    return;
  }
  if (!isObject(cell.type)) {
    // The destructors of a container's elements aren't followed.
    const inner = cell.type?.args[0];
    if (
      (cell.type?.record && isArray(cell)) ||
      (inner && 'name' in inner && !/^cuda/.test(inner.name))
    )
      markEscaped([cell]);
    return;
  }
  for (const type of lineage(m, cell.type)) {
    const call = methodCall(`~${type.name}`, cell, [], at, scope);
    const isDeclared = !type.record || methodsOf(m, type, call.name).length > 0;
    if (isDeclared && !callMethod(m, call, type)) markEscaped([cell]);
  }
  const parts = cell.value.kind === 'aggregate' ? [...cell.value.parts.values()] : [];
  for (const part of parts.reverse())
    if (!part.type?.isReference) m.nested(() => destroy(m, part, at, scope));
}

export function deleteObject(m: Machine, target: Cell, at: Syntax, scope: Scope): void {
  m.nested(() => destroy(m, target, at, scope));
  m.store.write(target, m.store.unknown(target.name));
}

export const LIFETIMES: Lifetimes = {
  passByValue(m, parameter, argument, call, scope) {
    parameter.value = UNSET;
    construct(m, parameter, [argument], call.node, scope);
    if (isObject(parameter.type) && !m.isOnDevice) {
      scope.cleanups.push(() => destroy(m, parameter, call.node, scope));
    }
  },
  startConstructor(m, { node, owner }, self, scope) {
    const type = lineage(m, self.type).find(({ name }) => name === owner);
    const given = node.ofType('field_initializer_list')?.children ?? [];
    if (type?.record) initializeMembers(m, self, type, given, scope);
  },
};
