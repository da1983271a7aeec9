import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCode, openCode } from '../../src/cuda/report.ts';
import { InputError } from '../../src/sampler/input-error.ts';
import { styleCases } from './style-cases.ts';
import { codeOf } from './support.ts';

const ROOT = 'test/fixtures/styles';
const PROGRAMS = readdirSync(ROOT)
  .flatMap((name) =>
    name.endsWith('.txt') ? styleCases(readFileSync(`${ROOT}/${name}`, 'utf8')) : [],
  )
  .map(({ bad }) => Object.values(bad).join('\n'));
const PIECES = [
  ...'{}()<>[];,.*&#"\'\\\n',
  '...',
  '/*',
  '<<<',
  '0',
  '-1',
  '1e99',
  'struct',
  'constructor',
  '__proto__',
];

async function expectAnEnd(text) {
  const report = await checkCode(codeOf(text)).catch((error) => {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^[^\n]+$/);
  });
  if (report?.assumptions) expect((await openCode(codeOf(text))).scene.textures).not.toEqual([]);
  const lines = text.split(/\r\n?|\n/).length;
  expect(report?.findings.filter(({ line }) => !(line >= 1 && line <= lines)) ?? []).toEqual([]);
}

test('a mangled program ends in findings or a clear message', async () => {
  const insertion = fc.oneof(
    fc.constantFrom('', ...PIECES),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 3, 12, 80, 2000), insertion);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...PROGRAMS),
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      (program, edits) =>
        expectAnEnd(
          edits.reduce((text, [place, length, inserted]) => {
            const at = place % (text.length + 1);
            return text.slice(0, at) + inserted + text.slice(at + length);
          }, program),
        ),
    ),
    { seed: 5, numRuns: 200 },
  );
});

const USE = 'cudaFreeArray(a);';
const chain = (count, link) => Array.from({ length: count }, (_, index) => link(index)).join('\n');

test.each([
  [
    'recursion',
    `void f(int n) { ${USE} g(n + 1); } void g(int n) { f(n); f(n); } int main() { f(0); }`,
  ],
  [
    'a doubling call tree',
    `${chain(40, (i) => `void f${i}() { f${i + 1}(); f${i + 1}(); }`)} void f40() { ${USE} }`,
  ],
  ['endless loops', `int main() { ${'for (;;) '.repeat(30)} ${USE} }`],
  ['deep brackets', `int main() { ${USE} int x = ${'('.repeat(5000)}1${')'.repeat(5000)}; }`],
  ['deep blocks', `int main() { ${'if (x) {'.repeat(3000)} ${USE} }`],
  ['a long sum', `int main() { ${USE} int x = ${'y + '.repeat(10_000)}1; }`],
  ['a growing polynomial', `int main() { ${USE} ${'x = x * x + y; '.repeat(200)} }`],
  ['a class that holds itself', `struct A : A { A a, b; }; int main() { A a; A b = a; ${USE} }`],
  [
    'a growing template',
    `template <class T> struct A { typedef typename A<A<T>>::t t; t v; }; int main() { A<int> a; ${USE} }`,
  ],
  ['macros that name each other', `#define A B A\n#define B(x) A x\nint main() { A(A); ${USE} }`],
  [
    'a long chain of macros',
    `${chain(3000, (i) => `#define M${i} M${i + 1} `)}\nint main() { M0; ${USE} }`,
  ],
  ['deep namespaces', `namespace ${'a::'.repeat(9000)}b { int x; } int main() { y = 1; ${USE} }`],
])('%s is bounded', (_, text) => expectAnEnd(text));
