import { constant, constantOf, type Place, type Quantity } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import type { FunctionDefinition, RecordDefinition, Scope } from './scope.ts';

export interface CType {
  /** Without its namespace, and in CUDA's spelling: `uchar` for `unsigned char`. */
  name: string;
  args: readonly (CType | Quantity)[];
  pointers: number;
  /** An array's lengths. */
  lengths: readonly Quantity[];
  isReference?: boolean;
  /** Of the innermost type, as in `const T*`. */
  isConst?: boolean;
  record?: RecordDefinition;
}

/** A variable, a member, an element, or an expression's result. */
export interface Cell {
  value: Value;
  type?: CType;
  /** A result has none. */
  name?: string;
  /** Where it was last assigned. */
  at?: Syntax;
  /** When it came to be: a branch undoes only its writes to older cells. */
  born: number;
  /** An element's address, or an array's. */
  address?: Pointer;
  /** A parameter passed by value: the caller's variable. */
  copiedFrom?: Cell;
  declaredAt?: Syntax;
  /** What the variable is, whatever becomes of its value: a texture reference. */
  reference?: Handle;
  /** A braced list, whose type is that of what it initializes. */
  isList?: boolean;
  /** A result of `std::move`. */
  isMoved?: boolean;
}

/** A struct or an array. Its parts come into being when they are first used, as `fill`. */
export interface Aggregate {
  kind: 'aggregate';
  parts: Map<string, Cell>;
  fill: Value;
  born: number;
}

/** What the program owns but can't look into, such as a `cudaArray`. */
export class Handle {
  readonly kind = 'handle';
  /** It went where it couldn't be followed. */
  hasEscaped = false;
  /** Equal for handles that behave alike, so that any one can stand for the others. */
  likeness?: string;
}

/** A block of memory. */
export interface Memory {
  space?: 'device' | 'host';
  name: string;
  bytes?: Quantity;
  pitch?: Quantity;
  rowBytes?: Quantity;
  /** The first type that it was pointed to as. */
  holds?: CType;
  /** Holds a `Moment` once it is freed. */
  freed: Cell;
}

export interface Pointer {
  kind: 'pointer';
  target: Cell;
  /** Set if it points at an element of `target`. */
  index?: Quantity;
  memory?: Memory;
  /** In bytes, from the start of `memory`. */
  offset?: Quantity;
}

/** Records that something happened. It survives a branch only if it happened on every path. */
export interface Moment {
  kind: 'moment';
  at: Place;
  /** The entry point that was running. */
  run: number;
}

export interface Callable {
  kind: 'function';
  name: string;
  candidates: readonly FunctionDefinition[];
  templateArgs?: CType['args'];
  /** The arguments that `std::bind` fixed. */
  bound?: readonly Cell[];
  /** A lambda's surroundings. */
  closure?: Scope;
}

export type Value =
  | Quantity
  | Aggregate
  | Handle
  | Pointer
  | Moment
  | Callable
  | { kind: 'text'; text: string }
  | { kind: 'unset' };

/** The zero that `memset` or `= {}` leaves. A zero that was written out is another object. */
export const ZERO: Quantity = constant(0);
export const UNSET: Value = { kind: 'unset' };

export const namedType = (name: string, pointers = 0): CType => ({
  name,
  args: [],
  pointers,
  lengths: [],
});

export const isType = (arg?: CType | Quantity): arg is CType => !!arg && 'pointers' in arg;
export const isPlain = (type: CType): boolean => type.pointers + type.lengths.length === 0;

export function result(value: Value, type?: CType): Cell {
  return { value, type, born: Number.POSITIVE_INFINITY };
}

export const quantityOf = (value?: Value): Quantity | undefined =>
  value?.kind === 'number' ? value : undefined;
export const numberOf = (value?: Value): number | undefined => constantOf(quantityOf(value));
/** A named constant of CUDA's, such as a mode, as against a number that was written out. */
export const isNamedConstant = (value: Value): boolean =>
  value.kind === 'number' && (value.at as Syntax | undefined)?.type === 'identifier';
/** The hidden member that holds a container's length. */
export const LENGTH = '#length';
/** A member without a known type that holds a length. */
export const isLength = ({ name = '' }: Cell): boolean =>
  name === LENGTH || /^(x|width|height|depth)$/.test(name);

export const isEmpty = (value: Value): boolean => value === UNSET || numberOf(value) === 0;

/** Every cell that can be reached from these, through parts and pointers. */
export function reachable(roots: Iterable<Cell>): Set<Cell> {
  const found = new Set(roots);
  for (const { value } of found) {
    if (value.kind === 'pointer') found.add(value.target);
    if (value.kind === 'aggregate') for (const part of value.parts.values()) found.add(part);
  }
  return found;
}

export function markEscaped(cells: Iterable<Cell>): void {
  for (const { value } of reachable(cells)) if (value.kind === 'handle') value.hasEscaped = true;
}
