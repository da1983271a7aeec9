import { texelBytes } from '../sampler/formats.ts';
import type { Binding } from './binding.ts';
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

/** The rows of an allocation that a texture really covers. */
export interface MemoryWindow extends Omit<MemoryLayout, 'offset' | 'sizeInBytes'> {
  /** The byte at which texel 0 lies. */
  start: number;
}

/** A bind starts at the aligned address below its pointer, unless the kernel makes up for that. */
export function memoryWindow(
  { offset, sizeInBytes, ...layout }: MemoryLayout,
  bytesPerTexel: number,
  { storage, returnedOffset }: Pick<Binding, 'storage' | 'returnedOffset'>,
): MemoryWindow {
  const lead = returnedOffset === 'applied' ? 0 : offset % POINTER_ALIGNMENT;
  // Linear memory covers at least one texel, however few bytes it is given.
  const covered = Math.max(Math.floor((lead + sizeInBytes) / bytesPerTexel), 1);
  const width = storage === 'linear' ? covered : layout.width;
  return { ...layout, start: offset - lead, width };
}

/** Whether a window covers padding, or memory past the data's end. */
export function leavesData(window: MemoryWindow, bytesPerTexel: number): boolean {
  const { start, pitch, width, height, dataBytes, dataPitch, dataRowBytes } = window;
  const rowBytes = width * bytesPerTexel;
  if (start + (height - 1) * pitch + rowBytes > dataBytes) return true;
  if (dataPitch === dataRowBytes) return false;
  // Where a row starts within the data's rows repeats after at most `dataPitch` rows.
  for (let row = 0; row < Math.min(height, dataPitch); row++) {
    if (((start + row * pitch) % dataPitch) + rowBytes > dataRowBytes) return true;
  }
  return false;
}
