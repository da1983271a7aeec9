import { isWord, type Token } from './tokens.ts';

/** Stands where the author wrote `...` for a value. */
export const ELIDED = '__elided';

const DECLARATION_START =
  /^(void|int|float|double|bool|char|unsigned|static|inline|const|constexpr|template|class|struct|namespace|typedef|extern|explicit|virtual|__\w+__)$/;
const isCapitals = (token: Token): boolean => /^[A-Z][A-Z\d]*(_[A-Z\d_]*|[A-Z]+)$/.test(token.text);

/** A macro from a header that wasn't pasted, as in `DLL_EXPORT void f()`. */
function isDecoration(tokens: readonly Token[], index: number): boolean {
  const [token, next, third] = [tokens[index], tokens[index + 1], tokens[index + 2]];
  if (!isWord(next) || !isCapitals(token)) return false;
  if (next.text === 'const') return false;
  if (/^(class|struct)$/.test(tokens[index - 1]?.text ?? '')) return /^[{:]$/.test(third?.text);
  return DECLARATION_START.test(next.text) || isWord(third) || /^[*&]$/.test(third?.text);
}

/** Rewrites what people paste, and the grammar lacks, as what it has. Adds to `gaps`. */
export function repair(tokens: readonly Token[], gaps: number[]): Token[] {
  const result: Token[] = [];
  const open: string[] = [];
  tokens.forEach((token, index) => {
    const previous = result[result.length - 1]?.text ?? ';';
    const next = tokens[index + 1];
    const { text } = token;
    if (text === '...') {
      const isAlone = tokens[index - 1]?.line !== token.line && next?.line !== token.line;
      if (/^[;{}:]$/.test(previous) || (isAlone && open.at(-1) !== '(')) gaps.push(token.line);
      else if (/^[(,=<[*+]$|^return$/.test(previous)) result.push({ ...token, text: ELIDED });
      else result.push(token);
      return;
    }
    if (isDecoration(tokens, index)) return;
    // `.field{1}` among designated initializers.
    if (text === '{' && result.at(-2)?.text === '.' && /^[{,]$/.test(result.at(-3)?.text ?? '')) {
      result.push({ ...token, text: '=' });
    }
    if (text === '{' || text === '(') open.push(text);
    if (text === ')' && open.at(-1) === '(') open.pop();
    if (text === '}') {
      while (open.at(-1) === '(') open.pop();
      if (!open.pop()) {
        gaps.push(token.line);
        return;
      }
    }
    result.push(token);
  });
  const line = tokens.at(-1)?.line ?? 1;
  if (open.length > 0) gaps.push(line);
  // A paste that was cut off: without its last braces the parser gives up on the whole function.
  for (const bracket of open.reverse()) {
    result.push({ text: bracket === '{' ? ';}' : ')', line, spaced: true });
  }
  return result;
}
