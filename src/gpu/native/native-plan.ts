import { readAs } from '../../draw/display-range.ts';
import { borderTexel } from '../../sampler/border.ts';
import { countText } from '../../sampler/count-text.ts';
import { type AddressMode, resultType, type TextureSetup } from '../../sampler/descriptor.ts';
import { padSize, TYPE_INFO } from '../../sampler/formats.ts';
import { actingModes, blendsLevels } from '../../sampler/plan.ts';
import { floatFromBits, floatFromHalfBits } from '../../sampler/words.ts';
import { Unable } from '../context.ts';
import { bitsFormat, floatFormat, type GlFormat } from '../gl-format.ts';
import type { GpuJob } from '../job.ts';
import { commonUniforms, fetchDefines, type Layout, type Plan, plainLayout } from '../plan.ts';
import argumentsSource from '../shaders/arguments.glsl?raw';
import { flatShape, type Shape } from '../storage.ts';
import type { Abilities } from './abilities.ts';
import fetchSource from './fetch.glsl?raw';

function shapeOf({ resource, size, layers, levels }: TextureSetup, abilities: Abilities): Shape {
  if (resource === 'linear') return flatShape(size[0]);
  const isVolume = size.length === 3;
  const longest = isVolume ? abilities.max3D : abilities.max2D;
  const excess =
    Math.max(...size) > longest
      ? `${countText(longest)} texels a side`
      : layers > abilities.maxLayers && `${countText(abilities.maxLayers)} layers`;
  if (excess)
    throw new Unable(`Its sampler takes at most ${excess}. CUDA arithmetic has no such limit.`);
  return isVolume
    ? { target: 'TEXTURE_3D', size, levels }
    : { target: 'TEXTURE_2D_ARRAY', size: padSize(size).with(2, layers), levels };
}

/** From normalized 16-bit integers to the floats that they read as. */
function widen(setup: TextureSetup, bytes: ArrayBuffer): Float32Array {
  const { min, max } = TYPE_INFO[setup.type];
  const table = new Float32Array(2 ** 16);
  for (let value = min; value <= max; value++) table[value & 0xffff] = readAs(setup, value);
  const codes = new Uint16Array(bytes);
  const floats = new Float32Array(codes.length);
  for (let i = 0; i < codes.length; i++) floats[i] = table[codes[i]];
  return floats;
}

function layoutOf(gl: WebGL2RenderingContext, setup: TextureSetup, shape: Shape): Layout {
  if (resultType(setup) !== 'float32') return plainLayout(shape, bitsFormat(gl, setup));
  const format = floatFormat(gl, setup);
  if (format) return plainLayout(shape, format);
  return {
    shape,
    format: floatFormat(gl, { type: 'float32', channels: setup.channels }) as GlFormat,
    convert: (bytes) => widen(setup, bytes),
  };
}

function borderValue(setup: TextureSetup): Uint32Array | number[] {
  const stored = borderTexel(setup);
  if (resultType(setup) !== 'float32') return Uint32Array.from(stored);
  if (setup.type === 'float16') return stored.map(floatFromHalfBits);
  return stored.map((value) =>
    setup.type === 'float32' ? floatFromBits(value) : readAs(setup, value),
  );
}

function wrapOf(gl: WebGL2RenderingContext, mode: AddressMode): GLenum {
  return mode === 'wrap' ? gl.REPEAT : mode === 'mirror' ? gl.MIRRORED_REPEAT : gl.CLAMP_TO_EDGE;
}

/** The GPU's own filtering and wrapping, and a word on whatever has to stand in. */
export function nativePlan(gl: WebGL2RenderingContext, abilities: Abilities, job: GpuJob): Plan {
  const { setup, call } = job;
  const kinds = fetchDefines(job);
  const layout = layoutOf(gl, setup, shapeOf(setup, abilities));
  const modes = actingModes(setup, call.fetch);
  const isInteger = resultType(setup) !== 'float32';
  const isWidened = !isInteger && layout.format.held.type !== setup.type;
  const canFilter =
    !isInteger && (layout.format.held.type !== 'float32' || abilities.filtersFloat32);
  const isLinear = setup.filterMode === 'linear' && !kinds.GATHER && !kinds.INDEXED;
  const isBetweenLevels = blendsLevels(setup) && setup.levels > 1;
  const hasBorder = modes.includes('border') && !kinds.INDEXED;
  // The border's width depends on the level, so with one the shader must know which is read.
  const picksLevels = setup.levels > 1 && (hasBorder || !canFilter);

  const filter = isLinear && canFilter ? 'LINEAR' : 'NEAREST';
  const mipFilter = isBetweenLevels && !picksLevels ? 'LINEAR' : 'NEAREST';
  const standIns = [
    hasBorder &&
      'WebGL has no border mode: the sampler clamps, and the shader mixes the border colour in.',
    isWidened && 'This browser has no normalized 16-bit format: float32 stands in.',
    !canFilter &&
      !isInteger &&
      (isLinear || isBetweenLevels) &&
      "This GPU can't filter float32: the shader blends point reads.",
    isInteger &&
      isBetweenLevels &&
      "WebGL can't blend integer levels: the nearest level stands in.",
    isBetweenLevels && picksLevels && canFilter && 'The shader blends the two mip levels.',
    kinds.GATHER && 'WebGL has no gather: four point reads stand in.',
  ];
  return {
    layout,
    shader: {
      name: 'native',
      defines: {
        ...kinds,
        INTEGER: isInteger,
        BLENDS_TEXELS: isLinear && !canFilter,
        PICKS_LEVELS: picksLevels,
      },
      sources: [argumentsSource, fetchSource],
    },
    uniforms: {
      ...commonUniforms(job),
      linearFilter: isLinear,
      linearMipFilter: isBetweenLevels,
      bordered: modes.map((mode) => Number(mode === 'border')),
      borderTexel: borderValue(setup),
    },
    samplerParameters: [
      [gl.TEXTURE_MAG_FILTER, gl[filter]],
      [gl.TEXTURE_MIN_FILTER, setup.levels > 1 ? gl[`${filter}_MIPMAP_${mipFilter}`] : gl[filter]],
      [gl.TEXTURE_WRAP_S, wrapOf(gl, modes[0])],
      [gl.TEXTURE_WRAP_T, wrapOf(gl, modes[1])],
      [gl.TEXTURE_WRAP_R, wrapOf(gl, modes[2])],
    ],
    standIns: standIns.filter((text) => text !== false),
  };
}
