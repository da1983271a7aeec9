import { CudaError } from './cuda-error.ts';
import {
  ADDRESS_MODES,
  FILTER_MODES,
  maxLevels,
  READ_MODES,
  RESOURCES,
  type Resource,
  resultType,
  type TextureSetup,
} from './descriptor.ts';
import { CHANNEL_COUNTS, canNormalize, TEXEL_TYPES } from './formats.ts';
import { exceededLimit } from './limits.ts';

const MOST_AXES: Record<Resource, number> = {
  array: 3,
  pitch2D: 2,
  linear: 1,
  layered: 2,
  mipmapped: 3,
};

/** The error that `cudaCreateTextureObject`, or the allocation before it, gives on an H100. */
export function setupError(setup: TextureSetup): CudaError | null {
  const badFormat =
    notOneOf('type', setup.type, TEXEL_TYPES) ??
    notOneOf('channels', setup.channels, CHANNEL_COUNTS);
  if (badFormat) return new CudaError('cudaErrorInvalidChannelDescriptor', badFormat);
  const badValue = shapeFault(setup) ?? samplerFault(setup);
  return badValue ? new CudaError('cudaErrorInvalidValue', badValue) : readError(setup);
}

/** The error for a filter or a read mode that doesn't suit the texel type. */
export function readError(setup: TextureSetup): CudaError | null {
  const { type, readMode, filterMode } = setup;
  const readsIntegers =
    resultType({ type, readMode: canNormalize(type) ? readMode : 'elementType' }) !== 'float32';
  if (filterMode === 'linear' && readsIntegers) {
    const cause = `linear filtering needs a float result, but these texels are read as ${type}`;
    return new CudaError('cudaErrorInvalidFilterSetting', cause);
  }
  if (readMode === 'normalizedFloat' && !canNormalize(type)) {
    const cause = `readMode normalizedFloat needs 8- or 16-bit integers, not ${type}`;
    return new CudaError('cudaErrorInvalidNormSetting', cause);
  }
  return null;
}

export function notOneOf(
  field: string,
  value: unknown,
  allowed: readonly unknown[],
): string | null {
  return allowed.includes(value) ? null : `${field} must be one of ${allowed.join(', ')}`;
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 1;
}

function shapeFault(setup: TextureSetup): string | null {
  const { resource, size, layers, levels } = setup;
  const badResource = notOneOf('resource', resource, RESOURCES);
  if (badResource) return badResource;
  if (!Array.isArray(size) || size.length === 0 || ![...size].every(isCount)) {
    return 'size must list a whole number, 1 or more, for each axis';
  }
  if (size.length > MOST_AXES[resource]) {
    return `size has ${size.length} axes, but resource ${resource} has at most ${MOST_AXES[resource]}`;
  }
  if (!isCount(layers) || (layers > 1 && resource !== 'layered')) {
    return 'layers must be 1, or a larger whole number if the resource is layered';
  }
  if (!isCount(levels) || levels > (resource === 'mipmapped' ? maxLevels(size) : 1)) {
    return `levels must be 1, or up to ${maxLevels(size)} at this size if the resource is mipmapped`;
  }
  const limit = exceededLimit(setup);
  return limit && `size is past the limit of ${limit} for resource ${resource}`;
}

function samplerFault(setup: TextureSetup): string | null {
  const { addressMode, borderColor } = setup;
  if (!Array.isArray(addressMode) || addressMode.length !== 3) {
    return 'addressMode must list a mode for each of up to three axes';
  }
  const isColour = Array.isArray(borderColor) && borderColor.length === 4;
  if (!isColour || [...borderColor].some((value) => typeof value !== 'number')) {
    return 'borderColor must list four numbers';
  }
  const faults = [
    ...addressMode.map((mode, axis) => notOneOf(`addressMode[${axis}]`, mode, ADDRESS_MODES)),
    notOneOf('filterMode', setup.filterMode, FILTER_MODES),
    notOneOf('mipmapFilterMode', setup.mipmapFilterMode, FILTER_MODES),
    notOneOf('readMode', setup.readMode, READ_MODES),
    notOneOf('normalizedCoords', setup.normalizedCoords, [false, true]),
  ];
  return faults.find((fault) => fault !== null) ?? null;
}
