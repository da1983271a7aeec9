import type { Loop } from '../loops.ts';
import type { Register } from '../program.ts';
import type { Scalar } from '../types.ts';
import { Cell, lengthOf, type Tile, UNIFORM, WITH_BOTH } from './cell.ts';
import { type Mask, NOBODY, split } from './masks.ts';

/** The registers' values for one batch, and the operations on them. */
export class Memory {
  tile: Tile = { left: 0, top: 0, width: 1, height: 1 };
  /** How many lanes have returned. */
  returned = 0;
  private readonly cells: Cell[];
  private readonly scratch: Partial<Record<Scalar, Cell>>[] = [{}, {}, {}];

  constructor(registers: readonly Register[]) {
    this.cells = registers.map(({ scalar, constant }) => new Cell(scalar, constant));
  }

  get size(): number {
    return lengthOf(WITH_BOTH, this.tile);
  }

  cell({ id }: Register): Cell {
    return this.cells[id];
  }

  variation(registers: readonly Register[]): number {
    return registers.reduce((varies, register) => varies | this.cell(register).varies, UNIFORM);
  }

  /** The register's values, repeated so as to vary as asked. Valid until `slot` is used again. */
  spread(register: Register, varies = WITH_BOTH, slot = 0): Cell {
    const cell = this.cell(register);
    if (cell.varies === varies) return cell;
    this.scratch[slot][cell.scalar] ??= new Cell(cell.scalar);
    const copy = this.scratch[slot][cell.scalar] as Cell;
    copy.spread(cell, varies, this.tile);
    return copy;
  }

  compute(loop: Loop, out: Register, args: readonly Register[]): void {
    const varies = this.variation(args);
    const [a, b, c] = args.map((arg, slot) => this.spread(arg, varies, slot).values);
    const cell = this.cell(out);
    const length = cell.reshape(varies, this.tile);
    loop(length, cell.values, a, b, c);
  }

  split(mask: Mask, condition: Register): [Mask, Mask] {
    const { varies, values } = this.cell(condition);
    if (varies === UNIFORM) return values[0] ? [mask, NOBODY] : [NOBODY, mask];
    return split(mask, this.spread(condition).values, this.size);
  }

  declare(variable: Register, mask: Mask): void {
    this.cell(variable).owners = mask.count + this.returned;
  }

  assign(variable: Register, value: Register, mask: Mask): void {
    const cell = this.cell(variable);
    // If no lane that can still see the variable is waiting, a loop counter can stay uniform.
    if (!mask.bits || mask.count + this.returned === cell.owners) {
      const source = this.cell(value);
      cell.spread(source, source.varies, this.tile);
      return;
    }
    const [to, from, running] = [this.widen(cell), this.spread(value).bits, mask.bits];
    for (let i = 0; i < running.length; i++) if (running[i]) to[i] = from[i];
  }

  /** A running lane's index has been checked; the others' may be anything. */
  load(out: Register, elements: readonly Register[], index: Register): void {
    const { tile } = this;
    const [cell, where] = [this.cell(out), this.cell(index)];
    if (where.varies === UNIFORM) {
      const source = this.cell(elements[where.values[0]]);
      cell.spread(source, source.varies, tile);
      return;
    }
    const size = cell.reshape(WITH_BOTH, tile);
    const indices = this.spread(index).values;
    for (let lane = 0; lane < size; lane++) {
      const source = this.cell(elements[indices[lane]] ?? elements[0]);
      cell.bits[lane] = source.bits[source.indexOf(lane, tile)];
    }
  }

  store(elements: readonly Register[], index: Register, value: Register, mask: Mask): void {
    const where = this.cell(index);
    if (where.varies === UNIFORM) {
      this.assign(elements[where.values[0]], value, mask);
      return;
    }
    const indices = this.spread(index).values;
    const from = this.spread(value, WITH_BOTH, 1).bits;
    for (let lane = 0, { size } = this; lane < size; lane++) {
      if (mask.bits?.[lane] !== 0)
        this.widen(this.cell(elements[indices[lane]]))[lane] = from[lane];
    }
  }

  private widen(cell: Cell): Cell['bits'] {
    if (cell.varies !== WITH_BOTH) cell.spread(cell, WITH_BOTH, this.tile);
    return cell.bits;
  }
}
