import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCode } from '../../src/cuda/report.ts';
import { findingsOf } from '../../src/rules/findings.ts';
import { decodeLink, encodeFragment } from '../../src/scene/link.ts';
import { codeOf } from './support.ts';

function fixture(name, form) {
  const folder = `test/fixtures/mistakes/${name}`;
  const files = readdirSync(`${folder}/${form}`).map((file) => [
    file,
    readFileSync(`${folder}/${form}/${file}`, 'utf8'),
  ]);
  return codeOf(
    Object.fromEntries(files),
    JSON.parse(readFileSync(`${folder}/case.json`, 'utf8')).toolkit,
  );
}

const problemsOf = (scene) =>
  findingsOf(scene)
    .filter(({ severity }) => severity !== 'note')
    .map(({ rule }) => rule);

test.each([
  ['colour-rotate', 'invalid-channel-descriptor'],
  ['gradient-energy', 'released-too-early'],
  ['height-map', 'linear-filter-on-integers'],
  ['rod-stencil', 'modes-on-linear-memory'],
  ['signal-readback', 'fetch-misses-storage'],
  ['sinogram-stack', 'size-limit'],
  ['torus-shift', 'wrap-needs-normalized-coords'],
  ['travel-times', 'reference-removed'],
  ['two-units', 'reference-per-file'],
  ['warp-driver', 'pitch-not-aligned'],
])('%s opens with its mistake, and without once it is mended', async (name, rule) => {
  expect(problemsOf((await openCode(fixture(name, 'bad'))).scene)).toEqual([rule]);
  expect(problemsOf((await openCode(fixture(name, 'good'))).scene)).toEqual([]);
});

const HELPER = `cudaTextureObject_t make(cudaChannelFormatDesc format, int w, int h) {
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  cudaResourceDesc resource = {};
  resource.res.array.array = array;
  cudaTextureDesc modes = {};
  modes.addressMode[0] = cudaAddressModeBorder;
  modes.borderColor[1] = 0.5f;
  cudaTextureObject_t made;
  cudaCreateTextureObject(&made, &resource, &modes, NULL);
  return made;
}
void load(int rows) {
  photo = make(cudaCreateChannelDesc<uchar4>(), 40, 30);
  depth = make(cudaCreateChannelDescHalf(), 20, rows);
}`;

test("textures get their callers' names, share their helper's sampler, and keep default modes", async () => {
  const { scene, assumptions } = await openCode(codeOf(HELPER));
  expect(scene.textures).toMatchObject([
    { name: 'photo', type: 'uint8', channels: 4, size: [40, 30], samplerId: 0 },
    { name: 'depth', type: 'float16', channels: 1, size: [20, 64], samplerId: 0 },
  ]);
  expect(scene.samplers).toMatchObject([
    { addressMode: ['border', null, null], borderColor: [0, 0.5, 0, 0] },
  ]);
  expect(assumptions).toContain('depth was given a size of 20 × 64.');
  expect(decodeLink(`#${encodeFragment(scene)}`).code.files[0].text).toBe(HELPER);
});

test('a slip between bytes and texels survives an unknown size', async () => {
  const source = `texture<float> t;
void f(int n) { float* p; cudaMalloc(&p, n * sizeof(float)); cudaBindTexture(0, t, p, n); }`;
  expect(problemsOf((await openCode(codeOf(source))).scene)).toEqual(['size-as-count']);
});

test('a size that the playground cannot hold is cut, and that is said', async () => {
  expect((await openCode(fixture('genome-index', 'bad'))).assumptions.join()).toContain(
    "can't hold 400000000",
  );
});

test('code without a texture has nothing to open', async () => {
  await expect(openCode(codeOf('int main() {}'))).rejects.toThrow('nothing to open');
});
