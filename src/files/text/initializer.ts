import { texelCount } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { parseNumber } from '../number.ts';
import { counted, quoted } from '../wording.ts';
import { type Floats, type NumberGrid, NumberList } from './number-list.ts';

const COMMENTS = /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#|```).*/g;
const OPENING = /(?:^|=|\barray\(|\btensor\()[ \t]*[{[]\s*(?:[-+−.\d{[(]|make_|nan|inf)/im;
const MAX_DEPTH = 4;

/** Whether text that starts like this holds its numbers in braces or brackets. */
export function isInitializer(start: string): boolean {
  return OPENING.test(start.replace(COMMENTS, ''));
}

/** A C initializer; also nested lists as Python, JSON, NumPy and MATLAB print them. */
export function readInitializer<Values extends Floats>(
  text: string,
  Typed: new (length: number) => Values,
): NumberGrid<NumberList<Values>> {
  const code = text.replace(COMMENTS, '');
  const opening = code.search(OPENING);
  const start = opening + code.slice(opening).search(/[{[]/);
  const declaration =
    code
      .slice(Math.max(0, start - 300), start)
      .split(';')
      .at(-1) ?? '';
  const values = new NumberList(Typed);
  let shape = readLists(code, start, values);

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
  const hasVectors = shape.length > 1 && (vector || shape.length > 3 || /\bmake_/.test(code));
  const channels = hasVectors ? (shape.pop() as number) : 1;
  if (channels > 4 || shape.length > 3) {
    throw new InputError('The lists nest too deeply: a texture has up to 3 axes and 4 channels.');
  }
  const size = shape.reverse();
  return { size, channels: channels as 1, values, header: null, notes: [] };
}

/** Collects the numbers, and gives the length of the lists at each depth, outermost first. */
function readLists(code: string, start: number, values: NumberList<Floats>): number[] {
  const token = /[{}[\]();]|(?:[-+] )?[^\s,{}[\]();]+/g;
  token.lastIndex = start;
  // Depth 0 holds the lists that stand side by side with no braces around them.
  const counts = [0];
  const lengths: number[] = [];
  let numberDepth = 0;
  let matlabRows = 0;
  const close = (): void => {
    const depth = counts.length - 1;
    const count = counts[depth];
    lengths[depth] ??= count;
    if (count !== lengths[depth]) {
      const row = matlabRows || counts[depth - 1];
      throw new InputError(
        `Rows differ in length: row ${row} has ${counted(count, 'value')}, the first ${lengths[depth]}.`,
      );
    }
  };
  for (let match = token.exec(code); match; match = token.exec(code)) {
    const [text] = match;
    const depth = counts.length - 1;
    if (text === '{' || text === '[' || (text === '(' && depth > 0)) {
      if (depth === MAX_DEPTH) throw new InputError('The lists nest more than 4 deep.');
      counts[depth]++;
      counts.push(0);
    } else if (depth === 0) {
      if (parseNumber(text) === null && !isInitializer(code.slice(match.index))) break;
      throw new InputError('The text holds more than one array. Keep only the one to load.');
    } else if (text === '}' || text === ']' || text === ')') {
      if (matlabRows && counts[depth]) matlabRows++;
      if (!matlabRows || counts[depth]) close();
      counts.pop();
    } else if (text === ';' && depth === 1) {
      matlabRows++;
      close();
      counts[depth] = 0;
    } else if (!text.startsWith('make_')) {
      const value = parseNumber(text);
      if (value === null) throw new InputError(`${quoted(text)} in the array is not a number.`);
      numberDepth ||= depth;
      if (depth !== numberDepth) throw new InputError('The array mixes numbers with lists.');
      values.push(value);
      counts[depth]++;
    }
  }
  if (counts.length > 1) throw new InputError('The array is cut off: a closing brace is missing.');
  const shape = [matlabRows || counts[0], ...lengths.slice(1)];
  if (!values.length || texelCount(shape) !== values.length) {
    throw new InputError('The array has an empty list, or mixes numbers with lists.');
  }
  return shape[0] === 1 ? shape.slice(1) : shape;
}
