import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { csvOf, npyOf } from '../../src/export/value-files.ts';
import { readCoordinateList } from '../../src/files/coordinate-list.ts';
import { describeBlock, readStoredBlock } from '../../src/scene/block-source.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { decodeLink, linkTo } from '../../src/scene/link.ts';
import { readSceneFile, writeSceneFile } from '../../src/scene/scene-file.ts';
import { picture } from '../files/encoders.ts';
import { fileOf } from '../files/support.ts';
import { timeCall, timeCommand } from './measure.ts';

const PAGE = 'https://example.org/';
const sampler = { filterMode: 'linear', readMode: 'normalizedFloat' };
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** `count` uploads, which the scene holds if they are small. */
async function uploads(count, side) {
  const shape = { type: 'uint8', channels: 4, size: [side, side] };
  const [all, length] = [picture([side, count * side], 4), 4 * side * side];
  const blocks = times(count, (i) => all.slice(i * length, (i + 1) * length));
  const sources = await Promise.all(
    blocks.map((data) => describeBlock({ ...shape, data }, 'a.png')),
  );
  const scene = buildScene(
    sources.map((source, i) => ({ ...shape, name: `t${i}`, source, sampler })),
  );
  return { scene, blocks: sources[0].inline ? [] : blocks };
}

const manyTextures = (scale) => uploads(4 * scale, 32);
const oneImage = (scale) => uploads(1, scale > 1 ? 4096 : 1296);

const exporting =
  (make, ...options) =>
  async (scale) => {
    const { scene, blocks } = await make(scale);
    const file = Buffer.from(await writeSceneFile(scene, blocks).arrayBuffer());
    return timeCommand({ 'a.texelscope': file }, ['export', 'a.texelscope', '--as', ...options]);
  };

const cudaUnit = (i) => `
__global__ void kernel${i}(cudaTextureObject_t tex, float *out, int width) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  out[y * width + x] = tex2D<float>(tex, x + 0.5f, y + 0.5f);
}
void run${i}(const float *host, float *out) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, 256, 256);
  cudaMemcpy2DToArray(array, 0, 0, host, 1024, 1024, 256, cudaMemcpyHostToDevice);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc modes = {};
  modes.addressMode[0] = cudaAddressModeWrap;
  modes.filterMode = cudaFilterModeLinear;
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &resource, &modes, NULL);
  kernel${i}<<<dim3(1, 256), 256>>>(tex, out, 256);
}`;

const values = (write) => (scale) => {
  const shape = [256 * scale, 256];
  const floats = new Float32Array(picture(shape, 4, 256)).map((value) => value / 255);
  const grid = { shape, type: 'float32', channels: 4, words: new Uint32Array(floats.buffer) };
  const argumentsAt = (column, row) => [String(column), String(row)];
  return timeCall(() => write({ ...grid, argumentNames: ['x', 'y'], argumentsAt }));
};

/** Each takes 1 for the usual size, or 10. */
export const COMMANDS = {
  '`check`, 1,000 lines with 50 textures': (scale) =>
    timeCommand({ 'a.cu': times(50 * scale, cudaUnit).join('\n') }, ['check', 'a.cu']),
  '`replay`, a 0.3 MB capture file': (scale) => {
    const captures = gunzipSync(readFileSync('test/fixtures/h100-edges.jsonl.gz'));
    const file = gzipSync(Buffer.concat(Array(scale).fill(captures)));
    return timeCommand({ 'a.jsonl.gz': file }, ['replay', 'a.jsonl.gz']);
  },
  '`export` CUDA, 4 textures': exporting(manyTextures, 'cuda'),
  '`export` SVG, 4 textures': exporting(manyTextures, 'svg'),
  '`export` Markdown, 4 textures': exporting(manyTextures, 'markdown'),
  '`export` zipped CUDA, a 1296² image': exporting(oneImage, 'cuda', '-o', 'a.zip'),
  '`export` SVG, a 1296² image': exporting(oneImage, 'svg'),
  '`export` Markdown, a 1296² image': exporting(oneImage, 'markdown'),
};

export const CALLS = {
  'make a link, 4 textures of 32²': async (scale) => {
    const { scene } = await manyTextures(scale);
    return timeCall(() => linkTo({ ...scene }, PAGE));
  },
  'open that link': async (scale) => {
    const link = linkTo((await manyTextures(scale)).scene, PAGE);
    return timeCall(() => decodeLink(link));
  },
  'save and open a scene file, a 1296² image': async (scale) => {
    const { scene, blocks } = await oneImage(scale);
    return timeCall(async () => {
      const [stored] = (await readSceneFile(writeSceneFile(scene, blocks))).blocks.values();
      await readStoredBlock(scene.textures[0].source, stored);
    });
  },
  'export 256² float4 values as CSV': values(csvOf),
  'export 256² float4 values as NumPy': values(npyOf),
  'read a list of 50,000 coordinates': (scale) => {
    const rows = times(50_000 * scale, (i) => [i / 7, i / 11, i / 13].map((v) => v.toPrecision(9)));
    const file = fileOf('list.csv', rows.join('\n'));
    const fetch = { fetch: 'tex2D', argumentNames: ['x', 'y'], channels: 1, returnsFloat: true };
    return timeCall(() => readCoordinateList(file, fetch));
  },
};
