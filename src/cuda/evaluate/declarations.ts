import type { Syntax } from '../source/syntax.ts';
import { evaluateArguments } from './arguments.ts';
import { anyValue } from './arithmetic.ts';
import { fieldNames, isOpaque } from './builtin-types.ts';
import { defaultValue, defineFunction, describeFunction } from './definitions.ts';
import { destroy } from './lifetimes.ts';
import type { Declared, Machine } from './machine.ts';
import { type Declarator, readDeclarator } from './names.ts';
import { construct, initialize } from './objects.ts';
import { decayed, findVariable, isArray, isContainer, member } from './places.ts';
import type { Scope } from './scope.ts';
import { declaredType, specifiedType } from './types.ts';
import { type Cell, type CType, UNSET, ZERO } from './values.ts';

/** `T t(a, b)` declares a variable if `a` is one, or inside a function if it is no type. */
function isPrototype(
  m: Machine,
  { parameters }: Declarator,
  scope: Scope,
  isLocal: boolean,
): boolean {
  if (!parameters) return false;
  const [first] = parameters.children;
  const name = first?.child('type');
  if (!name || !/^(type_identifier|qualified_identifier|template_type)$/.test(name.type))
    return true;
  if (findVariable(m, { name: name.text }, scope) || m.library.constant(name.text, name))
    return false;
  return !isLocal || parameters.children.some((each) => /\w(\s+|[*&] )\w/.test(each.text));
}

export function bindNames(
  m: Machine,
  { name, bindings }: Declarator,
  cell: Cell,
  scope: Scope,
): void {
  scope.names.set(name, cell);
  bindings?.forEach(({ text }, index) => {
    const field = fieldNames(cell.type)?.[index] ?? '';
    const hasField = cell.value.kind === 'aggregate' && cell.value.parts.has(field);
    scope.names.set(text, member(m, cell, hasField ? field : String(index)));
  });
}

type Variable = Omit<Declared, 'cell' | 'args'>;

const isOnDevice = ({ specifiers }: Variable): boolean =>
  /__(device|constant|shared|managed)__/.test(specifiers);
const isStatic = ({ kind, specifiers }: Variable): boolean =>
  kind !== 'local' || /\bstatic\b/.test(specifiers);

/** The name under which a variable outlives its scope or is seen by other units, if it does. */
function sharedKey(variable: Variable, name: string, type?: CType): string | undefined {
  const { kind, specifiers, scope, node } = variable;
  if (kind === 'local')
    return isStatic(variable) ? `${scope.unit.name} ${node.file} ${node.start}` : undefined;
  const isInternal = /\b(static|const|constexpr)\b/.test(specifiers) || type?.name === 'texture';
  return kind === 'global' && !isInternal
    ? (scope.owner ? `${scope.owner}::` : '') + name
    : undefined;
}

/** Whether earlier calls, the host or an unseen constructor may have left anything in it. */
function mayHoldAnything(variable: Variable, { type, value }: Cell, initial?: Syntax): boolean {
  if (!initial && isOpaque(type)) return true;
  const isKeptLocal =
    variable.kind === 'local' && isStatic(variable) && type?.name !== 'texture' && !type?.record;
  const mayChange = !type?.isConst && (isOnDevice(variable) || isKeptLocal);
  return mayChange && (!initial || value.kind === 'number');
}

function isHostBuffer(variable: Variable, cell: Cell): boolean {
  const { name = '', args = [] } = cell.type ?? {};
  // A second template argument may be an allocator of managed memory.
  return (
    (isArray(cell) || isContainer(cell.type)) &&
    !isOnDevice(variable) &&
    !name.includes('device') &&
    args.length < 2
  );
}

/** The classes whose constructors the library models. */
const LIBRARY_CLASS = /^(texture|j?thread)$/;

function declareVariable(
  m: Machine,
  variable: Variable,
  declarator: Declarator,
  written: CType,
): void {
  const { node, scope, specifiers, kind } = variable;
  const { name } = declarator;
  const initial = declarator.initial ?? declarator.parameters;
  const isList = !!initial?.type.endsWith('_list');
  const isDeduced = written.name === 'auto' || written.isReference;
  const source =
    isDeduced && initial ? m.evaluate(isList ? initial.children[0] : initial, scope) : undefined;
  if (source && written.isReference) {
    if (written.name !== 'auto') source.type ??= { ...written, isReference: false };
    // A temporary lives as long as the reference to it.
    if (source.name === undefined && !source.isMoved)
      scope.cleanups.push(() => destroy(m, source, node, scope));
    source.name ??= name;
    bindNames(m, declarator, source, scope);
    return;
  }
  const type = source ? decayed(source.type) : written;
  const isExtern = /\bextern\b/.test(specifiers) && !initial;
  const key = sharedKey(variable, name, type);
  const known = m.shared.get(key ?? '');
  if (known && (isExtern || kind === 'local')) {
    bindNames(m, declarator, known, scope);
    return;
  }
  const cell = known ?? m.store.cell(name, UNSET, type);
  if (key) m.shared.set(key, cell);
  if (isStatic(variable)) m.globals.push(Object.assign(cell, { born: 0, type, value: ZERO }));

  const isModelled = LIBRARY_CLASS.test(written.name) && !written.record && isList;
  const args = isModelled ? evaluateArguments(m, initial, scope) : [];
  if (source) construct(m, cell, [source], node, scope);
  else if (args.length === 0) initialize(m, cell, initial, node, scope);
  if (isExtern || mayHoldAnything(variable, cell, initial))
    cell.value = anyValue(m.store, name, type);
  if (!isExtern && isHostBuffer(variable, cell)) {
    cell.address = { ...m.store.allocate({ name, space: 'host' }), target: cell };
  }
  m.library.declared({ ...variable, cell, args });
  const isRepeat = type?.name === 'texture' && kind === 'global' && scope.names.has(name);
  if (!isRepeat) bindNames(m, declarator, cell, scope);
  if (isStatic(variable) || m.isOnDevice) return;
  scope.cleanups.push(() => {
    const isReturned = m.frame.results.some(({ copiedFrom }) => copiedFrom === cell);
    if (!isReturned) destroy(m, cell, node, scope);
  });
}

export function declare(m: Machine, node: Syntax, scope: Scope, kind: Declared['kind']): void {
  const base = specifiedType(m, node, scope);
  const specifiers = node.textBefore('declarator');
  // A condition's declaration and a member keep their value beside the declarator.
  const beside = node.child('value');
  for (const each of node.all('declarator')) {
    const read = readDeclarator(each);
    const declarator = { ...read, initial: read.initial ?? beside ?? defaultValue(node, each) };
    if (isPrototype(m, declarator, scope, kind === 'local')) {
      if (kind === 'global') defineFunction(m, describeFunction(node, scope, []));
    } else {
      declareVariable(
        m,
        { node: each, scope, kind, specifiers },
        declarator,
        declaredType(m, base, declarator, scope),
      );
    }
  }
}
