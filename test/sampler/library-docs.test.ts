import { expect, test } from 'vitest';
import * as library from '../../src/sampler/index.ts';
import { manualPage } from '../support/manual.ts';

test('each example in docs/library.md gives the value in its comment', () => {
  const page = manualPage('docs/library.md');
  const code = page
    .examples('js')
    .join('')
    .replace(/^import .*/gm, '')
    .replace(/^(.*); \/\/ → (.*)/gm, 'expect($1).toEqual($2);');
  expect.assertions(page.text.split('// →').length - 1);
  new Function('expect', ...Object.keys(library), code)(expect, ...Object.values(library));
});
