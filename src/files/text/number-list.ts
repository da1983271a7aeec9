import { counted } from '../../sampler/count-text.ts';
import { InputError } from '../../sampler/input-error.ts';
import { MAX_TEXELS } from '../../sampler/texel-block.ts';

export type Floats = Float32Array | Float64Array;

/** Numbers that were written as text. */
export interface NumberGrid<Values> {
  /** Columns, rows and, for a deeper initializer, slices. A table always has two entries. */
  size: number[];
  /** More than 1 only for an initializer of vectors. */
  channels: 1 | 2 | 3 | 4;
  values: Values;
  /** The names above a table's columns, if it has them. */
  header: string[] | null;
  /** What was left out. */
  notes: string[];
}

const PIECE = 2 ** 16;

/** Grows in pieces, so that it never holds more than twice its numbers. */
export class NumberList<Values extends Floats> {
  length = 0;
  private readonly pieces: Values[] = [];
  private last!: Values;

  constructor(private readonly Typed: new (length: number) => Values) {}

  push(value: number): void {
    const index = this.length++ & (PIECE - 1);
    if (index === 0) {
      if (this.length > MAX_TEXELS) {
        throw new InputError(`The grid is too large: it has over ${counted(MAX_TEXELS, 'value')}.`);
      }
      this.last = new this.Typed(PIECE);
      this.pieces.push(this.last);
    }
    this.last[index] = value;
  }

  copyTo(target: { set(values: Floats, start: number): void }): void {
    for (const [i, piece] of this.pieces.entries()) {
      target.set(piece.subarray(0, this.length - i * PIECE), i * PIECE);
    }
  }

  toArray(): Values {
    const all = new this.Typed(this.length);
    this.copyTo(all);
    return all;
  }
}
