import { texelBytes } from '../../sampler/formats.ts';
import { memoryLayout } from '../../scene/memory-layout.ts';
import { sizeOf } from './c-types.ts';
import { checked, type Lines } from './lines.ts';
import type { Plan } from './plan.ts';
import { type Storage, TO_DEVICE, toldDesc } from './storage-parts.ts';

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

/** Linear memory, or pitch2D. */
export function memory(plan: Plan): Storage {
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
