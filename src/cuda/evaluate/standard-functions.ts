import { constant, constantOf, isWhole } from '../../rules/code/quantity.ts';
import { operate } from './arithmetic.ts';
import { elementOf } from './containers.ts';
import type { Call, Machine } from './machine.ts';
import { construct } from './objects.ts';
import { pointee, read, startOf } from './places.ts';
import {
  type Cell,
  isType,
  markEscaped,
  namedType,
  numberOf,
  type Pointer,
  quantityOf,
  result,
  UNSET,
  ZERO,
} from './values.ts';

type Standard = (m: Machine, call: Call) => Cell | undefined;

/** A member of one of CUDA's structs has no known type, and may be an array. */
function pointerArgument(m: Machine, cell?: Cell): Pointer | undefined {
  const isMemberArray = cell && !cell.type && /^(addressMode|borderColor)$/.test(cell.name ?? '');
  return isMemberArray ? startOf(cell) : cell && m.store.pointerFrom(read(cell));
}

/** `memcpy`, on the host or between host and device. */
export function copyBytes(
  m: Machine,
  to: Cell | undefined,
  from: Cell | undefined,
  { node }: Call,
): void {
  const [target, source] = [pointerArgument(m, to), pointerArgument(m, from)];
  if (!target) return;
  if (source) markEscaped([source.target]);
  if (source && !source.index)
    m.store.write(pointee(m, target), m.store.copy(source.target.value), node);
  else if (source && constantOf(source.index) === 0 && constantOf(target.index) === 0) {
    m.store.write(target.target, m.store.copy(source.target.value), node);
  } else m.store.forget(target.target);
}

const setBytes: Standard = (m, { name, args, node }) => {
  const pointer = pointerArgument(m, args[0]) ?? { kind: 'pointer', target: args[0] };
  if (!pointer.target) return undefined;
  const isZero = name !== 'memset' || numberOf(args[1]?.value) === 0;
  const isWholeArray = constantOf(pointer.index) === 0 && pointer.target.type?.lengths.length;
  const cell = isWholeArray ? pointer.target : pointee(m, pointer);
  m.store.write(cell, isZero ? ZERO : m.store.unknown(), node);
  return m.unknown();
};

const fill: Standard = (m, { args, node }) => {
  const [first, , value] = args;
  if (!first || !value) return undefined;
  const array = first.value.kind === 'pointer' ? first.value.target : first;
  if (first.name === undefined && array === first) return undefined;
  m.store.write(array, m.store.unknown(array.name));
  const count = Math.min(numberOf(args[1].value) ?? 3, 3);
  for (let index = 0; index < count; index++)
    m.store.write(elementOf(m, array, constant(index)), value.value, node);
  return m.unknown();
};

const makeOwned: Standard = (m, { args, templateArgs: [type], node, scope }) => {
  if (!isType(type)) return undefined;
  const target = m.store.cell(type.name, ZERO, type);
  construct(m, target, args, node, scope);
  m.globals.push(target);
  return result({ kind: 'pointer', target }, { ...namedType('unique_ptr'), args: [type] });
};

const folding =
  (fold: (...values: number[]) => number): Standard =>
  (m, { name, args }) => {
    const operands = args.map(({ value }) => quantityOf(value) ?? m.store.unknown());
    const known = operands.map(constantOf);
    const isFloat = operands.some((operand) => operand.isFloat);
    const folded = known.includes(undefined) ? Number.NaN : fold(...(known as number[]));
    const traits = { isWhole: operands.every(isWhole) };
    return result({
      ...(Number.isFinite(folded) ? constant(folded) : m.store.derived(name, operands, traits)),
      isFloat,
    });
  };

const product: Standard = (m, { args }) => {
  const [a, b] = args.map(({ value }) => quantityOf(value));
  return a && b && result(operate(m.store, '*', a, b));
};

const FUNCTIONS: Record<string, Standard> = {
  'memset bzero ZeroMemory': setBytes,
  'fill fill_n': fill,
  'make_unique make_shared': makeOwned,
  'min fminf fmin': folding(Math.min),
  'max fmaxf fmax': folding(Math.max),
  'floor floorf': folding(Math.floor),
  'ceil ceilf': folding(Math.ceil),
  'abs fabs fabsf': folding(Math.abs),
  'pow powf': folding(Math.pow),
  'log2 log2f': folding(Math.log2),
  'sqrt sqrtf': folding(Math.sqrt),
  '__mul24 __umul24': product,
  'forward ref cref raw_pointer_cast': (_, { args }) => args[0],
  'begin data': (_, { args: [target] }) =>
    target && result({ kind: 'pointer', target, index: ZERO }),
  bind(_, { args: [target, ...bound] }) {
    const value = target?.value.kind === 'pointer' ? target.value.target.value : target?.value;
    return value?.kind === 'function' ? result({ ...value, bound }) : undefined;
  },
  'end free': (m) => m.unknown(),
  'malloc calloc': (m, { name }) => result(m.store.allocate({ name: `${name}()`, space: 'host' })),
  'memcpy memmove'(m, call) {
    copyBytes(m, call.args[0], call.args[1], call);
    return m.unknown();
  },
  'exit abort _exit terminate'(m) {
    m.isAborting = true;
    return m.unknown();
  },
  move(m, { args: [source] }) {
    if (source?.type?.name === 'unique_ptr') {
      const moved = result(source.value, source.type);
      m.store.write(source, ZERO);
      return moved;
    }
    if (source?.type?.record && source.value.kind !== 'aggregate') m.store.part(source, '#');
    // It shares the source's members, so that a move constructor can empty them.
    return source && { ...result(source.value, source.type), isMoved: true };
  },
  'swap exchange'(m, { name, args: [a, b], node }) {
    if (!a || !b) return undefined;
    const old = a.value;
    m.store.write(a, b.value, node);
    if (name === 'swap') m.store.write(b, old, node);
    return result(old, a.type);
  },
  'make_pair make_tuple'(m, { name, args, node, scope }) {
    const cell = result(UNSET, namedType(name.slice('make_'.length)));
    construct(m, cell, args, node, scope);
    return cell;
  },
};

export const STANDARD_FUNCTIONS = new Map(
  Object.entries(FUNCTIONS).flatMap(([names, run]) =>
    names.split(' ').map((name) => [name, run] as const),
  ),
);
