import { texelBytes } from '../../sampler/formats.ts';
import { memoryLayout } from '../../scene/memory-layout.ts';
import { resourceShape } from '../../scene/resource-shape.ts';
import { cType, sizeOf } from './c-types.ts';
import { checked, enumName, indent, type Lines, listed } from './lines.ts';
import type { Plan } from './plan.ts';

/** One thing that CUDA is told about the storage, under its name in `cudaResourceDesc`. */
export interface Told {
  field: string;
  type: string;
  value: string;
}

export interface Storage {
  /** Allocates it, and copies the texels in. */
  fill: Lines;
  free: Lines;
  /** In the order of a bind call's arguments. */
  told: Told[];
}

const TO_DEVICE = 'cudaMemcpyHostToDevice';
/** An array that is made for gathers has a lower limit than others. */
const MAX_GATHER_LENGTH = 32768;

/** The names of a texture's lengths, axis by axis. */
export function lengthNames({ texture, binding, local }: Plan): string[] {
  const names = ['width', 'height', 'depth'].slice(0, texture.size.length);
  return (binding.storage === 'layered' ? names.with(-1, 'layers') : names).map(local);
}

export function arrayFlag({ texture: { size }, binding, written }: Plan): string | null {
  if (binding.storage === 'layered') return 'cudaArrayLayered';
  const fits = size.length === 2 && Math.max(...size) <= MAX_GATHER_LENGTH;
  return fits && written.fetch === 'tex2Dgather' ? 'cudaArrayTextureGather' : null;
}

function channelDesc({ texture, binding, local }: Plan): Lines {
  const head = `cudaChannelFormatDesc ${local('channelDesc')} = cudaCreateChannelDesc`;
  const { channelDesc: given } = binding;
  if (given) {
    const kind = enumName('cudaChannelFormatKind', given.kind);
    return listed(`${head}(`, [...given.bits.map(String), kind], ');');
  }
  if (texture.type !== 'float16') return `${head}<${cType(texture)}>();`;
  return `${head}Half${texture.channels > 1 ? texture.channels : ''}();`;
}

const toldDesc = ({ local }: Plan): Told => ({
  field: 'desc',
  type: 'cudaChannelFormatDesc',
  value: local('channelDesc'),
});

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

function plainArray(plan: Plan): Storage {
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

function mipmappedArray(plan: Plan): Storage {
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

/** The sizes that CUDA is told: by name where they are the data's own, and otherwise as numbers. */
export function toldSizes(plan: Plan, rowBytes: string): [field: string, value: string][] {
  const { texture, binding, local } = plan;
  const { sizeInBytes, width, height } = memoryLayout(texture);
  if (binding.storage === 'linear') {
    const isWhole = sizeInBytes === texture.size[0] * texelBytes(texture);
    return [['sizeInBytes', isWhole ? rowBytes : String(sizeInBytes)]];
  }
  return [
    ['width', String(binding.width === null ? local('width') : width)],
    ['height', String(height === texture.size[1] ? local('height') : height)],
    ['pitchInBytes', String(binding.pitch ?? local('pitch'))],
  ];
}

function allocateMemory(plan: Plan, rowBytes: string): Lines {
  const { binding, local, texture } = plan;
  const [devPtr, texels, pitch, height] = ['devPtr', 'texels', 'pitch', 'height'].map(local);
  const isPitched = binding.storage === 'pitch2D';
  if (binding.pointer === 'host') {
    return [
      `void* ${devPtr} = (void*)${texels};  // host memory`,
      isPitched && `const size_t ${pitch} = ${memoryLayout(texture).dataPitch};`,
    ];
  }
  if (isPitched && binding.rows === 'padded') {
    return [
      `void* ${devPtr};`,
      `size_t ${pitch};`,
      checked('cudaMallocPitch', `&${devPtr}`, `&${pitch}`, rowBytes, height),
      checked('cudaMemcpy2D', devPtr, pitch, texels, rowBytes, rowBytes, height, TO_DEVICE),
    ];
  }
  const bytes = isPitched ? `${pitch} * ${height}` : rowBytes;
  return [
    isPitched && `const size_t ${pitch} = ${rowBytes};  // packed rows`,
    `void* ${devPtr};`,
    checked('cudaMalloc', `&${devPtr}`, bytes),
    checked('cudaMemcpy', devPtr, texels, bytes, TO_DEVICE),
  ];
}

function memory(plan: Plan): Storage {
  const { binding, local, texture } = plan;
  const devPtr = local('devPtr');
  const rowBytes = `${local('width')} * ${sizeOf(texture)}`;
  const start = binding.offset > 0 ? `(char*)${devPtr} + ${binding.offset}` : devPtr;
  return {
    fill: allocateMemory(plan, rowBytes),
    free: binding.pointer === 'device' && checked('cudaFree', devPtr),
    told: [
      { field: 'devPtr', type: 'void*', value: start },
      toldDesc(plan),
      ...toldSizes(plan, rowBytes).map(([field, value]) => ({ field, type: 'size_t', value })),
    ],
  };
}

const STORAGES = {
  array: plainArray,
  layered: plainArray,
  mipmapped: mipmappedArray,
  linear: memory,
  pitch2D: memory,
};

export function storageOf(plan: Plan): Storage {
  const storage = STORAGES[plan.binding.storage](plan);
  const lengths = lengthNames(plan).map((name, axis) => `${name} = ${plan.texture.size[axis]}`);
  return {
    ...storage,
    fill: [`const int ${lengths.join(', ')};`, channelDesc(plan), storage.fill],
  };
}
