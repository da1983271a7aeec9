import { counted } from '../../sampler/count-text.ts';
import { texelCount } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { parseNumber } from '../number.ts';
import { quoted } from '../wording.ts';
import type { Floats, NumberList } from './number-list.ts';

const MAX_DEPTH = 4;

export const secondArray = (): InputError =>
  new InputError('The text holds more than one array. Keep only the one to load.');

/** Collects the numbers of nested lists, from pieces of code that end between words. */
export class NestedLists {
  /** The code after the lists. */
  trailer = '';
  /** Depth 0 holds the lists that stand side by side with no braces around them. */
  private readonly counts = [0];
  private readonly lengths: number[] = [];
  private numberDepth = 0;
  private matlabRows = 0;

  constructor(private readonly values: NumberList<Floats>) {}

  add(code: string): void {
    const token = /[{}[\]();]|(?:[-+] )?[^\s,{}[\]();]+/g;
    if (this.trailer) this.trailer += code;
    for (let match = token.exec(code); match && !this.trailer; match = token.exec(code)) {
      if (!this.take(match[0])) this.trailer = code.slice(match.index);
    }
  }

  /** The length of the lists at each depth, outermost first. */
  shape(): number[] {
    const { counts, values } = this;
    if (counts.length > 1)
      throw new InputError('The array is cut off: a closing brace is missing.');
    const shape = [this.matlabRows || counts[0], ...this.lengths.slice(1)];
    if (!values.length || texelCount(shape) !== values.length) {
      throw new InputError('The array has an empty list, or mixes numbers with lists.');
    }
    return shape[0] === 1 ? shape.slice(1) : shape;
  }

  /** False once the lists have ended. */
  private take(text: string): boolean {
    const { counts } = this;
    const depth = counts.length - 1;
    if (text === '{' || text === '[' || (text === '(' && depth > 0)) {
      if (depth === MAX_DEPTH) throw new InputError('The lists nest more than 4 deep.');
      counts[depth]++;
      counts.push(0);
    } else if (depth === 0) {
      if (parseNumber(text) !== null) throw secondArray();
      return false;
    } else if (text === '}' || text === ']' || text === ')') {
      if (this.matlabRows && counts[depth]) this.matlabRows++;
      if (!this.matlabRows || counts[depth]) this.close(depth);
      counts.pop();
    } else if (text === ';' && depth === 1) {
      this.matlabRows++;
      this.close(depth);
      counts[depth] = 0;
    } else if (!text.startsWith('make_')) {
      const value = parseNumber(text);
      if (value === null) throw new InputError(`${quoted(text)} in the array is not a number.`);
      this.numberDepth ||= depth;
      if (depth !== this.numberDepth) throw new InputError('The array mixes numbers with lists.');
      this.values.push(value);
      counts[depth]++;
    }
    return true;
  }

  private close(depth: number): void {
    const { counts, lengths } = this;
    lengths[depth] ??= counts[depth];
    if (counts[depth] === lengths[depth]) return;
    const row = this.matlabRows || counts[depth - 1];
    throw new InputError(
      `Rows differ in length: row ${row} has ${counted(counts[depth], 'value')}, the first ${lengths[depth]}.`,
    );
  }
}
