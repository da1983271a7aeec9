import { constant } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { convert } from './arithmetic.ts';
import { fieldNames, isOpaque } from './builtin-types.ts';
import { callMethod, type Lifetimes, methodsOf } from './functions.ts';
import type { Call, Machine } from './machine.ts';
import { asExpression } from './misread.ts';
import { nameOf } from './names.ts';
import { isArray, isContainer, member, pointee, read, startOf } from './places.ts';
import type { RecordDefinition, Scope } from './scope.ts';
import { basesOf, lineage, pointeeType, recordScope } from './types.ts';
import {
  type Cell,
  type CType,
  isPlain,
  markEscaped,
  numberOf,
  result,
  UNSET,
  type Value,
  ZERO,
} from './values.ts';

export const LENGTH = '#length';

const isObject = (type?: CType): type is CType & { record: RecordDefinition } =>
  !!type?.record && isPlain(type);

function methodCall(name: string, self: Cell, args: Cell[], node: Syntax, scope: Scope): Call {
  return { name, self, args, node, scope, templateArgs: [] };
}

export function evaluateArguments(m: Machine, list: Syntax | undefined, scope: Scope): Cell[] {
  return (list?.children ?? []).flatMap((node) => {
    if (node.type === 'parameter_pack_expansion') return scope.search(({ pack }) => pack) ?? [];
    return m.evaluate(asExpression(node), scope);
  });
}

/** A value as `type`, through a class's conversion operator if it needs one. */
function valueAs(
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
  return convert(m.store, m.store.copy(read(converted ?? source)), type);
}

export function cast(m: Machine, source: Cell, type: CType, at: Syntax, scope: Scope): Cell {
  if (type.isReference) return source;
  if (type.pointers > 0) m.library.usedAsPointer(source, at, type);
  return result(valueAs(m, source, type, at, scope), type);
}

export function assign(m: Machine, target: Cell, source: Cell, at: Syntax, scope: Scope): void {
  if (isObject(target.type) && callMethod(m, methodCall('operator=', target, [source], at, scope)))
    return;
  m.store.write(target, valueAs(m, source, target.type, at, scope), at);
}

/** Gives the members of one class their first values: from `given`, or the class's own. */
function initializeMembers(
  m: Machine,
  self: Cell,
  type: CType,
  given: Syntax[],
  scope: Scope,
): void {
  const listFor = (name: string) =>
    given.find((each) => each.children[0] && nameOf(each.children[0]).name === name);
  const delegated = listFor(type.name);
  for (const base of delegated ? [type] : basesOf(m, type)) {
    const list = listFor(base.name);
    const args = evaluateArguments(m, list?.children[1], scope);
    if (base.record)
      m.nested(() =>
        runConstructor(m, self, base, args, list ?? (base.record?.node as Syntax), scope),
      );
  }
  if (delegated) return;
  const classScope = Object.assign((recordScope(m, type) as Scope).inner(), { self });
  for (const [name, { declaration, initial }] of type.record?.fields ?? []) {
    const [cell, list] = [member(m, self, name), listFor(name)];
    if (list) initialize(m, cell, list.children[1], list, scope);
    else m.nested(() => initialize(m, cell, initial, declaration, classScope));
    m.library.declared({
      cell,
      node: declaration,
      scope,
      kind: 'member',
      specifiers: '',
      args: [],
    });
  }
}

function runConstructor(
  m: Machine,
  self: Cell,
  type: CType,
  args: Cell[],
  at: Syntax,
  scope: Scope,
): void {
  const own = methodsOf(m, type, type.name).filter(({ owner }) => owner === type.name);
  if (own.length > 0 && callMethod(m, methodCall(type.name, self, args, at, scope), type)) return;
  const isCopy =
    args.length === 1 && lineage(m, args[0].type).some(({ name }) => name === type.name);
  const isUnseen = own.some(({ node }) => !/=\s*(default|delete)/.test(node.text));
  if (isCopy) m.store.write(self, m.store.copy(args[0].value), at);
  else if (isUnseen) {
    markEscaped(args);
    m.store.forget(self);
  } else {
    initializeMembers(m, self, type, [], scope);
    fillInOrder(m, self, args, at, scope);
  }
}

function partAt(m: Machine, whole: Cell, index: number): Cell {
  const name = fieldNames(whole.type)?.[index];
  if (name) return member(m, whole, name);
  return pointee(m, { ...startOf(whole), index: constant(index) }, pointeeType(whole.type));
}

const MAX_ELEMENTS = 64;

function fillInOrder(m: Machine, whole: Cell, args: Cell[], at: Syntax, scope: Scope): void {
  args.slice(0, MAX_ELEMENTS).forEach((arg, index) => {
    const part = partAt(m, whole, index);
    m.store.write(part, valueAs(m, arg, part.type, at, scope), at);
  });
}

/** Builds a value in `cell` from arguments, as `T cell(args)` does. */
export function construct(m: Machine, cell: Cell, args: Cell[], at: Syntax, scope: Scope): void {
  const { type } = cell;
  const [first] = args;
  // A temporary is built in place; a braced list arrives as one without a type.
  const isInPlace =
    args.length === 1 &&
    first.name === undefined &&
    first.type?.name === type?.name &&
    !first.isMoved;
  if (
    args.length === 1 &&
    !first.type &&
    first.value.kind === 'aggregate' &&
    first.name === undefined
  ) {
    const parts = [...first.value.parts];
    if (parts.length > 0 && fieldNames(type) && parts.every(([key]) => /^\d+$/.test(key))) {
      m.store.write(cell, ZERO, at);
      m.nested(() =>
        construct(
          m,
          cell,
          parts.map(([, part]) => part),
          at,
          scope,
        ),
      );
    } else m.store.write(cell, first.value, at);
  } else if (
    isObject(type) &&
    !isInPlace &&
    (args.length !== 1 || first.type || methodsOf(m, type, type.name).length)
  ) {
    runConstructor(m, cell, type, args, at, scope);
  } else if (isContainer(type) && !isContainer(first?.type) && first?.value.kind !== 'aggregate') {
    m.store.write(cell, args.length === 0 ? ZERO : m.store.unknown(cell.name), at);
    const length =
      type?.args[1] && !('name' in type.args[1]) ? type.args[1] : (first?.value ?? ZERO);
    m.store.write(
      m.store.part(cell, LENGTH),
      length.kind === 'number' ? length : m.store.unknown(),
    );
  } else if (args.length > 1 && fieldNames(type)) fillInOrder(m, cell, args, at, scope);
  else if (args.length > 1) {
    // A class that wasn't pasted.
    markEscaped(args);
    m.store.write(cell, m.store.unknown(cell.name), at);
  } else if (first) m.store.write(cell, valueAs(m, first, type, at, scope), at);
}

function initializeFromList(m: Machine, cell: Cell, list: Syntax, at: Syntax, scope: Scope): void {
  const { type } = cell;
  const items = list.children;
  const hasConstructor = isObject(type) && methodsOf(m, type, type.name).length > 0;
  const isScalar = type && !isArray(cell) && !isContainer(type) && !fieldNames(type);
  m.store.write(cell, ZERO, at);
  if (
    hasConstructor ||
    (isScalar &&
      items.length === 1 &&
      items[0].type !== 'initializer_pair' &&
      items[0].type !== 'initializer_list')
  ) {
    construct(m, cell, evaluateArguments(m, list, scope), at, scope);
    return;
  }
  if (isObject(type)) initializeMembers(m, cell, type, [], scope);
  if (isContainer(type) || isArray(cell))
    m.store.write(m.store.part(cell, LENGTH), constant(items.length));
  if (/^[{\s]*0[\s}]*$/.test(list.text)) return;
  if (items.length > MAX_ELEMENTS) {
    m.store.write(cell, m.store.unknown(cell.name));
    return;
  }
  items.forEach((item, index) => {
    const path = item.all('designator');
    const part =
      path.length === 0
        ? partAt(m, cell, index)
        : path.reduce(
            (whole, { type: kind, children: [key] }) =>
              kind === 'field_designator'
                ? member(m, whole, key?.text)
                : partAt(m, whole, numberOf(m.evaluate(key, scope).value) ?? 0),
            cell,
          );
    m.nested(() => initialize(m, part, path.length > 0 ? item.child('value') : item, item, scope));
  });
}

/** Gives a new variable its first value, from `= x`, `(a, b)`, `{a, b}` or nothing. */
export function initialize(
  m: Machine,
  cell: Cell,
  initial: Syntax | undefined,
  at: Syntax,
  scope: Scope,
): void {
  if (initial?.type === 'initializer_list') {
    initializeFromList(m, cell, initial, at, scope);
    return;
  }
  const isList = initial?.type === 'argument_list' || initial?.type === 'parameter_list';
  const args = isList
    ? evaluateArguments(m, initial, scope)
    : initial
      ? [m.evaluate(initial, scope)]
      : [];
  if (isList && args.length === 1 && isOpaque(cell.type)) args.push(m.unknown());
  if (isList && args.length === 0) m.store.write(cell, ZERO, at);
  if (!initial && isArray(cell) && cell.type?.record)
    m.store.write(cell, m.store.unknown(cell.name));
  construct(m, cell, args, at, scope);
}

/** Runs the destructors of an object, of its ancestors and of its members. */
export function destroy(m: Machine, cell: Cell, at: Syntax, scope: Scope): void {
  if (!isObject(cell.type)) {
    // The elements' destructors, and a smart pointer's, aren't followed.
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
