export interface Token {
  text: string;
  line: number;
  /** Whether white space came before it. */
  spaced: boolean;
}

/** A line as the preprocessor sees it: a directive runs on over its backslashes. */
export type TokenLine = Token[];

export interface Tokenized {
  lines: TokenLine[];
  /** Lines where the author says that code was left out. */
  gaps: number[];
}

const TOKEN =
  /[ \t]+|\n|[A-Za-z_$][\w$]*|\\[ \t]*\n|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\.?\d(?:[eEpP][+-]|'\w|[\w.])*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){1,4}'|\.{3,}|##|::|&&|\|\||[=!]=|[^\s]/gu;
const GAP_COMMENT = /\.\.\.|\b(omitted|snip|not shown|elsewhere)\b/i;

export const isWord = (token?: Token): boolean => /^[A-Za-z_$]/.test(token?.text ?? '');

export function tokenize(text: string): Tokenized {
  const lines: TokenLine[] = [];
  const gaps: number[] = [];
  let current: TokenLine = [];
  let line = 1;
  let spaced = true;
  for (const piece of text.match(TOKEN) ?? []) {
    const first = piece[0];
    if (first === '\n') {
      if (current.length > 0) lines.push(current);
      current = [];
      line++;
    } else if (piece.length > 1 && (first === '/' || first === '\\')) {
      if (GAP_COMMENT.test(piece)) gaps.push(line);
      line += piece.split('\n').length - 1;
    } else if (first !== ' ' && first !== '\t') {
      current.push({ text: piece.startsWith('...') ? '...' : piece, line, spaced });
      spaced = false;
      continue;
    }
    spaced = true;
  }
  if (current.length > 0) lines.push(current);
  return { lines, gaps };
}

/** Writes tokens out again, each on its own line number where the order allows. */
export function textOf(tokens: readonly Token[], firstLine = 1): string {
  let text = '';
  let line = firstLine;
  for (const token of tokens) {
    if (token.line > line) {
      text += '\n'.repeat(token.line - line);
      line = token.line;
    } else if (token.spaced) text += ' ';
    text += token.text;
  }
  return text;
}
