import { describe, expect, test } from 'vitest';
import { openCode } from '../../src/cuda/report.ts';
import { findingsOf } from '../../src/rules/findings.ts';
import { applyFix } from '../../src/rules/fixes.ts';
import { codeOf, findingsIn, problemsIn, summary } from './support.ts';

describe('a reference in a header reads 0', () => {
  const header = { 'frames.cuh': '#pragma once\ntexture<float, cudaTextureType2D> previous;' };
  const bind = (more = '') => `#include "frames.cuh"
void attach(cudaPitchedPtr frame) {
  cudaBindTexture2D(0, previous, frame.ptr, frame.xsize, frame.ysize, frame.pitch);${more}
}`;
  const kernel = {
    'motion.cu':
      '#include "frames.cuh"\n__global__ void k(float* o) { *o = tex2D(previous, 1, 1); }',
  };

  test('when one file binds it and another fetches it', async () => {
    expect(summary(await problemsIn({ ...header, ...kernel, 'bind.cu': bind() }))).toEqual([
      'reference-per-file:3',
    ]);
  });

  test.each([{}, kernel])('when the kernels are loaded as PTX', async (source) => {
    const files = {
      ...header,
      ...source,
      'bind.cu': bind('\nCUmodule m; cuModuleLoad(&m, "motion.ptx");'),
    };
    expect(summary(await problemsIn(files))).toEqual(['module-has-own-reference:3']);
  });

  test("a copy without its line breaks and its case can't be read", async () => {
    const flattened = `no luck with this:\n// header ${header['frames.cuh']} ${bind()}`
      .replace(/(?<!:)\n/g, ' ')
      .toLowerCase();
    await expect(findingsIn(flattened)).rejects.toThrow(
      "can't be read: its code has lost its line breaks and its upper case",
    );
  });
});

describe('twelve references', () => {
  const twelve = (type) =>
    `texture<${type}, 2, cudaReadModeNormalizedFloat> ${[...'abcdefghijkl'].join(', ')};`;

  test('are fine, with one note about CUDA 12', async () => {
    expect(await findingsIn(twelve('uchar4'))).toMatchObject([
      { rule: 'reference-removed', severity: 'note' },
    ]);
    expect(await findingsIn(twelve('uchar4'), '11.8')).toEqual([]);
  });

  test("can't read float4 as normalized", async () => {
    expect(summary(await problemsIn(twelve('float4')))).toEqual(['normalized-read-of-wide-type:1']);
  });

  test('need nvcc', async () => {
    expect(summary(await problemsIn({ 'inputs.cpp': twelve('uchar4') }))).toEqual([
      'reference-in-host-file:1',
    ]);
  });
});

describe('binding in a helper', () => {
  const program = (parameters, target, calls) => `texture<float, 1> curve;
void prepare(${parameters}) {
  cudaMallocArray(&store, &curve.channelDesc, 16, 1);
  cudaBindTextureToArray(${target}, store);
  curve.addressMode[0] = curve.addressMode[1] = cudaAddressModeBorder;
  curve.filterMode = cudaFilterModeLinear;
}
__global__ void k(float* o) { *o = tex1D(curve, 2.5f); }
int main() {
  cudaArray* kept;
  // ...
${calls}
  k<<<1, 1>>>(result);
}`;
  const right = program('cudaArray*& store, texture<float, 1>& t', 't', 'prepare(kept, curve);');

  test('through a looked-up pointer has three mistakes', async () => {
    const calls =
      'textureReference* found;\ncudaGetTextureReference(&found, &curve);\nprepare(kept, &found);';
    expect(
      summary(await problemsIn(program('cudaArray* store, textureReference* t', '&t', calls))),
    ).toEqual([
      'handle-lost:3',
      'pointer-depth:4',
      'reference-pointer-is-const:13',
      'pointer-depth:14',
    ]);
  });

  test('by C++ reference works, with modes set after the bind', async () => {
    expect(await findingsIn(right, '11.8')).toEqual([]);
  });

  test('is ported without border on axis 1', async () => {
    const { scene } = await openCode(codeOf(right, '12.0'));
    applyFix(scene, 0, findingsOf(scene)[0].fix);
    expect(scene.textures[0].binding.api).toBe('object');
    expect(scene.samplers[0].addressMode.slice(0, 2)).toEqual(['border', 'clamp']);
    expect(findingsOf(scene)).toEqual([]);
  });
});

describe('the two levels of calls', () => {
  const lowLevel = (symbol) => `texture<float, 1> samples;
const textureReference* handle;
cudaGetTextureReference(&handle, ${symbol});
cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
cudaBindTexture(0, handle, memory, &format, 256);`;
  const highLevel = 'texture<float, 1> samples;\ncudaBindTexture(0, samples, memory, 256);';

  test('are both right, and equal', async () => {
    const textures = [];
    for (const source of [lowLevel('&samples'), highLevel]) {
      expect(await findingsIn(source, '11.8')).toEqual([]);
      textures.push((await openCode(codeOf(source))).scene.textures[0]);
    }
    const [low, high] = textures;
    expect(low).toEqual({ ...high, binding: { ...high.binding, api: 'lowLevel' } });
  });

  test('a name string no longer finds the reference', async () => {
    expect(summary(await problemsIn(lowLevel('“samples”')))).toEqual([
      'reference-looked-up-by-name:3',
    ]);
    expect(await problemsIn(lowLevel('"samples"'), '3.2')).toEqual([]);
  });

  test("the host compiler doesn't know texture<> at either level", async () => {
    expect(summary(await problemsIn({ 'image.cpp': lowLevel('&samples') }))).toEqual([
      'reference-in-host-file:1',
    ]);
  });
});

test('a right fragment that fails with "invalid texture reference" points at -arch, then at other files', async () => {
  const post = `On one of our machines the bind gives invalid texture reference. Why?
texture<float4, 3> wind;
void upload(float4* cells, cudaExtent size) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float4>();
  safeCall(cudaMalloc3DArray(&grid, &format, size));
  wind.normalized = 1;
  wind.filterMode = cudaFilterModeLinear;
  safeCall(cudaBindTextureToArray(wind, grid, format));
}`;
  const findings = await findingsIn(post, '3.2');
  expect(findings).toMatchObject([{ rule: 'quoted-error', severity: 'note', line: 1 }]);
  expect(findings[0].why).toMatch(/\(1\) [^(]*-arch.*\(2\) [^:]*(file|header)/);
});
