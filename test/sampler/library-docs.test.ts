import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/sampler/index.ts';

test('each example in docs/library.md gives the value in its comment', () => {
  const page = readFileSync('docs/library.md', 'utf8');
  const code = [...page.matchAll(/```js\n(.*?)```/gs)]
    .map(([, block]) => block)
    .join('')
    .replace(/^import .*/gm, '')
    .replace(/^(.*); \/\/ → (.*)/gm, 'expect($1).toEqual($2);');
  expect.assertions(page.split('// →').length - 1);
  new Function('expect', ...Object.keys(library), code)(expect, ...Object.values(library));
});
