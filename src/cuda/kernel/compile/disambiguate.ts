import { TYPEDEF } from '../types.ts';

// The grammar knows no names, so it has to guess, and guesses wrongly. It is given a text of the same
// length that leaves nothing to guess; the tree's texts are then taken from the original.

const KEYWORD =
  /bool|char|short|int|long|float|double|half|void|(?:un)?signed|const|auto|\w+_t|true|false|sizeof|not|compl/;

const REWRITES: readonly (readonly [RegExp, (match: string) => string])[] = [
  // Code that is copied from a web page brings other kinds of space along.
  [/[^\S\n]|\u200b/g, () => ' '],
  // A pragma changes no value, and the grammar can't take one before an inner loop.
  [/^[ \t]*#[ \t]*pragma\b.*/gm, (line) => ' '.repeat(line.length)],
  // `i < n || j > -1` looks like a template. `>` has the same precedence as `<`.
  [/\b(?:tex[123]D\w*|static_cast)\s*<|<[<=]?/g, (match) => (match === '<' ? '>' : match)],
  // `(uint)-x` looks like a subtraction.
  [new RegExp(String.raw`\b(?:${TYPEDEF.source})\b`, 'g'), (name) => 'int'.padEnd(name.length)],
  // `(a) - b` and `(a[1]) * b` look like casts. A number is never a type.
  [
    new RegExp(String.raw`\(\s*(?!(?:${KEYWORD.source})\b)[A-Za-z_]\w*(?=\s*[()[*&,])`, 'g'),
    (match) => match.replace(/\w/g, '1'),
  ],
];

export function disambiguate(source: string): string {
  return REWRITES.reduce((text, [pattern, rewrite]) => text.replace(pattern, rewrite), source);
}
