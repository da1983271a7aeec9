import { CudaError } from './cuda-error.ts';
import {
  levelSize,
  type Resource,
  type ResourceShape,
  type Texture,
  type TextureDescriptor,
} from './descriptor.ts';
import { type ChannelCount, TYPE_INFO, texelCount } from './formats.ts';
import { setupError } from './validate.ts';

/** A texture whose channel count is known to the compiler, which then types its fetches. */
export type TextureOf<Channels extends ChannelCount> = Texture & { channels: Channels };

/** Throws the `CudaError` that CUDA would return. The texels are not copied. */
export function createTexture<Channels extends ChannelCount = 1>(
  descriptor: TextureDescriptor & { channels?: Channels },
): TextureOf<Channels> {
  const { type, size, data, addressMode = [] } = descriptor;
  const texture = {
    type,
    size,
    data,
    channels: descriptor.channels ?? 1,
    resource: descriptor.resource ?? impliedResource(descriptor),
    layers: descriptor.layers ?? 1,
    levels: descriptor.levels ?? 1,
    addressMode: Array.isArray(addressMode)
      ? Object.assign(['wrap', 'wrap', 'wrap'], addressMode)
      : addressMode,
    filterMode: descriptor.filterMode ?? 'point',
    mipmapFilterMode: descriptor.mipmapFilterMode ?? 'point',
    normalizedCoords: descriptor.normalizedCoords ?? false,
    readMode: descriptor.readMode ?? 'elementType',
    borderColor: descriptor.borderColor ?? [0, 0, 0, 0],
  } as TextureOf<Channels>;
  const error = setupError(texture) ?? dataError(texture);
  if (error) throw error;
  return { ...texture, size: [...size], borderColor: [...texture.borderColor] };
}

/** How many elements a texture's `data` has. */
export function dataLength({ size, channels, layers, levels }: ResourceShape): number {
  let texels = 0;
  for (let level = 0; level < levels; level++) texels += texelCount(levelSize(size, level));
  return texels * layers * channels;
}

function impliedResource({ layers, levels }: TextureDescriptor): Resource {
  if (layers != null) return 'layered';
  return levels == null ? 'array' : 'mipmapped';
}

function dataError(texture: Texture): CudaError | null {
  const { type, data } = texture;
  const wanted = new TYPE_INFO[type].Array(0)[Symbol.toStringTag];
  // By tag, as arrays from another realm fail `instanceof`. A canvas's bytes are uint8 too.
  if (data?.[Symbol.toStringTag]?.replace('Clamped', '') !== wanted) {
    return new CudaError('cudaErrorInvalidValue', `data must be a ${wanted} for type ${type}`);
  }
  const length = dataLength(texture);
  if (data.length === length) return null;
  const cause = `data has ${data.length} elements, but the size and channels call for ${length}`;
  return new CudaError('cudaErrorInvalidValue', cause);
}
