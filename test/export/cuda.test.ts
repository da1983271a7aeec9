import { expect, test } from 'vitest';
import { checkCode } from '../../src/cuda/report.ts';
import { changesIn } from '../../src/export/cuda/changes.ts';
import { fileText } from '../../src/export/cuda/lines.ts';
import { listingOf } from '../../src/export/cuda/listing.ts';
import { RULES } from '../../src/rules/all-rules.ts';
import { exampleScene } from '../../src/rules/show-finding.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { HOSTILE_NAMES, sceneOf } from './scenes.ts';

const filesOf = (scene, dialect?) =>
  listingOf(scene, dialect).files.map((file) => ({ name: file.name, text: fileText(file) }));
const codeOf = (scene, dialect?) => filesOf(scene, dialect)[0].text;

/** The checker can't tell these from a listing: they lie in the build, the caller or a comment. */
const SHOWN = {
  'reference-in-host-file': /-c main\.cpp/,
  'wrong-architecture': /nvcc -arch=sm_8\d/,
  'host-pointer': /devPtr = \(void\*\)texels;/,
  'reference-border-colour': /A reference has no borderColor/,
};

test.each(RULES.filter(({ id }) => !SHOWN[id]))(
  'the code for the example of $id makes that mistake',
  async (rule) => {
    const scene = exampleScene(rule);
    const { cuda, arch } = scene.platform;
    const { findings } = await checkCode({ files: filesOf(scene), cuda, arch });
    expect(findings.map((finding) => finding.rule)).toContain(rule.id);
  },
);

test.each(Object.entries(SHOWN))('the code for the example of %s shows it', (id, mistake) => {
  const files = filesOf(exampleScene(RULES.find((rule) => rule.id === id)));
  expect(files.map(({ text }) => text).join('')).toMatch(mistake);
});

test('a reference in a header is shown as three files', () => {
  const binding = { api: 'highLevel', definedIn: 'header', fetchedIn: 'kernel' };
  const files = Object.fromEntries(
    filesOf(sceneOf([{ name: 'lut', binding }])).map(({ name, text }) => [name, text]),
  );
  expect(Object.keys(files).sort()).toEqual(['kernel.cu', 'lut.cuh', 'main.cu']);
  expect(files['lut.cuh']).toContain(
    'texture<float, cudaTextureType2D, cudaReadModeElementType> lut;',
  );
  expect(files['kernel.cu']).toMatch(/#include "lut.cuh".*tex2D\(lut, /s);
  expect(files['main.cu']).toMatch(/#include "lut.cuh".*cudaBindTextureToArray\(lut, /s);
});

test.each([
  ['object', /createTexture\(resDesc\)/g, /cudaFilterModeLinear/g],
  ['highLevel', /setModes\([ab]\)/g, /cudaFilterModeLinear/g],
  ['cupy', /= createTexture\(res_desc\)/g, /cudaFilterModeLinear/g],
])('with %s, one helper sets up the textures that share a sampler', (dialect, calls, mode) => {
  const scene = buildScene([
    { name: 'a', sampler: { filterMode: 'linear' } },
    { name: 'b', size: [4, 4, 4] },
  ]);
  scene.textures[1].samplerId = 0;
  expect(codeOf(scene, dialect).match(calls)).toHaveLength(2);
  expect(codeOf(scene, dialect).match(mode)).toHaveLength(1);
});

test('one build command for references with and without -rdc is pointed out', () => {
  const spread = (rdc) => ({
    name: rdc ? 'a' : 'b',
    binding: { api: 'highLevel', fetchedIn: 'kernel', rdc },
  });
  expect(listingOf(sceneOf([spread(true), spread(false)])).notes).toEqual([
    expect.stringMatching(/^b is built without -rdc=true/),
  ]);
});

test('a control changes only its own line', () => {
  const [before, after] = [firstScene(), firstScene()];
  after.samplers[2].filterMode = 'point';
  const sections = changesIn(listingOf(after).files[0], listingOf(before).files);
  const added = sections.flatMap(({ id, lines }) =>
    lines.filter(({ change }) => change === 'added').map(({ text }) => [id, text]),
  );
  expect(added).toEqual([['host 2', '  texDesc.filterMode = cudaFilterModePoint;']]);
});

test('names reach the code only as identifiers, which no macro, function or local has', () => {
  const scene = sceneOf([...HOSTILE_NAMES, 'index', 'array', 'NULL'].map((name) => ({ name })));
  const declared = [...codeOf(scene, 'highLevel').matchAll(/^texture<.*> (.*);$/gm)].map(
    (match) => match[1],
  );
  expect(declared).toEqual([
    'script_alert_1_script',
    'error',
    'tex_1_1',
    'a',
    'index_',
    'array_',
    'NULL_',
  ]);
  for (const dialect of ['object', 'cupy'])
    expect(codeOf(scene, dialect)).not.toMatch(/<script|\*\/|`|=1\+1/);
});

test("a kernel's fetches are spelled for each API, and its comments are left alone", () => {
  const source = '// tex2D(a, 0, 0) """\nreturn k * tex2D(a, x, y) + tex2D<float4>(a, y, x);';
  const kernel = { source, sliders: [{ name: 'k', value: 0.5 }, { name: '*/' }] };
  const scene = sceneOf([{ name: 'a', channels: 4 }, { name: 'b' }], { kernel });
  const objects = codeOf(scene);
  expect(objects).toContain('const float k = 0.5f;\n  // tex2D(a, 0, 0) """\n');
  expect(objects).toContain('k * tex2D<float4>(a, x, y) + tex2D<float4>(a, y, x);');
  expect(objects).toContain('operator op(float a, float4 b)');
  expect(objects.match(/^void \w+/gm)).toEqual(['void render', 'void sample_b']);
  expect(codeOf(scene, 'highLevel')).toContain('k * tex2D(a, x, y) + tex2D(a, y, x);');
  expect(codeOf(scene, 'cupy')).toContain('// tex2D(a, 0, 0) \\"""\n');
});

test('a fetch through a pointer hands the kernel its texture', () => {
  const source = 'float4 got[1];\ntex2D(&got[0], a, x, y);\nreturn got[0];';
  const scene = sceneOf([{ name: 'a', channels: 4 }], { kernel: { source } });
  expect(codeOf(scene)).toMatch(
    /pixel\([^)]*cudaTextureObject_t a\).*tex2D\(&got\[0\], a, x, y\);/s,
  );
  expect(codeOf(scene, 'highLevel')).toContain('got[0] = tex2D(a, x, y);');
  expect(codeOf(scene)).not.toContain('sample_a');
});

test('a vector that is made of one scalar gets its overload, which CUDA lacks', () => {
  const source = 'uchar2 c = make_uchar2(x, y);\nreturn make_float4(fmaxf(c.x, (y)));';
  expect(codeOf(sceneOf([], { kernel: { source } })).match(/inline \w+ make_.*/g)).toEqual([
    'inline float4 make_float4(float s) { return make_float4(s, s, s, s); }',
  ]);
});
