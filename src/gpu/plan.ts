import { readsNormalized } from '../sampler/axis.ts';
import { ADDRESS_MODES, levelSize, type TextureSetup } from '../sampler/descriptor.ts';
import {
  padSize,
  type TexelArray,
  type TexelType,
  TYPE_INFO,
  texelCount,
} from '../sampler/formats.ts';
import type { GlFormat } from './gl-format.ts';
import type { GpuJob } from './job.ts';
import type { Shader } from './passes.ts';
import type { Shape } from './storage.ts';

/** How a texture's `data` is held on the GPU. */
export interface Layout {
  shape: Shape;
  format: GlFormat;
  /** The bytes of some texels, as the array that `format` takes. */
  convert(bytes: ArrayBuffer): TexelArray;
}

/** What one mode makes of a job. */
export interface Plan {
  layout: Layout;
  shader: Shader;
  uniforms: Record<string, unknown>;
  samplerParameters: [name: GLenum, value: GLenum][];
  standIns: string[];
}

/** `WRAP`, `CLAMP`, `MIRROR` and `BORDER`, for shaders. */
export const ADDRESS_DEFINES = Object.fromEntries(
  ADDRESS_MODES.map((mode, index) => [mode.toUpperCase(), index]),
);

export function plainLayout(shape: Shape, format: GlFormat): Layout {
  return { shape, format, convert: (bytes) => new TYPE_INFO[format.held.type].Array(bytes) };
}

/** The index of each level's first texel, and then the count of all texels. */
export function levelStarts({ size, layers, levels }: TextureSetup): number[] {
  const starts = [0];
  for (let level = 0; level < levels; level++) {
    starts.push(starts[level] + layers * texelCount(levelSize(size, level)));
  }
  return starts;
}

/** Which kind of fetch a shader is compiled for. */
export function fetchDefines({
  call,
  setup,
}: GpuJob): Record<'INDEXED' | 'GATHER' | 'VOLUME', boolean> {
  return {
    INDEXED: call.fetch === 'tex1Dfetch',
    GATHER: call.fetch === 'tex2Dgather',
    VOLUME: setup.size.length === 3,
  };
}

/** The uniforms that both modes have. */
export function commonUniforms({ setup, call: { component = 0 } }: GpuJob): Plan['uniforms'] {
  return {
    ...narrowing(setup.type),
    size: padSize(setup.size),
    layers: setup.layers,
    levels: setup.levels,
    normalizedCoords: readsNormalized(setup),
    gathered: [0, 1, 2, 3].map((channel) =>
      Number(channel === component && channel < setup.channels),
    ),
  };
}

/** The uniforms that `narrow` takes. */
export function narrowing(type: TexelType): { unusedBits: number; isSigned: boolean } {
  const { bytes, kind } = TYPE_INFO[type];
  return { unusedBits: 32 - 8 * bytes, isSigned: kind !== 'unsigned' };
}
