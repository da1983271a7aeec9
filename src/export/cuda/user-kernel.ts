import { FETCH_NAMES } from '../../sampler/fetches.ts';
import { formatName } from '../../sampler/formats.ts';
import type { KernelSpec } from '../../scene/kernel-spec.ts';
import { cType } from './c-types.ts';
import { declared, hostSteps, type Parameter, shiftOf, textureParameters } from './launch.ts';
import { checked, definition, floatLiteral, type Lines, listed, paragraphs } from './lines.ts';
import type { Group } from './modes.ts';
import type { Plan } from './plan.ts';

/** A kernel that has a text. */
export type WrittenKernel = KernelSpec & { source: string };

export const BLOCK_SIDE = 16;

/** A comment, which is passed over, or a fetch up to its texture. */
const FETCH = new RegExp(
  String.raw`//.*|/\*[^]*?(?:\*/|$)|\b(${FETCH_NAMES.join('|')})\s*(?:<([\w\s]+)>\s*)?\(\s*(\w+)(\s*,\s*)`,
  'g',
);

export function fetchedStems(source: string): Set<string> {
  return new Set(Array.from(source.matchAll(FETCH), (match) => match[3]));
}

/** The playground takes both spellings of a fetch and some short type names; nvcc is stricter. */
function respell(source: string, plans: readonly Plan[]): string {
  return source.replace(
    FETCH,
    (whole, fetch?: string, type?: string, stem?: string, comma = '') => {
      const plan = plans.find((each) => each.stem === stem);
      if (!plan) return whole;
      const { returns } = plan.written;
      const own = cType({
        ...returns,
        channels: fetch === 'tex2Dgather' ? 4 : plan.texture.channels,
      });
      const isOwn = type === undefined || type === formatName(returns);
      const callee = plan.binding.api === 'object' ? `${fetch}<${isOwn ? own : type}>` : fetch;
      const shift = shiftOf(plan);
      return `${callee}(${plan.fetchedName}${comma}${shift ? `${shift} + ` : ''}`;
    },
  );
}

const SHORT_TYPES = { uchar: 'char', ushort: 'short', uint: 'int' };
const VECTOR_MATH = /\b((float|u?int)[234]|dot|length|clamp|lerp)\b/;

function parametersOf(plans: readonly Plan[]): Parameter[] {
  return plans.flatMap(textureParameters);
}

/** The kernel's body as a device function, and a kernel that calls it for each pixel. */
export function pixelKernel(kernel: WrittenKernel, plans: readonly Plan[]): string[] {
  const source = respell(kernel.source, plans).trim();
  const sliders = kernel.sliders.filter(({ name }) => /^[A-Za-z_]\w*$/.test(name));
  const rest = [
    { type: 'int', name: 'width' },
    { type: 'int', name: 'height' },
    ...parametersOf(plans),
  ];
  const args = ['x', 'y', ...rest.map(({ name }) => name)];
  return paragraphs(
    VECTOR_MATH.test(source) && [
      '#if __has_include("helper_math.h")',
      '#include "helper_math.h"  // from the CUDA samples: a + b on vectors, dot, clamp, lerp',
      '#endif',
    ],
    Object.entries(SHORT_TYPES).map(
      ([name, type]) =>
        new RegExp(`\\b${name}\\b`).test(source) && `typedef unsigned ${type} ${name};`,
    ),
    [
      'template <class Pixel>',
      definition(
        '__device__ Pixel pixel',
        ['int x', 'int y', ...rest.map(declared)],
        [
          sliders.map(({ name, value }) => `const float ${name} = ${floatLiteral(value)};`),
          source.split(/\r\n?|\n/),
        ],
      ),
    ],
    [
      'template <class Pixel>',
      definition(
        '__global__ void renderPixels',
        ['Pixel* out', ...rest.map(declared)],
        [
          'int x = blockIdx.x * blockDim.x + threadIdx.x;',
          'int y = blockIdx.y * blockDim.y + threadIdx.y;',
          'if (x >= width || y >= height) return;',
          listed('out[y * width + x] = pixel<Pixel>(', args, ');'),
        ],
      ),
    ],
  );
}

const kernelArguments = (plans: readonly Plan[]): string[] =>
  parametersOf(plans).map(({ name }) => name);

export function renderHost(
  { width, height }: WrittenKernel,
  plans: readonly Plan[],
  groups: ReadonlyMap<number, Group>,
): { helpers: Lines; host: Lines } {
  const blocks = ['width', 'height'].map((side) => `(${side} + ${BLOCK_SIDE - 1}) / ${BLOCK_SIDE}`);
  const start = [
    `const int width = ${width}, height = ${height};`,
    listed(
      `renderPixels<<<dim3(${blocks.join(', ')}), dim3(${BLOCK_SIDE}, ${BLOCK_SIDE})>>>(`,
      ['out', 'width', 'height', ...kernelArguments(plans)],
      ');',
    ),
    checked('cudaGetLastError'),
  ];
  const { helpers, body } = hostSteps({ plans, groups, start });
  const texels = plans.map(({ texture, local }) => `const ${cType(texture)}* ${local('texels')}`);
  return {
    helpers,
    host: [
      '// The texels are on the host, and out is on the GPU. Pixel is the type that is returned.',
      'template <class Pixel>',
      definition('void render', [...texels, 'Pixel* out'], body),
    ],
  };
}
