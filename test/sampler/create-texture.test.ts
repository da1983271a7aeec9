import { expect, test } from 'vitest';
import { CudaError, createTexture, setupError } from '../../src/sampler/index.ts';

const FLOATS = { type: 'float32', size: [2], data: new Float32Array(2) };
const BYTES = { type: 'uint8', size: [2], data: new Uint8Array(2) };
const INTS = { type: 'int32', size: [2], data: new Int32Array(2) };

test('fields that are left out are those of a zeroed descriptor, and texels are not copied', () => {
  const texture = createTexture({ ...FLOATS, addressMode: ['border'] });
  expect(texture).toEqual({
    ...FLOATS,
    channels: 1,
    resource: 'array',
    layers: 1,
    levels: 1,
    addressMode: ['border', 'wrap', 'wrap'],
    filterMode: 'point',
    mipmapFilterMode: 'point',
    normalizedCoords: false,
    readMode: 'elementType',
    borderColor: [0, 0, 0, 0],
  });
  expect(texture.data).toBe(FLOATS.data);
});

test("layers and levels imply their resource, and a canvas's bytes are uint8", () => {
  expect(createTexture({ ...BYTES, size: [1], layers: 2 }).resource).toBe('layered');
  expect(createTexture({ ...BYTES, levels: 2, data: new Uint8ClampedArray(3) }).resource).toBe(
    'mipmapped',
  );
});

test.each([
  ['InvalidFilterSetting', { ...BYTES, filterMode: 'linear' }],
  ['InvalidFilterSetting', { ...BYTES, filterMode: 'linear', resource: 'linear' }],
  ['InvalidFilterSetting', { ...INTS, filterMode: 'linear', readMode: 'normalizedFloat' }],
  ['InvalidNormSetting', { ...INTS, readMode: 'normalizedFloat' }],
  ['InvalidNormSetting', { ...FLOATS, filterMode: 'linear', readMode: 'normalizedFloat' }],
  ['InvalidChannelDescriptor', { ...FLOATS, channels: 3 }],
  ['InvalidChannelDescriptor', { ...FLOATS, type: 'float64' }],
  ['InvalidValue', { ...FLOATS, size: [0] }],
  ['InvalidValue', { ...FLOATS, size: [1.5] }],
  ['InvalidValue', { ...FLOATS, size: [3] }],
  ['InvalidValue', { ...FLOATS, size: [2, 1, 1, 1] }],
  ['InvalidValue', { ...FLOATS, size: [2, 1], resource: 'linear' }],
  ['InvalidValue', { ...FLOATS, levels: 3 }],
  ['InvalidValue', { ...FLOATS, data: [0, 0] }],
  ['InvalidValue', { ...FLOATS, data: undefined }],
  ['InvalidValue', { ...FLOATS, data: INTS.data }],
  ['InvalidValue', { ...FLOATS, addressMode: 'clamp' }],
  ['InvalidValue', { ...FLOATS, addressMode: ['clamp', 1] }],
  ['InvalidValue', { ...FLOATS, filterMode: 'nearest' }],
])('throws %s: %#', (name, descriptor) => {
  expect(() => createTexture(descriptor)).toThrow(CudaError);
  expect(() => createTexture(descriptor)).toThrow(
    expect.objectContaining({ name: `cudaError${name}` }),
  );
});

test.each([
  ['linear', [2 ** 30], 1],
  ['array', [131072], 1],
  ['array', [131072, 65536], 1],
  ['pitch2D', [131072, 65000], 1],
  ['array', [16384, 16384, 16384], 1],
  ['array', [8192, 8192, 32768], 1],
  ['layered', [32768, 32768], 2048],
  ['mipmapped', [32768, 32768], 1],
])('%s of %j and %i layers is as large as fits', (resource, size, layers) => {
  const setup = { ...createTexture(FLOATS), resource, size, layers };
  expect(setupError(setup)).toBeNull();
  expect(setupError({ ...setup, layers: layers + 1 }).name).toBe('cudaErrorInvalidValue');
  for (const [axis, length] of size.entries()) {
    expect(setupError({ ...setup, size: size.with(axis, length + 1) }).message).toContain('limit');
  }
});
