/** What word processors and forums put in place of the characters that were typed. */
const RETYPED: readonly [RegExp, string][] = [
  [/\r\n?/g, '\n'],
  [/[\uFEFF\u200B\u200C\u2060\u00AD]/g, ''],
  [/[\u00A0\u2000-\u200A\u202F\u3000\f\v]/g, ' '],
  [/[“”„]/g, '"'],
  [/[‘’]/g, "'"],
  [/[−–]/g, '-'],
  [/…/g, '...'],
];

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"' };
const FENCE = /^ {0,3}(?:```+|~~~(?= ?\w*$)|\[\/?code[^\]]*\])\s*([\w+-]*)\s*$/i;
const OTHER_LANGUAGE = /^(bash|sh|shell|console|log|cmake|make|makefile|ptx|json|diff|output)$/i;

/** The code in a paste, with every line still at its own number. */
export function cleanText(pasted: string): string {
  let text = RETYPED.reduce((result, [from, to]) => result.replace(from, to), pasted);
  if (!text.includes('<')) text = text.replace(/&(lt|gt|amp|quot);/g, (_, name) => ENTITIES[name]);
  const split = text.split('\n');
  const lines = withoutMargin(withoutMargin(split, /^\s*>+ ?/), /^\s*\d+(?:[:.|]|\s|$)/);
  return insideFences(lines).join('\n');
}

/** Strips quote marks or line numbers, if nearly every line has them. */
function withoutMargin(lines: string[], margin: RegExp): string[] {
  const filled = lines.filter((line) => line.trim());
  const marked = filled.filter((line) => margin.test(line));
  const isMargin = marked.length >= 0.9 * filled.length && /[;{]/.test(marked.join(''));
  return isMargin ? lines.map((line) => line.replace(margin, '')) : lines;
}

function insideFences(lines: string[]): string[] {
  let state: 'outside' | 'code' | 'other' = 'outside';
  let inComment = false;
  const fences = new Set<number>();
  const kept = lines.map((line, index) => {
    const fence = inComment ? null : FENCE.exec(line);
    if (fence) {
      fences.add(index);
      if (state !== 'outside') state = 'outside';
      else state = OTHER_LANGUAGE.test(fence[1]) ? 'other' : 'code';
      return '';
    }
    if (/^\s*\/\*/.test(line)) inComment = true;
    if (line.includes('*/')) inComment = false;
    return state === 'code' ? line : '';
  });
  // A lone fence may be the closing one of a paste that missed the opening.
  return fences.size > 1 ? kept : lines.map((line, index) => (fences.has(index) ? '' : line));
}
