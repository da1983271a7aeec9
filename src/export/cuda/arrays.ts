import { resourceShape } from '../../scene/resource-shape.ts';
import { sizeOf } from './c-types.ts';
import { checked, indent, type Lines, listed } from './lines.ts';
import type { Plan } from './plan.ts';
import { lengthNames, type Storage, TO_DEVICE, toldDesc } from './storage-parts.ts';

/** An array that is made for gathers has a lower limit than others. */
const MAX_GATHER_LENGTH = 32768;

export function arrayFlag({ texture: { size }, binding, written }: Plan): string | null {
  if (binding.storage === 'layered') return 'cudaArrayLayered';
  const fits = size.length === 2 && Math.max(...size) <= MAX_GATHER_LENGTH;
  return fits && written.fetch === 'tex2Dgather' ? 'cudaArrayTextureGather' : null;
}

function extent([width, height = '0', depth = '0']: readonly string[]): string {
  return `make_cudaExtent(${width}, ${height}, ${depth})`;
}

function copy3D(plan: Plan, source: string, array: string, lengths: readonly string[]): Lines {
  const copy = plan.local('copy');
  const [width, height = '1', depth = '1'] = lengths;
  const rows = [`(void*)${source}`, `${width} * ${sizeOf(plan.texture)}`, width, height];
  return [
    `cudaMemcpy3DParms ${copy} = {};`,
    listed(`${copy}.srcPtr = make_cudaPitchedPtr(`, rows, ');'),
    `${copy}.dstArray = ${array};`,
    `${copy}.extent = ${extent([width, height, depth])};`,
    `${copy}.kind = ${TO_DEVICE};`,
    checked('cudaMemcpy3D', `&${copy}`),
  ];
}

export function plainArray(plan: Plan): Storage {
  const { local, texture, binding } = plan;
  const [array, texels, rowBytes] = ['array', 'texels', 'rowBytes'].map(local);
  const lengths = lengthNames(plan);
  const start = [`&${array}`, `&${local('channelDesc')}`];
  const flags = [arrayFlag(plan) ?? []].flat();
  // A 1D layered array has height 0, but its copy has one row in each layer.
  const rowsOf = (height: string): string[] =>
    lengths.length === 2 ? [lengths[0], height, lengths[1]] : lengths;
  const fill =
    binding.storage === 'array' && lengths.length < 3
      ? [
          checked('cudaMallocArray', ...start, ...lengths, ...flags),
          `const size_t ${rowBytes} = ${lengths[0]} * ${sizeOf(texture)};`,
          checked(
            'cudaMemcpy2DToArray',
            ...[array, 0, 0, texels, rowBytes, rowBytes, lengths[1] ?? 1, TO_DEVICE],
          ),
        ]
      : [
          checked('cudaMalloc3DArray', ...start, extent(rowsOf('0')), ...flags),
          copy3D(plan, texels, array, rowsOf('1')),
        ];
  return {
    fill: [`cudaArray_t ${array};`, fill],
    free: checked('cudaFreeArray', array),
    told: [{ field: 'array', type: 'cudaArray_t', value: array }, toldDesc(plan)],
  };
}

export function mipmappedArray(plan: Plan): Storage {
  const { local, texture } = plan;
  const [array, levels, source, size] = ['array', 'levels', 'source', 'extent'].map(local);
  const lengths = lengthNames(plan);
  const halved = [0, 1, 2].map((axis) =>
    lengths[axis] ? `max(${lengths[axis]} >> level, 1)` : '1',
  );
  const inLevel = ['width', 'height', 'depth'].slice(0, lengths.length).map((n) => `${size}.${n}`);
  return {
    fill: [
      `const int ${levels} = ${resourceShape(texture).levels};`,
      `cudaMipmappedArray_t ${array};`,
      checked(
        'cudaMallocMipmappedArray',
        ...[`&${array}`, `&${local('channelDesc')}`, extent(lengths), levels],
      ),
      `const char* ${source} = (const char*)${local('texels')};  // one level after another`,
      `for (int level = 0; level < ${levels}; level++) {`,
      indent([
        'cudaArray_t levelArray;',
        checked('cudaGetMipmappedArrayLevel', '&levelArray', array, 'level'),
        listed(`cudaExtent ${size} = make_cudaExtent(`, halved, ');'),
        copy3D(plan, source, 'levelArray', inLevel),
        `${source} += ${[...inLevel, sizeOf(texture)].join(' * ')};`,
      ]),
      '}',
    ],
    free: checked('cudaFreeMipmappedArray', array),
    told: [{ field: 'mipmap', type: 'cudaMipmappedArray_t', value: array }, toldDesc(plan)],
  };
}
