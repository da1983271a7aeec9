import { isWord, type Token, type Tokenized, type TokenLine } from './tokens.ts';

const KEYWORD =
  /^(auto|bool|break|case|catch|char|class|const|constexpr|continue|default|delete|do|double|else|enum|explicit|extern|final|float|for|friend|goto|if|inline|int|long|mutable|namespace|new|noexcept|operator|override|private|protected|public|register|return|short|signed|sizeof|static|struct|switch|template|throw|try|typedef|typename|uint|union|unsigned|using|virtual|void|volatile|while)$/;
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;

/** The most ordinary words in a row: a declaration has two, a sentence more. */
function longestPhrase(line: TokenLine): number {
  let longest = 0;
  let run = 0;
  for (const token of line) {
    if (!isWord(token)) run = 0;
    else if (PLAIN_WORD.test(token.text) && !KEYWORD.test(token.text)) run++;
    longest = Math.max(longest, run);
  }
  return longest;
}

function isProse(line: TokenLine, next: TokenLine | undefined, isOutermost: boolean): boolean {
  const last = line[line.length - 1];
  const phrase = longestPhrase(line);
  if (/^[;{}]$/.test(last.text)) return phrase >= 5;
  if (phrase >= 3) return true;
  if (!isOutermost) return /^\[(skip|snip|\.\.\.)\]$/i.test(line.map(({ text }) => text).join(''));
  if (/^[.?!]$/.test(last.text) || /^[[`*>$-]/.test(line[0].text)) return true;
  if (line.some(({ text }) => /^(error|warning)$/.test(text)) && phrase > 1) return true;
  if (KEYWORD.test(line[0].text) || line.some(({ text }) => /^[;{}(=<]$|^__/.test(text))) {
    return false;
  }
  if (line.length === 2 && last.text === ',' && !PLAIN_WORD.test(line[0].text)) return false;
  // A return type on a line of its own is followed at once by the function's name.
  const leadsIn = next?.[0].line === last.line + 1 && /^(\(|::|<)$/.test(next[1]?.text ?? '');
  return !(leadsIn && (isWord(last) || last.text === '*'));
}

/** Drops the sentences around and between code, which would derail the parser. */
export function withoutProse({ lines, gaps }: Tokenized): Tokenized {
  const kept: TokenLine[] = [];
  const allGaps = [...gaps];
  let depth = 0;
  let previous: Token | undefined;
  lines.forEach((line, index) => {
    if (line[0].text === '#') {
      kept.push(line);
      return;
    }
    const isBetweenStatements = !previous || /^([;{}]|\.\.\.)$/.test(previous.text);
    if (isBetweenStatements && isProse(line, lines[index + 1], depth === 0)) {
      allGaps.push(line[0].line);
      return;
    }
    for (const { text } of line) {
      if (text === '{' || text === '(') depth++;
      if (text === '}' || text === ')') depth = Math.max(depth - 1, 0);
    }
    previous = line[line.length - 1];
    kept.push(line);
  });
  return { lines: kept, gaps: allGaps };
}
