import { foldIntegers } from './integer-operators.ts';
import type { Macros } from './macros.ts';
import type { Token } from './tokens.ts';

const LEVELS = ['||', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'].map(
  (level) => level.split(' '),
);
const MAX_TOKENS = 500;

/** The value of an `#if`. As for a compiler, a name that isn't defined is 0. */
export function holds(tokens: readonly Token[], macros: Macros): boolean {
  const resolved = tokens.map((token, index) => {
    const asker = tokens[index - (tokens[index - 1]?.text === '(' ? 2 : 1)];
    if (asker?.text !== 'defined' || !/^\w/.test(token.text)) return token;
    return { ...token, text: macros.has(token.text) ? '1' : '0' };
  });
  const text = macros
    .expand(resolved.filter((token) => token.text !== 'defined'))
    .map((token) => (token.spaced ? ' ' : '') + token.text)
    .join('');
  const words = text.match(/\w+|\|\||&&|[=!<>]=|<<|>>|\S/g)?.slice(0, MAX_TOKENS) ?? [];

  function operand(): number {
    const word = words.shift() ?? '0';
    if (word === '!') return Number(!operand());
    if (word === '-') return -operand();
    if (word !== '(') return word === 'true' ? 1 : Number(word.replace(/[uUlL]+$/, '')) || 0;
    const value = binary(0);
    words.shift();
    return value;
  }

  function binary(level: number): number {
    if (level === LEVELS.length) return operand();
    let value = binary(level + 1);
    while (LEVELS[level].includes(words[0])) {
      value = foldIntegers(words.shift() as string, value, binary(level + 1)) ?? 0;
    }
    return value;
  }

  return binary(0) !== 0;
}
