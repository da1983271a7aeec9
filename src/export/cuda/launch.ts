import { sizeOf } from './c-types.ts';
import { checked, type Lines, paragraphs } from './lines.ts';
import type { Group } from './modes.ts';
import { moduleCopySetup } from './module.ts';
import { objectSetup } from './objects.ts';
import { type Plan, shapeText } from './plan.ts';
import { appliesOffset, referenceSetup } from './references.ts';
import type { Setup } from './setup.ts';
import { storageOf } from './storage.ts';
import type { Storage } from './storage-parts.ts';

/** A kernel's parameter, and the host's variable of that same name. */
export interface Parameter {
  type: string;
  name: string;
}

export const declared = ({ type, name }: Parameter): string => `${type} ${name}`;

/** The variable that a fetch adds to its first coordinate, if there is one. */
export function shiftOf(plan: Plan): string | null {
  return plan.shift > 0 || appliesOffset(plan) ? plan.local('shift') : null;
}

/** What a kernel is handed of a texture. A reference itself is a global. */
export function textureParameters(plan: Plan): Parameter[] {
  const shift = shiftOf(plan);
  return [
    ...(plan.binding.api === 'object' ? [{ type: 'cudaTextureObject_t', name: plan.name }] : []),
    ...(shift ? [{ type: 'int', name: shift }] : []),
  ];
}

function setupOf(plan: Plan, storage: Storage, group?: Group): Setup {
  if (plan.binding.api === 'object') return objectSetup(plan, storage, group);
  if (plan.binding.module === 'moduleCopy') return moduleCopySetup(plan, storage);
  return referenceSetup(plan, storage, group);
}

function declareShift(plan: Plan): Lines {
  const shift = shiftOf(plan);
  if (!shift) return false;
  const texelSize = sizeOf(plan.texture);
  return plan.shift > 0
    ? `int ${shift} = ${plan.shift};  // an object starts at the aligned address below the data`
    : `int ${shift} = ${plan.local('offset')} / ${texelSize.includes('*') ? `(${texelSize})` : texelSize};`;
}

export interface Launch {
  plans: readonly Plan[];
  groups: ReadonlyMap<number, Group>;
  /** Comes between the filling of the storage and its binding. */
  load?: Lines;
  /** Starts the kernel. */
  start: Lines;
  end?: Lines;
}

/** The whole life of some textures around one launch, with each step where the binding puts it. */
export function hostSteps({ plans, groups, load, start, end }: Launch): {
  helpers: Lines;
  body: Lines;
} {
  const parts = plans.map((plan) => {
    const storage = storageOf(plan);
    const { life, api } = plan.binding;
    const early = life === 'released' && (api === 'object' ? 'running' : 'before');
    return { plan, storage, life, early, ...setupOf(plan, storage, groups.get(plan.texture.id)) };
  });
  const body = paragraphs(
    ...parts.flatMap(({ plan, storage, attach }) => [
      [plans.length > 1 && `// ${plan.stem}: ${shapeText(plan)}`, storage.fill],
      load,
      [attach, declareShift(plan)],
    ]),
    parts.map(({ life, early, storage, release }) => [
      early === 'before' && release,
      life === 'freed' && storage.free,
    ]),
    [
      start,
      parts.map(({ early, release }) => early === 'running' && release),
      checked('cudaDeviceSynchronize'),
    ],
    [
      parts.map(({ life, early, storage, release }) => [
        !early && release,
        life !== 'freed' && storage.free,
      ]),
      end,
    ],
  );
  return { helpers: paragraphs(...parts.map(({ helper }) => helper)), body };
}
