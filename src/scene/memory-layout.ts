import { texelBytes } from '../sampler/formats.ts';
import { bindingOf } from './binding-fields.ts';
import { formatOf } from './channel-desc.ts';
import type { TextureSpec } from './texture-spec.ts';

/** A texture's pointer is a multiple of this, and so is a pitch from `cudaMallocPitch`. */
export const POINTER_ALIGNMENT = 512;
export const PITCH_ALIGNMENT = 32;

export function roundUp(bytes: number, step: number): number {
  return Math.ceil(bytes / step) * step;
}

/** A texture in linear memory (one row) or pitch2D, with every null of its binding worked out. */
export interface MemoryLayout {
  /** How the data lies in its allocation: up to the last texel, from row to row, and in one row. */
  dataBytes: number;
  dataPitch: number;
  dataRowBytes: number;
  /** What CUDA is told. An offset leaves a shorter texture, or one of fewer rows. */
  offset: number;
  sizeInBytes: number;
  pitch: number;
  width: number;
  height: number;
}

export function memoryLayout(texture: TextureSpec): MemoryLayout {
  const binding = bindingOf(texture);
  const { offset, channelDesc } = binding;
  const [columns, rows = 1] = texture.size;
  const isPitched = binding.storage === 'pitch2D';
  const dataRowBytes = columns * texelBytes(texture);
  const isPadded = isPitched && binding.rows === 'padded';
  const dataPitch = isPadded ? roundUp(dataRowBytes, POINTER_ALIGNMENT) : dataRowBytes;
  const dataBytes = (rows - 1) * dataPitch + dataRowBytes;
  const bytesPerTexel = texelBytes((channelDesc && formatOf(channelDesc)) ?? texture);
  const sizeInBytes = binding.sizeInBytes ?? Math.max(dataBytes - offset, bytesPerTexel);
  return {
    dataBytes,
    dataPitch,
    dataRowBytes,
    offset,
    sizeInBytes,
    pitch: binding.pitch ?? dataPitch,
    width: isPitched ? (binding.width ?? columns) : Math.floor(sizeInBytes / bytesPerTexel),
    height: Math.max(rows - Math.ceil(offset / dataPitch), 1),
  };
}
