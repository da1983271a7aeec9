import { counted } from '../../sampler/count-text.ts';
import { texelCount } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { NestedLists, secondArray } from './nested-lists.ts';
import { type Floats, type NumberGrid, NumberList } from './number-list.ts';

const COMMENTS = /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#|```).*/g;
const OPENING = /(?:^|=|\barray\(|\btensor\()[ \t]*[{[]\s*(?:[-+−.\d{[(]|make_|nan|inf)/im;

/** Whether text that starts like this holds its numbers in braces or brackets. */
export function isInitializer(start: string): boolean {
  return OPENING.test(start.replace(COMMENTS, ''));
}

/** A C initializer; also nested lists as Python, JSON, NumPy and MATLAB print them. */
export class InitializerReader<Values extends Floats> {
  private readonly values: NumberList<Values>;
  private readonly lists: NestedLists;
  /** What the next piece continues: the code before the lists, or a comment's opening. */
  private held = '';
  private declaration?: string;
  private hasConstructors = false;

  constructor(Typed: new (length: number) => Values) {
    this.values = new NumberList(Typed);
    this.lists = new NestedLists(this.values);
  }

  /** Each piece but the last ends with a comma or a line end. */
  add(piece: string): void {
    const text = this.held + piece;
    this.held = '';
    let code = text.replace(COMMENTS, (comment: string, at: number) => {
      if (at + comment.length === text.length) this.held = comment.startsWith('/*') ? '/*' : '//';
      return '';
    });
    if (this.declaration === undefined) {
      const opening = code.search(OPENING);
      if (opening < 0) {
        this.held = code + this.held;
        return;
      }
      const start = opening + code.slice(opening).search(/[{[]/);
      this.declaration =
        code
          .slice(Math.max(0, start - 300), start)
          .split(';')
          .at(-1) ?? '';
      code = code.slice(start);
    }
    this.hasConstructors ||= /\bmake_/.test(code);
    this.lists.add(code);
  }

  finish(): NumberGrid<NumberList<Values>> {
    const { values, lists, declaration = '' } = this;
    if (isInitializer(lists.trailer)) throw secondArray();
    let shape = lists.shape();
    const vector = /\b(?:u?(?:char|short|int)|float|half|double)([234])\b/.exec(declaration);
    const declared = [...declaration.matchAll(/\[\s*(\d*)\s*\]/g)].map((match) => Number(match[1]));
    if (vector && declared.length) declared.push(Number(vector[1]));
    if (declared.length > shape.length && texelCount(declared.slice(1)) > 0) {
      declared[0] ||= Math.ceil(values.length / texelCount(declared.slice(1)));
      shape = declared;
    }
    const needed = texelCount(declared.length >= shape.length && declared[0] ? declared : shape);
    if (needed > 0 && needed !== values.length) {
      throw new InputError(
        `The array is declared with ${counted(needed, 'value')}, but ${values.length} are given.`,
      );
    }
    const hasVectors = shape.length > 1 && (vector || shape.length > 3 || this.hasConstructors);
    const channels = hasVectors ? (shape.pop() as number) : 1;
    if (channels > 4 || shape.length > 3) {
      throw new InputError('The lists nest too deeply: a texture has up to 3 axes and 4 channels.');
    }
    const size = shape.reverse();
    return { size, channels: channels as 1, values, header: null, notes: [] };
  }
}
