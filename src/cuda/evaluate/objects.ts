import { constant } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { evaluateArguments, fillInOrder, MAX_ELEMENTS, partAt } from './arguments.ts';
import { fieldNames, isOpaque } from './builtin-types.ts';
import { isObject, methodCall, objectMembers, valueAs } from './conversions.ts';
import { methodsOf } from './functions.ts';
import type { Machine } from './machine.ts';
import { nameOf } from './names.ts';
import { isArray, isContainer, member } from './places.ts';
import type { FunctionDefinition, Scope } from './scope.ts';
import { basesOf, lineage, recordScope } from './types.ts';
import { type Cell, type CType, LENGTH, markEscaped, numberOf, ZERO } from './values.ts';

/** Gives the members of one class their first values: from `given`, or the class's own. */
export function initializeMembers(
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
  const isCopy =
    args.length === 1 &&
    isObject(args[0].type) &&
    lineage(m, args[0].type).some(({ name }) => name === type.name);
  const copies = ({ parameters }: FunctionDefinition) =>
    nameOf(parameters[0]?.child('type') ?? at).name === type.name;
  const candidates = own.filter((each) => copies(each) === isCopy || args.length !== 1);
  const call = methodCall(type.name, self, args, at, scope);
  if (m.invoke({ kind: 'function', name: type.name, candidates }, call)) return;
  const isUnseen = candidates.some(({ node }) => !/=\s*(default|delete)/.test(node.text));
  if (isCopy && !isUnseen) {
    m.store.write(self, m.store.copy(args[0].value), at);
    for (const [to, from] of objectMembers(m, self, args[0]))
      m.nested(() => construct(m, to, [from], at, scope));
  } else if (isUnseen) {
    markEscaped(args);
    m.store.forget(self);
  } else {
    initializeMembers(m, self, type, [], scope);
    fillInOrder(m, self, args, at, scope);
  }
}

/** An argument such as `{1, 2}` or `{.a = 1}`, now that its type is known. */
function constructFromList(
  m: Machine,
  cell: Cell,
  { value }: Cell,
  at: Syntax,
  scope: Scope,
): void {
  const parts = value.kind === 'aggregate' ? [...value.parts] : [];
  const inOrder = parts.filter(([key]) => /^\d+$/.test(key)).map(([, part]) => part);
  const isTyped = isObject(cell.type) || (fieldNames(cell.type) && inOrder.length > 1);
  m.store.write(cell, isTyped ? ZERO : value, at);
  if (isContainer(cell.type)) m.store.write(m.store.part(cell, LENGTH), constant(inOrder.length));
  if (!isTyped) return;
  m.nested(() => construct(m, cell, inOrder, at, scope));
  if (inOrder.length === 0)
    for (const [key, part] of parts) m.store.write(member(m, cell, key), part.value, part.at);
}

/** Builds a value in `cell` from arguments, as `T cell(args)` does. */
export function construct(m: Machine, cell: Cell, args: Cell[], at: Syntax, scope: Scope): void {
  const { type } = cell;
  const [first] = args;
  // A temporary is built in place.
  const isInPlace =
    args.length === 1 &&
    first.name === undefined &&
    first.type?.name === type?.name &&
    !first.isMoved;
  if (args.length === 1 && first.isList) constructFromList(m, cell, first, at, scope);
  else if (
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
