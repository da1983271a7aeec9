import { fractionBits } from '../../sampler/axis.ts';
import { borderTexel } from '../../sampler/border.ts';
import { ADDRESS_MODES, levelSize, resultType } from '../../sampler/descriptor.ts';
import { TYPE_INFO } from '../../sampler/formats.ts';
import { actingModes, blendsLevels } from '../../sampler/plan.ts';
import { bitsFormat } from '../gl-format.ts';
import type { GpuJob } from '../job.ts';
import type { Shader } from '../passes.ts';
import {
  ADDRESS_DEFINES,
  commonUniforms,
  fetchDefines,
  levelStarts,
  type Plan,
  plainLayout,
} from '../plan.ts';
import argumentsSource from '../shaders/arguments.glsl?raw';
import { flatShape } from '../storage.ts';
import blendFloats from './blend-floats.glsl?raw';
import blendIntegers from './blend-integers.glsl?raw';
import fetchSource from './fetch.glsl?raw';
import lanes from './lanes.glsl?raw';
import locate from './locate.glsl?raw';
import values from './values.glsl?raw';

/** CUDA's largest mipmapped array has 16. */
const MAX_LEVELS = 16;

/** Sizes and modes are uniforms, so changing them compiles nothing. */
function shaderFor(job: GpuJob): Shader {
  const { setup } = job;
  const kinds = fetchDefines(job);
  const { kind, bytes } = TYPE_INFO[setup.type];
  const filters = setup.filterMode === 'linear' || blendsLevels(setup);
  const blends = kinds.GATHER ? resultType(setup) === 'float32' : filters && !kinds.INDEXED;
  const blender = kind === 'float' ? blendFloats : blendIntegers;
  return {
    name: blends && kind === 'float' ? 'exact float' : 'exact',
    defines: {
      ...ADDRESS_DEFINES,
      ...kinds,
      MAX_LEVELS,
      CHANNELS: kinds.GATHER || !blends ? 4 : setup.channels,
      BLENDS: blends,
      WIDE_INTEGERS: blends && kind !== 'float' && bytes === 4,
      MIPMAPPED: setup.resource === 'mipmapped',
      BLENDS_LEVELS: blendsLevels(setup),
    },
    sources: [argumentsSource, lanes, values, locate, blends ? blender : '', fetchSource],
  };
}

/** CUDA's arithmetic, in integers, on the texels' bits. */
export function exactPlan(gl: WebGL2RenderingContext, job: GpuJob): Plan {
  const { setup, call } = job;
  const starts = levelStarts(setup);
  const levelFacts = new Int32Array(3 * MAX_LEVELS);
  for (let level = 0; level < setup.levels; level++) {
    const [across, , through] = fractionBits(levelSize(setup.size, level), setup.resource);
    levelFacts.set([starts[level], across, through], 3 * level);
  }
  return {
    layout: plainLayout(flatShape(starts[setup.levels]), bitsFormat(gl, setup)),
    shader: shaderFor(job),
    uniforms: {
      ...commonUniforms(job),
      levelFacts,
      addressModes: actingModes(setup, call.fetch).map((mode) => ADDRESS_MODES.indexOf(mode)),
      linearFilter: setup.filterMode === 'linear' || call.fetch === 'tex2Dgather',
      borderTexel: Uint32Array.from(borderTexel(setup)),
      isHalf: setup.type === 'float16',
      normalizedRead: setup.readMode === 'normalizedFloat',
    },
    samplerParameters: [],
    standIns: [],
  };
}
