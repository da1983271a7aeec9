import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkCode } from '../../src/cuda/report.ts';
import { codeOf, findingsIn, problemsIn, summary } from './support.ts';

const TORUS = readFileSync('test/fixtures/mistakes/torus-shift/bad/torus.cu', 'utf8');
const wrapAt = (line) => [`wrap-needs-normalized-coords:${line}`];
const eachLine = (change) => TORUS.split('\n').map(change).join('\n');
const INTRO = "Hello,\nI can't get wrap to work (it clamps), and I don't see why.\nMy code:\n";

describe('text as people save and paste it', () => {
  test.each([
    ['a byte order mark', `\uFEFF${TORUS}`, 21],
    ['CRLF', TORUS.replaceAll('\n', '\r\n'), 21],
    ['CR', TORUS.replaceAll('\n', '\r'), 21],
    ['non-breaking spaces', TORUS.replaceAll(' ', '\u00A0'), 21],
    ['smart quotes', TORUS.replace('"C"', '“C”'), 21],
    [
      'HTML entities',
      TORUS.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
      21,
    ],
    ['quote marks', eachLine((line) => `> ${line}`), 21],
    ['line numbers', eachLine((line, index) => `${index + 1}  ${line}`), 21],
    ['blank lines between all lines', TORUS.replaceAll('\n', '\n\n'), 41],
    ['prose', `${INTRO}${TORUS}Any ideas? Thanks!\nSam`, 24],
    [
      'fences',
      `${INTRO}\`\`\`cuda\n${TORUS}\`\`\`\nI also tried cudaBindTexture(0, t, p);\n\`\`\`sh\nnvcc *.cu {\n\`\`\``,
      25,
    ],
    ['forum tags', `[code]\n${TORUS}[/code]\nThanks`, 22],
    ['a cut-off end', TORUS.slice(0, TORUS.indexOf('dim3(16')), 21],
    ['a cut-off start', TORUS.slice(TORUS.indexOf('  cudaResourceDesc')), 11],
    ['dots for arguments', TORUS.replace('(d_out, field, dx, dy)', '(…, field, ...)'), 21],
    ['an unknown decoration', TORUS.replace('extern "C" void', 'MY_API void'), 21],
  ])('%s', async (_, text, line) => {
    expect(summary(await problemsIn(text))).toEqual(wrapAt(line));
  });

  test.each(['...', '// ...', '/* rest omitted */'])(
    'a gap, written %s, may hold the missing line',
    async (gap) => {
      expect(await problemsIn(TORUS.replace('sampler.normalizedCoords = false;', gap))).toEqual([]);
    },
  );

  test.each([
    ['nothing', '', /no C\+\+ statement/],
    ['prose alone', 'my texture gives zeros, please help', /no C\+\+ statement/],
    ['UTF-16', Buffer.from(TORUS, 'utf16le').toString(), /UTF-16/],
    ['too much', 'int a;'.repeat(700_000), /too large/],
    [
      'a macro bomb',
      `#define A(x) x x x x x x x x\nint a = ${'A('.repeat(12)}1${')'.repeat(12)};`,
      /macros expand/,
    ],
  ])('%s is refused with its cause', async (_, text, message) => {
    await expect(findingsIn(text)).rejects.toThrow(message);
  });
});

describe('the preprocessor', () => {
  const widthOf = async (before, width, cuda?) => {
    const source = `${before}\nvoid f(cudaArray_t a, cudaChannelFormatDesc d) { cudaMallocArray(&a, &d, ${width}); }`;
    return (await checkCode(codeOf(source, cuda))).textures[0].description.split(' of ').at(-1);
  };

  test.each([
    ['#define N 3\n#define TWICE(x) ((x) * 2)', 'TWICE(TWICE(N))', '12'],
    ['#define JOIN(a, b) a##b\nconst int n1 = 7;', 'JOIN(n, 1)', '7'],
    ['#define FIRST(a, ...) a\n#define ALL(...) FIRST(__VA_ARGS__)', 'ALL(5, 6)', '5'],
    ['#define N 1\n#undef N\n#define N \\\n 2', 'N', '2'],
    [
      '#if defined(X) || 2 * 3 < 6\n#define N 1\n#elif !defined X && (1 << 3) == 8\n#define N 2\n#else\n#define N 3\n#endif',
      'N',
      '2',
    ],
    ['#if 0\n#if 1\n#define N 1\n#endif\n#else\n#define N 4\n#endif', 'N', '4'],
    ['#define N N', 'N', 'N'],
    [
      'typedef unsigned short T; using U = T; struct P { U a, b; };',
      'sizeof(P) + 0x10 + 010',
      '28',
    ],
  ])('%j makes %s %s', async (before, width, expected) => {
    expect(await widthOf(before, width)).toBe(expected);
  });

  test('knows the toolkit', async () => {
    const choice = '#if CUDART_VERSION >= 11080\n#define N 1\n#else\n#define N 2\n#endif';
    expect([await widthOf(choice, 'N', '11.8'), await widthOf(choice, 'N', '11.7')]).toEqual([
      '1',
      '2',
    ]);
  });

  test('turns on a switch that all texture code is behind, and reports the branch that it skips', async () => {
    expect(summary(await problemsIn(`#ifdef USE_GPU\n${TORUS}#endif`))).toEqual(wrapAt(22));
    expect(summary(await findingsIn(`int a;\n#if 0\n${TORUS}#endif`))).toEqual([
      'not-understood:9',
      'not-understood:29',
    ]);
  });

  test('survives headers that include each other', async () => {
    const files = { 'a.h': '#include "b.h"\nint a;', 'b.h': `#include "a.h"\n${TORUS}` };
    expect(summary(await problemsIn(files))).toEqual(wrapAt(22));
  });
});
