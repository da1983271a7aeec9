import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  ...readdirSync('.').filter((name) => name.endsWith('.md')),
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const FENCED = /^ *```(\w*)\n(.*?)^ *```$/gms;

/** A page's text, its text without the examples, and its fenced examples in a language. */
export function manualPage(path) {
  const text = readFileSync(path, 'utf8');
  const blocks = [...text.matchAll(FENCED)];
  return {
    text,
    prose: text.replace(FENCED, ''),
    examples(language) {
      const found = blocks.filter((block) => block[1] === language).map((block) => block[2]);
      if (found.length === 0) throw new Error(`${path} has no ${language} example`);
      return found;
    },
  };
}
