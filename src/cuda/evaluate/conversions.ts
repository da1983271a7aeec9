import type { Syntax } from '../source/syntax.ts';
import { convert } from './arithmetic.ts';
import { callMethod, methodsOf } from './functions.ts';
import type { Call, Machine } from './machine.ts';
import { member, read } from './places.ts';
import type { RecordDefinition, Scope } from './scope.ts';
import { pointeeType } from './sizes.ts';
import { fieldType, lineage } from './types.ts';
import { type Cell, type CType, isPlain, result, type Value } from './values.ts';

export const isObject = (type?: CType): type is CType & { record: RecordDefinition } =>
  !!type?.record && isPlain(type);

export function methodCall(
  name: string,
  self: Cell,
  args: Cell[],
  node: Syntax,
  scope: Scope,
): Call {
  return { name, self, args, node, scope, templateArgs: [] };
}

/** A value as `type`, through a class's conversion operator if it needs one. */
export function valueAs(
  m: Machine,
  source: Cell,
  type: CType | undefined,
  at: Syntax,
  scope: Scope,
): Value {
  const needsOperator =
    isObject(source.type) && type && !isObject(type) && !/^(\?|auto)/.test(type.name);
  const converted = needsOperator
    ? callMethod(m, methodCall('operator cast', source, [], at, scope))
    : undefined;
  if (converted) m.endsWithStatement(source);
  if (type?.name === 'void' && type.pointers === 1) m.library.usedAsPointer(source, at, type);
  const memory =
    source.type?.pointers === 1 && source.name
      ? m.store.pointerFrom(source.value)?.memory
      : undefined;
  if (memory) memory.holds ??= pointeeType(source.type);
  return convert(m.store, m.store.copy(read(converted ?? source)), type);
}

export function cast(m: Machine, source: Cell, type: CType, at: Syntax, scope: Scope): Cell {
  if (type.isReference) return source;
  if (type.pointers > 0 || type.name === 'CUdeviceptr') m.library.usedAsPointer(source, at, type);
  return result(valueAs(m, source, type, at, scope), type);
}

/** The members that are objects themselves, each with its like in `source`. */
export function objectMembers(m: Machine, target: Cell, source: Cell): [Cell, Cell][] {
  const names = lineage(m, target.type).flatMap(({ record }) => [...(record?.fields.keys() ?? [])]);
  const isMoved = source.isMoved || source.name === undefined;
  return names
    .filter((name) => isObject(fieldType(m, target.type, name)))
    .map((name) => {
      const from = member(m, source, name);
      return [
        member(m, target, name),
        isMoved ? { ...result(from.value, from.type), isMoved } : from,
      ];
    });
}

export function assign(m: Machine, target: Cell, source: Cell, at: Syntax, scope: Scope): void {
  const isOwn =
    isObject(target.type) && callMethod(m, methodCall('operator=', target, [source], at, scope));
  if (isOwn) return;
  m.store.write(target, valueAs(m, source, target.type, at, scope), at);
  // A plain copy of a temporary shares its handles, and the temporary's destructor still runs.
  const isPlainCopy = isObject(source.type) && methodsOf(m, source.type, 'operator=').length === 0;
  if (isPlainCopy && objectMembers(m, target, source).length === 0) m.endsWithStatement(source);
}
