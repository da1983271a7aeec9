import { expect, test } from 'vitest';
import { loadParser } from '../../src/cuda/parser.ts';

test('parses a kernel launch', async () => {
  const parse = await loadParser();
  const tree = parse('void f() { k<<<1, 2>>>(t); }', (root) => root.toString());
  expect(tree).toContain('kernel_call_syntax');
  expect(tree).not.toContain('ERROR');
});
