import { InputError } from '../../sampler/input-error.ts';
import { holds } from './directive-condition.ts';
import { Macros } from './macros.ts';
import { repair } from './repair.ts';
import { type Token, type Tokenized, type TokenLine, textOf, tokenize } from './tokens.ts';

export interface TokenFile extends Tokenized {
  name: string;
}

/** One file's code as a unit sees it, with macros expanded and every line at its own number. */
export interface Expanded {
  file: string;
  text: string;
  gaps: number[];
}

const MAX_TOKENS = 3_000_000;

/** Words that only decorate a declaration. */
const DECORATIONS = [
  ...'__forceinline__ __forceinline __inline__ __inline __noinline__ __restrict__ __restrict __grid_constant__ __cdecl __stdcall WINAPI CUDART_CB CUDAAPI'.split(
    ' ',
  ),
  ...'__align__ alignas __declspec __launch_bounds__ __attribute__ _Pragma'
    .split(' ')
    .map((name) => `${name}(...)`),
];

const baseName = (path: string): string => path.slice(path.search(/[^/\\]*$/)).toLowerCase();

/** The pasted file that an `#include` line names: by its base name, and the nearest if several. */
export function includedFile(
  line: TokenLine,
  from: TokenFile,
  files: readonly TokenFile[],
): TokenFile | undefined {
  if (line[0].text !== '#' || line[1]?.text !== 'include') return undefined;
  const path = line
    .slice(2)
    .map(({ text }) => text)
    .join('')
    .slice(1, -1);
  const named = files.filter((file) => file !== from && baseName(file.name) === baseName(path));
  const beside = from.name.slice(0, from.name.length - baseName(from.name).length) + path;
  return (
    named.find(({ name }) => name === beside) ??
    named.find(({ name }) => name.endsWith(path)) ??
    named[0]
  );
}

/** A unit's files, each header before the file that includes it. */
export function preprocess(
  root: TokenFile,
  files: readonly TokenFile[],
  predefined: readonly string[],
  spent: { tokens: number; read: number },
): Expanded[] {
  const macros = new Macros(spent);
  for (const line of tokenize([...DECORATIONS, ...predefined].join('\n')).lines)
    macros.define(line);
  const seen = new Set<TokenFile>();
  const result: Expanded[] = [];

  function read(file: TokenFile): void {
    if (seen.has(file)) return;
    seen.add(file);
    const output: Token[] = [];
    let waiting: Token[] = [];
    const branches: ('taking' | 'seeking' | 'done')[] = [];
    const flush = () => {
      for (const token of macros.expand(waiting)) output.push(token);
      waiting = [];
    };
    for (const line of file.lines) {
      spent.read += line.length;
      if (spent.read > MAX_TOKENS) {
        throw new InputError(
          'The code is too large: with its headers it has over 3 million tokens.',
        );
      }
      const isActive = (branches.at(-1) ?? 'taking') === 'taking';
      if (line[0].text !== '#') {
        if (isActive) for (const token of line) waiting.push(token);
        continue;
      }
      const directive = line[1]?.text ?? '';
      const rest = line.slice(2);
      const test = () => {
        if (!directive.endsWith('def')) return directive === 'else' || holds(rest, macros);
        return macros.has(rest[0]?.text) !== directive.endsWith('ndef');
      };
      if (/^if(n?def)?$/.test(directive)) {
        branches.push(isActive ? (test() ? 'taking' : 'seeking') : 'done');
      } else if (/^el(se|if(n?def)?)$/.test(directive)) {
        const state = branches.pop();
        if (state) branches.push(state === 'seeking' ? (test() ? 'taking' : state) : 'done');
      } else if (directive === 'endif') branches.pop();
      else if (isActive && directive !== 'pragma') {
        flush();
        if (directive === 'define') macros.define(rest);
        if (directive === 'undef') macros.undefine(rest[0]?.text);
        const header = includedFile(line, file, files);
        if (header) read(header);
      } else if (isActive && rest[0]?.text === 'omp') {
        // Kept as a call, since the statement after it runs on several threads.
        const name = rest[1]?.text === 'parallel' ? '__omp_parallel' : '__omp_serial';
        if (/^(parallel|critical|single|master)$/.test(rest[1]?.text)) {
          waiting.push({ text: `if (${name}())`, line: line[0].line, spaced: true });
        }
      }
    }
    flush();
    const gaps = [...file.gaps];
    const text = textOf(repair(output, gaps));
    result.push({ file: file.name, text, gaps: gaps.sort((a, b) => a - b) });
  }

  read(root);
  return result;
}
