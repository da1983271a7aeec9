import {
  constantOf,
  isPerThread,
  keyOf,
  type Quantity,
  soleUnknown,
  type Unknown,
  variable,
} from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import {
  type Aggregate,
  type Cell,
  type CType,
  type Memory,
  markEscaped,
  type Pointer,
  result,
  UNSET,
  type Value,
  ZERO,
} from './values.ts';

/** What one path through the code left in the cells that it wrote. */
export type Writes = Map<Cell, { value: Value; at?: Syntax }>;

const MAX_NESTING = 8;

const isOption = (value: Quantity): boolean =>
  /^(ato[ilf]+|s(tr)?to[iulfd]+)\b/.test(soleUnknown(value)?.name ?? '');

/** The program's state. Writes are journalled, so that a branch can be tried and undone. */
export class Store {
  private clock = 0;
  private journal: { cell: Cell; value: Value; at?: Syntax }[] = [];
  private readonly derivedValues = new Map<string, Quantity>();
  private readonly pointers = new Map<string, Pointer>();

  /** `spend` is told of work that isn't a step of the program. */
  constructor(private readonly spend: () => void) {}

  cell(name: string, value: Value, type?: CType): Cell {
    return { name, value, type, born: ++this.clock };
  }

  unknown(name = '?', traits?: Partial<Unknown>): Quantity {
    return variable({ id: ++this.clock, name, ...traits });
  }

  /** The result of an operation that isn't worked out: equal for equal operands. */
  derived(operator: string, operands: readonly Quantity[], traits?: Partial<Unknown>): Quantity {
    const key = `${operator}(${operands.map(keyOf).join()})`;
    const perThread = operands.some(isPerThread);
    const value =
      this.derivedValues.get(key) ??
      this.unknown('…', { operator, operands, perThread, ...traits });
    this.derivedValues.set(key, value);
    return value;
  }

  allocate(facts: Omit<Memory, 'freed'>, contents: Value = this.unknown(facts.name)): Pointer {
    const memory = { ...facts, freed: this.cell('', ZERO) };
    const target = this.cell(facts.name, contents);
    return { kind: 'pointer', target, index: ZERO, memory, offset: ZERO };
  }

  /** An unknown number that is used as a pointer points to memory of its own. */
  pointerFrom(value: Value): Pointer | undefined {
    if (value.kind === 'pointer') return value;
    if (value.kind !== 'number' || constantOf(value) !== undefined) return undefined;
    const key = keyOf(value);
    const pointer =
      this.pointers.get(key) ?? this.allocate({ name: soleUnknown(value)?.name ?? '?' });
    pointer.target.born = 0;
    this.pointers.set(key, pointer);
    return pointer;
  }

  write(cell: Cell, value: Value, at?: Syntax): void {
    this.journal.push({ cell, value: cell.value, at: cell.at });
    cell.value = value;
    cell.at = at ?? cell.at;
  }

  aggregate(fill: Value): Aggregate {
    return { kind: 'aggregate', parts: new Map(), fill, born: ++this.clock };
  }

  /** A part's value, without bringing it into being. */
  peek(value: Value, key: string): Value {
    if (value.kind === 'aggregate')
      return value.parts.get(key)?.value ?? this.peek(value.fill, key);
    if (value === UNSET) return value;
    if (value.kind !== 'number') return this.unknown(key);
    if (constantOf(value) === 0) return ZERO;
    const name = `${soleUnknown(value)?.name.slice(-30) ?? ''}.${key}`;
    return this.derived(`.${key}`, [value], { name });
  }

  part(cell: Cell, key: string): Cell {
    if (cell.value.kind !== 'aggregate') this.write(cell, this.aggregate(cell.value));
    const whole = cell.value as Aggregate;
    const part = whole.parts.get(key) ?? {
      name: key,
      value: this.peek(whole, key),
      born: whole.born,
    };
    whole.parts.set(key, part);
    return part;
  }

  copy(value: Value, depth = 0): Value {
    if (value.kind !== 'aggregate') return value;
    if (depth > MAX_NESTING) return this.unknown();
    const copy = this.aggregate(value.fill);
    for (const [key, part] of value.parts) {
      this.spend();
      const inner = this.copy(part.value, depth + 1);
      copy.parts.set(key, { ...part, value: inner, born: copy.born, address: undefined });
    }
    return copy;
  }

  /** The cell may now hold anything. */
  forget(cell: Cell): void {
    markEscaped([cell]);
    this.write(cell, this.unknown(cell.name));
  }

  /** What is known of a value that is either of two. A handle wins over a null. */
  merge(a: Value, b: Value, depth = 0): Value {
    this.spend();
    if (a === b || b === UNSET) return a;
    if (a === UNSET) return b;
    if (a.kind === 'moment' && b.kind === 'moment') return a;
    if (a.kind === 'moment' || b.kind === 'moment' || depth > MAX_NESTING) return this.unknown();
    if (a.kind === 'aggregate' || b.kind === 'aggregate') return this.mergeParts(a, b, depth);
    if (a.kind === 'number' && b.kind === 'number') {
      if (keyOf(a) === keyOf(b)) return a;
      // A program has to work with its default, whatever the command line may put in its place.
      if (constantOf(a) && isOption(b)) return a;
      if (constantOf(b) && isOption(a)) return b;
      return this.unknown('?', { perThread: isPerThread(a) || isPerThread(b) });
    }
    const isOnHost = (side: Value) => side.kind === 'pointer' && side.memory?.space === 'host';
    if ((a.kind === 'number' || b.kind === 'number') && !isOnHost(a) && !isOnHost(b))
      return a.kind === 'number' ? b : a;
    markEscaped([result(a), result(b)]);
    return this.unknown();
  }

  private mergeParts(a: Value, b: Value, depth: number): Value {
    const [left, right] = [a, b].map((side) =>
      side.kind === 'aggregate' ? side : this.aggregate(side),
    );
    const merged = this.aggregate(this.merge(left.fill, right.fill, depth + 1));
    for (const [key, part] of new Map([...left.parts, ...right.parts])) {
      const value = this.merge(this.peek(left, key), this.peek(right, key), depth + 1);
      merged.parts.set(key, { ...part, value, born: merged.born, address: undefined });
    }
    return merged;
  }

  /** Starts watching writes. The function that it returns lists the older cells written since. */
  watch(): (undo: boolean) => Writes {
    const [start, began] = [this.journal.length, this.clock];
    return (undo) => {
      const writes: Writes = new Map();
      for (let index = this.journal.length; index-- > start; ) {
        this.spend();
        const { cell, value, at } = this.journal[index];
        if (cell.born > began) continue;
        if (!writes.has(cell)) writes.set(cell, { value: cell.value, at: cell.at });
        if (undo) Object.assign(cell, { value, at });
      }
      if (undo) this.journal.length = start;
      return writes;
    };
  }

  /** Writes what holds after any one of these paths. */
  join(paths: readonly Writes[]): void {
    for (const cell of new Set(paths.flatMap((writes) => [...writes.keys()]))) {
      const states = paths.map((writes) => writes.get(cell) ?? cell);
      const value = states.map((state) => state.value).reduce((a, b) => this.merge(a, b));
      this.write(cell, value, states.find((state) => state !== cell)?.at);
    }
  }
}
