import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { answerOf } from '../../src/export/answer.ts';
import { figureOf } from '../../src/export/figure/figure.ts';
import { svgOf } from '../../src/export/figure/svg.ts';
import { csvOf, npyOf } from '../../src/export/value-files.ts';
import { sampledValues } from '../../src/export/values.ts';
import { fileFromBlob } from '../../src/files/bytes/source.ts';
import { readUpload } from '../../src/files/read-upload.ts';
import { RULES } from '../../src/rules/all-rules.ts';
import { exampleScene } from '../../src/rules/show-finding.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { decodeLink } from '../../src/scene/link.ts';
import { fetched } from '../rules/support.ts';
import { texelsOf } from './scenes.ts';

const svgText = async (scene) => svgOf(await figureOf(scene, texelsOf, null));
const textsOf = (svg) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), (match) => match[1]);
const answer = (scene) => answerOf(scene, texelsOf, null, 'https://example.org/a (b)/');

const numbered = (more = {}) =>
  buildScene([
    {
      size: [4, 4],
      pattern: 'index',
      sampler: { filterMode: 'linear' },
      view: { probe: [1.25, 1, 0] },
      ...more,
    },
  ]);

test('a figure has rulers, texel values, the weights, the result, a legend and the settings', async () => {
  const svg = await svgText(numbered());
  const texts = textsOf(svg);
  expect(svg).toMatch(/^<svg [^>]*width="690"/);
  for (const text of ['-2', '32', '32/256', '96/256', '= 5.75', 'probe'])
    expect(texts).toContain(text);
  expect(texts.join(' ')).toContain('filterMode linear');
});

test("a figure's pixels are the fetched values", async () => {
  const svg = await svgText(numbered({ sampler: {} }));
  const { width, height, data } = decode(Buffer.from(/base64,([^"]*)/.exec(svg)[1], 'base64'));
  const greyAt = (across, down) =>
    data[4 * (Math.floor(down * height) * width + Math.floor(across * width))];
  // The view spans -2 to 6: these are texels (0, 0), (1, 2) and (3, 3), which hold 0, 21 and 33.
  expect([greyAt(0.31, 0.31), greyAt(0.44, 0.56), greyAt(0.99, 0.99)]).toEqual([0, 162, 255]);
});

test.each([
  [{ mode: 'allModes' }, 8, 'border · linear'],
  [{ beside: [1, 2] }, 3, '3 textures side by side'],
  [{ selected: 1 }, 1, 'Error: every value comes back halved. Fix: set addressMode[1] to clamp.'],
  [{ selected: 2, mode: 'slices' }, 1, '31'],
])('the view %o has %i pictures', async (view, count, text) => {
  const scene = firstScene();
  Object.assign(scene.view, view);
  const svg = await svgText(scene);
  expect(svg.match(/<image (?![^>]*width="110")/g)).toHaveLength(count);
  expect(textsOf(svg)).toContain(text);
});

test("every rule's example has a figure and an answer that give its fix", async () => {
  for (const rule of RULES) {
    const scene = exampleScene(rule);
    const figure = await figureOf(scene, texelsOf, null);
    const texts = figure.layers.flatMap(({ shapes }) => shapes.map(({ text }) => text ?? ''));
    expect(JSON.stringify(figure.layers.map(({ x, y }) => [x, y]))).not.toContain('null');
    expect(texts.join(' '), rule.id).not.toMatch(/NaN|(?<!is )undefined/);
    expect(await answer(scene), rule.id).toMatch(/^### Warnings\n\n\*\*tex: .*\n\nFix: /);
  }
});

test('an answer has the fix as a diff, the arithmetic, the code, and a link to the same scene', async () => {
  const scene = firstScene();
  const text = await answer(scene);
  expect(text).toContain(
    '```diff\n- texDesc.addressMode[1] = cudaAddressModeBorder;\n+ texDesc.addressMode[1] = cudaAddressModeClamp;\n```',
  );
  expect(text).toContain('| [0,2] | 30 | 90 | 200 | 255 | 132 |');
  expect(text).toContain('(47 × 226 + 132 × 30 + 20 × 226 + 57 × 30) / 256 ≈ 81.2969');
  expect(text).toContain('cudaCreateTextureObject(&image');
  const [, link] = /\]\((https:\/\/example.org\/a%20%28b%29\/#[^\s)]+)\)\n$/.exec(text);
  expect(decodeLink(link)).toEqual(scene);
});

test('a name stays text in a figure and in an answer', async () => {
  const scene = numbered({ name: '<b>*/ `x`\n# [a](b) @c \0\ud800&' });
  expect(await svgText(scene)).toContain('<title>&#60;b&#62;*/ `x` # [a](b) @c   &#38;: 4 × 4');
  expect(await answer(scene)).toContain('**&lt;b&gt;\\*\\/ \\`x\\` \\# \\[a\\]\\(b\\) \\@c ');
});

test("a kernel's backticks can't end the code block", async () => {
  const scene = numbered();
  scene.kernel.source = '/*\n````\n*/ return 1;';
  expect(await answer(scene)).toMatch(/\n`{5}cpp\n.*\n`{5}\n/s);
});

test.each([
  [{}, 'x,y,value', [256, 256]],
  [{ size: [5], type: 'int8', channels: 2, sampler: {} }, 'x,value.x,value.y', [2, 1024]],
  [{ size: [4, 4, 3], binding: { storage: 'layered' } }, 'x,y,layer,value', [256, 256]],
])('the CSV of %o gives each fetch, and the .npy the same values', async (more, header, size) => {
  const scene = numbered(more);
  const grid = await sampledValues(scene, texelsOf, null);
  const [head, ...lines] = (await csvOf(grid).text()).trimEnd().split('\n');
  const { block } = await readUpload([fileFromBlob(npyOf(grid), 'values.npy')]);
  expect(head).toBe(header);
  expect(block.data).toHaveLength(size[0] * size[1]);
  expect(lines).toHaveLength(block.data.length / grid.channels);
  for (let sample = 0; sample < lines.length; sample += Math.ceil(lines.length / 29)) {
    const cells = lines[sample].split(',').map(Math.fround);
    const values = cells.slice(-grid.channels);
    expect(values).toEqual(fetched(scene, ...cells.slice(0, -grid.channels)));
    expect([...block.data.subarray(sample * grid.channels, (sample + 1) * grid.channels)]).toEqual(
      values,
    );
  }
});

test('a setup that fails has no values', async () => {
  await expect(sampledValues(numbered({ type: 'uint8' }), texelsOf, null)).rejects.toThrow(
    /no values.*cudaErrorInvalidFilterSetting/,
  );
});
