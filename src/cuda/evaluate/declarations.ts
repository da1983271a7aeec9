import type { Syntax } from '../source/syntax.ts';
import { anyValue } from './arithmetic.ts';
import { fieldNames, isOpaque } from './builtin-types.ts';
import { defaultValue, defineFunction, describeFunction } from './definitions.ts';
import { destroy } from './lifetimes.ts';
import type { Declared, Machine } from './machine.ts';
import { type Declarator, readDeclarator } from './names.ts';
import { construct, evaluateArguments, initialize } from './objects.ts';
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

function declareVariable(
  m: Machine,
  variable: Omit<Declared, 'cell' | 'args'>,
  declarator: Declarator,
  written: CType,
): void {
  const { node, scope, specifiers, kind } = variable;
  const { name } = declarator;
  const initial = declarator.initial ?? declarator.parameters;
  const isDeduced = written.name === 'auto' || written.isReference;
  const source =
    isDeduced && initial
      ? m.evaluate(
          /^(argument|initializer)_list/.test(initial.type) ? initial.children[0] : initial,
          scope,
        )
      : undefined;
  if (source && written.isReference) {
    if (written.name !== 'auto') source.type ??= { ...written, isReference: false };
    bindNames(m, declarator, source, scope);
    return;
  }
  const type = source ? decayed(source.type) : written;
  const isStatic = kind !== 'local' || /\bstatic\b/.test(specifiers);
  const isShared =
    kind === 'global' &&
    !/\b(static|const|constexpr)\b/.test(specifiers) &&
    type?.name !== 'texture';
  const isExtern = /\bextern\b/.test(specifiers) && !initial;
  const isOnDevice = /__(device|constant|shared|managed)__/.test(specifiers);
  const key =
    kind === 'local'
      ? `${scope.unit.name} ${node.file} ${node.start} ${name}`
      : (scope.owner ? `${scope.owner}::` : '') + name;
  const isKept = isShared || (isStatic && kind === 'local');
  const known = isKept ? m.shared.get(key) : undefined;
  const cell = known ?? m.store.cell(name, isStatic ? ZERO : UNSET, type);
  if (known && (isExtern || kind === 'local')) {
    bindNames(m, declarator, cell, scope);
    return;
  }
  if (isKept) m.shared.set(key, cell);
  if (isStatic) m.globals.push(Object.assign(cell, { born: 0, type }));
  if (known) cell.value = ZERO;

  const isForeign = type?.name === 'texture' || /thread|lock|future/.test(type?.name ?? '');
  const args =
    isForeign && !source && initial?.type.endsWith('_list')
      ? evaluateArguments(m, initial, scope)
      : [];
  if (source) construct(m, cell, [source], node, scope);
  else if (args.length === 0) initialize(m, cell, initial, node, scope);
  // Whatever earlier calls, other files or the host left in it.
  const mayHaveChanged =
    isExtern ||
    (!type?.isConst && (isOnDevice || (isStatic && kind === 'local' && type?.name !== 'texture')));
  if (
    (mayHaveChanged && !initial) ||
    (mayHaveChanged && cell.value.kind === 'number') ||
    (!initial && isOpaque(type))
  )
    cell.value = anyValue(m.store, name, type);
  if (
    (isArray(cell) || isContainer(type)) &&
    !isOnDevice &&
    !isExtern &&
    !/device/.test(type?.name ?? '') &&
    (type?.args.length ?? 0) < 2
  ) {
    cell.address = { ...m.store.allocate({ name, space: 'host' }), target: cell };
  }
  m.library.declared({ ...variable, cell, args });
  const isRepeat = type?.name === 'texture' && kind === 'global' && scope.names.has(name);
  if (!isRepeat) bindNames(m, declarator, cell, scope);
  if (!isStatic) {
    scope.cleanups.push(() => {
      if (!m.frame.results.some(({ copiedFrom }) => copiedFrom === cell) && !m.isOnDevice)
        destroy(m, cell, node, scope);
    });
  }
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
