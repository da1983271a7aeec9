import { formatName } from '../../sampler/formats.ts';
import { isIdentifier } from '../../scene/identifiers.ts';
import { BLOCK_SIDE, type KernelSpec } from '../../scene/kernel-spec.ts';
import { cType } from './c-types.ts';
import { libraryFor } from './kernel-library.ts';
import { functionBody, respelled } from './kernel-text.ts';
import { declared, hostSteps, type Parameter, textureParameters } from './launch.ts';
import { checked, definition, floatLiteral, type Lines, listed, paragraphs } from './lines.ts';
import type { Group } from './modes.ts';
import type { Plan } from './plan.ts';

/** A kernel that has a text. */
export type WrittenKernel = KernelSpec & { source: string };

function parametersOf(plans: readonly Plan[]): Parameter[] {
  return plans.flatMap(textureParameters);
}

/** The kernel's body as a device function, and a kernel that calls it for each pixel. */
export function pixelKernel(kernel: WrittenKernel, plans: readonly Plan[]): string[] {
  const source = respelled(kernel.source, plans);
  const sliders = kernel.sliders.filter(({ name }) => isIdentifier(name));
  const rest = [
    { type: 'int', name: 'width' },
    { type: 'int', name: 'height' },
    ...parametersOf(plans),
  ];
  const args = ['x', 'y', ...rest.map(({ name }) => name)];
  return paragraphs(
    libraryFor(
      source,
      plans.map(({ written }) => formatName(written.returns)),
    ),
    [
      'template <class Pixel>',
      definition(
        '__device__ Pixel pixel',
        ['int x', 'int y', ...rest.map(declared)],
        [
          sliders.map(({ name, value }) => `const float ${name} = ${floatLiteral(value)};`),
          functionBody(source, [...args, ...sliders.map(({ name }) => name)]),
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
