import { FETCH_ARGUMENTS } from '../../sampler/fetches.ts';
import { CHANNEL_NAMES } from '../../sampler/formats.ts';
import { cType } from './c-types.ts';
import { declared, hostSteps, type Parameter, shiftOf, textureParameters } from './launch.ts';
import { checked, definition, type Lines, listed } from './lines.ts';
import type { Group } from './modes.ts';
import { loadModule } from './module.ts';
import { type Plan, shapeText } from './plan.ts';

// Each texture gets a kernel that fetches at a list of coordinates, and a function that runs it.

export const BLOCK_SIZE = 256;

export const kernelName = ({ stem }: Plan): string => `fetch_${stem}`;
export const hostName = ({ stem }: Plan): string => `sample_${stem}`;

/** The type that holds one fetch's arguments. */
export function coordinateType({ written: { fetch } }: Plan): string {
  const count = FETCH_ARGUMENTS[fetch].length;
  return fetch === 'tex1Dfetch' ? 'int' : `float${count > 1 ? count : ''}`;
}

function listParameters(plan: Plan): Parameter[] {
  return [
    { type: `const ${coordinateType(plan)}*`, name: 'at' },
    { type: `${cType(plan.written.returns)}*`, name: 'out' },
    { type: 'int', name: 'count' },
  ];
}

const kernelParameters = (plan: Plan): Parameter[] => [
  ...textureParameters(plan),
  ...listParameters(plan),
];

function fetchLines(plan: Plan): Lines {
  const { fetch, returns, component } = plan.written;
  const names = FETCH_ARGUMENTS[fetch];
  const args: string[] = names.map((name, slot) => {
    const value = names.length > 1 ? `at[i].${CHANNEL_NAMES[slot]}` : 'at[i]';
    return name === 'layer' ? `(int)${value}` : value;
  });
  const shift = shiftOf(plan);
  if (shift) args[0] += ` + ${shift}`;
  if (fetch === 'tex2Dgather') args.push(String(component));
  const callee = plan.binding.api === 'object' ? `${fetch}<${cType(returns)}>` : fetch;
  const call = `${callee}(${[plan.fetchedName, ...args].join(', ')})`;
  if (!shift || fetch !== 'tex1Dfetch') return `out[i] = ${call};`;
  return [`const ${cType(returns)} zero = {0};`, `out[i] = at[i] < 0 ? zero : ${call};`];
}

export function sampleKernel(plan: Plan, isExported: boolean): string[] {
  return definition(
    `${isExported ? 'extern "C" ' : ''}__global__ void ${kernelName(plan)}`,
    kernelParameters(plan).map(declared),
    ['int i = blockIdx.x * blockDim.x + threadIdx.x;', 'if (i >= count) return;', fetchLines(plan)],
  );
}

export function samplePrototype(plan: Plan): Lines {
  return listed(`__global__ void ${kernelName(plan)}(`, kernelParameters(plan).map(declared), ');');
}

export function sampleHost(
  plan: Plan,
  groups: ReadonlyMap<number, Group>,
): { helpers: Lines; host: Lines } {
  const args = kernelParameters(plan).map(({ name }) => name);
  const blocks = `count / ${BLOCK_SIZE} + 1`;
  const steps =
    plan.binding.module === 'none'
      ? {
          start: [
            listed(`${kernelName(plan)}<<<${blocks}, ${BLOCK_SIZE}>>>(`, args, ');'),
            checked('cudaGetLastError'),
          ],
        }
      : {
          load: loadModule(plan, kernelName(plan)),
          start: [
            `void* args[] = {${args.map((name) => `&${name}`).join(', ')}};`,
            checked('cuLaunchKernel', 'kernel', blocks, 1, 1, BLOCK_SIZE, 1, 1, 0, 0, 'args', 0),
          ],
          end: checked('cuModuleUnload', 'module'),
        };
  const { helpers, body } = hostSteps({ plans: [plan], groups, ...steps });
  const parameters = [
    `const ${cType(plan.texture)}* texels`,
    ...listParameters(plan).map(declared),
  ];
  return {
    helpers,
    host: [
      `// ${plan.stem}: ${shapeText(plan)}. texels is on the host; at and out are on the GPU.`,
      definition(`void ${hostName(plan)}`, parameters, body),
    ],
  };
}
