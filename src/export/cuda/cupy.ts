import { BLOCK_SIDE } from '../../scene/kernel-spec.ts';
import { cupyLack, cupyMistakes, cupySampler, cupySetup } from './cupy-texture.ts';
import type { KernelPlan } from './files.ts';
import {
  type CodeFile,
  indent,
  type Lines,
  listed,
  paragraphs,
  type Section,
  section,
} from './lines.ts';
import { type Group, groupsOf, sharersText } from './modes.ts';
import { type Plan, shapeText } from './plan.ts';
import { BLOCK_SIZE, coordinateType, hostName, kernelName, sampleKernel } from './sample.ts';
import { pixelKernel } from './user-kernel.ts';

type Groups = ReadonlyMap<number, Group>;

const PYTHON_INDENT = '    ';

/** CUDA source as a Python string that nothing in it can end. */
function pythonString(head: string, lines: readonly string[], tail: string): Lines {
  const escaped = lines.map((line) => line.replace(/\\|"(?="")/g, '\\$&').replaceAll('\0', ''));
  return [`${head}"""`, escaped, `"""${tail}`];
}

function def(head: string, parameters: readonly string[], body: Lines): Lines {
  return [listed(`def ${head}(`, parameters, '):'), indent(body, PYTHON_INDENT)];
}

const WAIT = [
  'cp.cuda.get_current_stream().synchronize()  # before the textures are freed',
  'return out',
];

function sampleSections(plan: Plan, groups: Groups): Section[] {
  const { type, channels } = plan.written.returns;
  const kernel = kernelName(plan);
  const { lines, args } = cupySetup(plan, groups.get(plan.texture.id));
  const body = paragraphs(
    [`"""${shapeText(plan)}; at has one row for each fetch."""`, lines],
    [
      `at = cp.ascontiguousarray(cp.asarray(at, cp.${coordinateType(plan) === 'int' ? 'int32' : 'float32'}))`,
      `out = cp.empty((len(at), ${channels}), cp.${type})`,
      listed(
        `${kernel}((len(at) // ${BLOCK_SIZE} + 1,), (${BLOCK_SIZE},), (`,
        [...args, 'at', 'out', 'np.int32(len(at))'],
        '))',
      ),
      WAIT,
    ],
  );
  const { id } = plan.texture;
  return [
    section(
      `kernel ${id}`,
      pythonString(`${kernel} = cp.RawKernel(`, sampleKernel(plan, true), `, "${kernel}")`),
    ),
    section(`host ${id}`, def(hostName(plan), ['texels', 'at'], body)),
  ];
}

function renderSections({ kernel, plans }: KernelPlan, groups: Groups): Section[] {
  const setups = plans.map((plan) => cupySetup(plan, groups.get(plan.texture.id)));
  const blocks = ['width', 'height'].map(
    (side) => `(${side} + ${BLOCK_SIDE - 1}) // ${BLOCK_SIDE}`,
  );
  const body = paragraphs(
    '"""pixel is the C type that the kernel returns, made of channels values of dtype."""',
    ...setups.map(({ lines }) => lines),
    [
      `width, height = ${kernel.width}, ${kernel.height}`,
      'out = cp.empty((height, width, channels), dtype)',
      'name = f"renderPixels<{pixel}>"',
      'module = cp.RawModule(code=SOURCE, options=("-fmad=false",), name_expressions=[name])',
      `blocks = (${blocks.join(', ')})`,
      listed(
        `module.get_function(name)(blocks, (${BLOCK_SIDE}, ${BLOCK_SIDE}), (`,
        ['out', 'np.int32(width)', 'np.int32(height)', ...setups.flatMap(({ args }) => args)],
        '))',
      ),
      WAIT,
    ],
  );
  const parameters = [...plans.map(({ local }) => local('texels')), 'pixel', 'dtype', 'channels'];
  return [
    section('kernel', pythonString('SOURCE = ', pixelKernel(kernel, plans), '')),
    section('render', def('render', parameters, body)),
  ];
}

function helperSection(group: Group): Section {
  const body = [
    `"""The sampler of ${sharersText(group)}."""`,
    cupySampler(group.plans[0], 'tex_desc'),
    'return texture.TextureObject(res_desc, tex_desc)',
  ];
  return section(group.helper, def(group.helper, ['res_desc'], body));
}

/** The same setup through CuPy's texture objects. */
export function cupyListing(
  sampled: readonly Plan[],
  rendered?: KernelPlan,
): { files: CodeFile[]; notes: string[] } {
  const all = [...(rendered?.plans ?? []), ...sampled];
  const possible = all.filter((plan) => !cupyLack(plan));
  const hasKernel = rendered?.plans.every((plan) => !cupyLack(plan));
  const notes = all.flatMap((plan) => {
    const lack = cupyLack(plan);
    if (!lack)
      return cupyMistakes(plan).map(
        (what) => `${plan.stem} gives other results here: CuPy ${what}.`,
      );
    const what = sampled.includes(plan) ? 'it is' : 'the kernel that fetches it is';
    return `${plan.stem}: CuPy has no ${lack}, so ${what} left out.`;
  });
  const groups = groupsOf(possible);
  const sections = [
    section(
      'prelude',
      notes.map((note) => `# ${note}`),
      ['import cupy as cp', 'import numpy as np', 'from cupy.cuda import runtime, texture'],
    ),
    ...Array.from(new Set(groups.values()), helperSection),
    ...(rendered && hasKernel ? renderSections(rendered, groups) : []),
    ...sampled.filter((plan) => !cupyLack(plan)).flatMap((plan) => sampleSections(plan, groups)),
  ];
  return { files: [{ name: 'textures.py', sections }], notes };
}
