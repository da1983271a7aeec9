import type { Argument } from '../../../sampler/fetches.ts';
import { SCALARS, type Scalar, type Values } from '../types.ts';

/** A batch: whole rows of the output, or one pixel. Its pixels are its lanes, row by row. */
export interface Tile {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** What a value varies with, as bits. One that is the same down each column is computed once. */
export const [UNIFORM, WITH_X, WITH_Y, WITH_BOTH] = [0, 1, 2, 3];
export const PER: readonly Argument['per'][] = ['grid', 'column', 'row', 'sample'];

export const columnsOf = (varies: number, tile: Tile): number => (varies & WITH_X ? tile.width : 1);
export const rowsOf = (varies: number, tile: Tile): number => (varies & WITH_Y ? tile.height : 1);
export const lengthOf = (varies: number, tile: Tile): number =>
  columnsOf(varies, tile) * rowsOf(varies, tile);

/** A register's values in one batch. Its array is kept from batch to batch. */
export class Cell {
  readonly scalar: Scalar;
  varies = UNIFORM;
  values: Values;
  /** The same memory, for copying that leaves a NaN's bits alone. */
  bits: Int32Array | Float64Array;
  /** For a variable: how many lanes were running or had returned when it was declared. */
  owners = 0;

  constructor(scalar: Scalar, value = 0) {
    this.scalar = scalar;
    this.values = new SCALARS[scalar].Array(1).fill(value);
    this.bits = bitsOf(this.values);
  }

  /** Makes room for new values, and returns their number. The old ones may be lost. */
  reshape(varies: number, tile: Tile): number {
    const length = lengthOf(varies, tile);
    if (this.values.length < length) {
      this.values = new SCALARS[this.scalar].Array(length);
      this.bits = bitsOf(this.values);
    }
    this.varies = varies;
    return length;
  }

  /** Takes the values of `source`, which may be this cell, repeated so as to vary as asked. */
  spread(source: Cell, varies: number, tile: Tile): void {
    const { bits: from, varies: had } = source;
    const length = this.reshape(varies, tile);
    const { bits } = this;
    const { width } = tile;
    if (had === varies) bits.set(from.subarray(0, length));
    else if (had === UNIFORM) bits.fill(from[0], 0, length);
    else if (had === WITH_Y) {
      for (let row = tile.height; row--; ) bits.fill(from[row], row * width, (row + 1) * width);
    } else {
      bits.set(from.subarray(0, width));
      for (let done = width; done < length; done *= 2) {
        bits.copyWithin(done, 0, Math.min(done, length - done));
      }
    }
  }

  /** Where a lane's value is. */
  indexOf(lane: number, { width }: Tile): number {
    if (this.varies === WITH_BOTH) return lane;
    if (this.varies === WITH_Y) return Math.floor(lane / width);
    return this.varies === WITH_X ? lane % width : 0;
  }
}

function bitsOf(values: Values): Cell['bits'] {
  return values instanceof Float64Array ? values : new Int32Array(values.buffer);
}
