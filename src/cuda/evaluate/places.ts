import { constantOf, keyOf, type Quantity } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { operate } from './arithmetic.ts';
import type { Machine } from './machine.ts';
import { type Name, nameOf } from './names.ts';
import { isCell, type Scope } from './scope.ts';
import { pointeeType, sizeOf } from './sizes.ts';
import { fieldType, lineage, lookUp } from './types.ts';
import {
  type Cell,
  type CType,
  LENGTH,
  markEscaped,
  type Pointer,
  result,
  type Value,
  ZERO,
} from './values.ts';

export function member(m: Machine, whole: Cell, name: string): Cell {
  const part = m.store.part(whole, name);
  part.type ??= fieldType(m, whole.type, name);
  return part;
}

export const isArray = ({ type }: Cell): boolean => !!type?.lengths.length;
export const isContainer = (type?: CType): boolean =>
  !!type &&
  type.pointers === 0 &&
  !type.record &&
  /^(vector|array|deque|list|map|unordered_map|\w+_vector)$/.test(type.name);

export const startOf = (array: Cell): Pointer =>
  array.address?.target === array ? array.address : { kind: 'pointer', target: array, index: ZERO };

/** A cell's value in an expression, where an array stands for its address. */
export const read = (cell: Cell): Value => (isArray(cell) ? startOf(cell) : cell.value);

export function decayed(type?: CType): CType | undefined {
  if (type?.lengths.length !== 1) return type;
  return { ...type, lengths: [], pointers: type.pointers + 1 };
}

export function advance(m: Machine, pointer: Pointer, count: Quantity, type?: CType): Pointer {
  if (constantOf(count) === 0) return pointer;
  // The driver API's addresses are integers.
  const isInteger =
    type && (type.name === 'CUdeviceptr' || type.name === 'ulonglong') && !pointeeType(type);
  const bytes = isInteger ? count : operate(m.store, '*', count, sizeOf(m, pointeeType(type)));
  return {
    ...pointer,
    target: pointer.index ? pointer.target : m.store.cell('', m.store.unknown()),
    index: operate(m.store, '+', pointer.index ?? ZERO, count),
    offset: pointer.offset && operate(m.store, '+', pointer.offset, bytes),
  };
}

/** The first of an array's handles, if they are all alike. */
function typicalElement(parts: ReadonlyMap<string, Cell>): Cell | undefined {
  const likeness = ({ value }: Cell) => (value.kind === 'handle' ? value.likeness : undefined);
  const first = parts.get('0');
  if (!first || !likeness(first)) return undefined;
  return [...parts].every(([key, part]) => key === LENGTH || likeness(part) === likeness(first))
    ? first
    : undefined;
}

export function pointee(m: Machine, pointer: Pointer, type?: CType): Cell {
  const { target, index } = pointer;
  if (!index) return target;
  const key = keyOf(index);
  const parts = target.value.kind === 'aggregate' ? target.value.parts : undefined;
  const isNew = !parts?.has(key);
  const hadOthers = !!parts?.size;
  const typical = m.isOnDevice && constantOf(index) === undefined && parts && typicalElement(parts);
  if (typical) return { ...typical, type: type ?? typical.type };
  const element = m.store.part(target, key);
  const isAnyElement = constantOf(index) === undefined;
  if (isNew && isAnyElement && hadOthers && !m.isOnDevice) markEscaped([target]);
  // It may be one of the others, or one that the skipped turns of a loop filled.
  if (isNew && (isAnyElement || (hadOthers && m.cutLoops > 0)))
    element.value = m.store.unknown(target.name);
  if (isNew && isAnyElement) (target.value as { fill: Value }).fill = m.store.unknown(target.name);
  element.name = constantOf(index) ? `${target.name}[${key}]` : target.name;
  element.type = type ?? element.type;
  element.address = pointer;
  return element;
}

/** `*cell`, or `cell[index]`. */
export function dereference(m: Machine, cell: Cell, at: Syntax, index: Quantity = ZERO): Cell {
  m.library.usedAsPointer(cell, at);
  const type = pointeeType(cell.type);
  const isOwnParts =
    cell.value.kind === 'aggregate' ||
    isContainer(cell.type) ||
    (!cell.type && cell.name && cell.value.kind !== 'pointer');
  const pointer = isOwnParts ? startOf(cell) : m.store.pointerFrom(read(cell));
  if (!pointer) return m.unknown(cell.name, type);
  return pointee(m, advance(m, pointer, index, cell.type), type);
}

export function addressOf(cell: Cell): Cell {
  const type = cell.type && { ...cell.type, isReference: false, pointers: cell.type.pointers + 1 };
  if (isArray(cell)) return result(startOf(cell), decayed(cell.type));
  const isElement = cell.address && cell.address.target !== cell;
  return result(isElement ? (cell.address as Pointer) : { kind: 'pointer', target: cell }, type);
}

/** The variable or member of `this` that a name stands for. */
export function findVariable(m: Machine, name: Name, scope: Scope): Cell | undefined {
  const near = name.qualifier
    ? undefined
    : scope.search(({ names, self }) => {
        if (names.has(name.name) || !self) return names.get(name.name);
        const isField = lineage(m, self.type).some(({ record }) => record?.fields.has(name.name));
        return isField ? member(m, self, name.name) : undefined;
      });
  const entry = near ?? lookUp(m, name, scope);
  return isCell(entry) ? entry : undefined;
}

/** A name that is used but not declared is one unknown variable, wherever it is used. */
export function undeclared(m: Machine, node: Syntax): Cell {
  const { name } = nameOf(node);
  const key = node.text;
  const cell = m.shared.get(key) ?? { name, value: m.store.unknown(name), born: 0 };
  if (!m.shared.has(key)) m.globals.push(cell);
  m.shared.set(key, cell);
  return cell;
}
