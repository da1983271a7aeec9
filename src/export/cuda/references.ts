import { BIND_CALLS } from '../../rules/failures.ts';
import { isMemory } from '../../scene/binding-fields.ts';
import { POINTER_ALIGNMENT } from '../../scene/memory-layout.ts';
import { referenceTypeFor } from '../../scene/resource-shape.ts';
import { cType } from './c-types.ts';
import { checked, definition, type Lines, listed } from './lines.ts';
import { assignModes, type Group, lastLevel, readModeName, sharersText } from './modes.ts';
import type { Plan } from './plan.ts';
import type { Setup } from './setup.ts';
import type { Storage, Told } from './storage-parts.ts';

/** There is no `texture<__half>`: halves are bound to a reference of floats. */
export function referenceType(plan: Plan): string {
  const { texture, binding, written } = plan;
  const texel = cType({ ...texture, type: texture.type === 'float16' ? 'float32' : texture.type });
  const type = binding.referenceType ?? referenceTypeFor(written.fetch);
  return `texture<${texel}, cudaTextureType${type}, ${readModeName(plan)}>`;
}

/** Whether the kernel adds the offset that the bind returns. An aligned pointer has none. */
export function appliesOffset({ binding }: Plan): boolean {
  const { api, returnedOffset, offset } = binding;
  return api !== 'object' && returnedOffset === 'applied' && offset % POINTER_ALIGNMENT > 0;
}

/** Empty if the bind is given no place for an offset. */
export function declareOffset(plan: Plan): string[] {
  const { storage, returnedOffset } = plan.binding;
  if (returnedOffset === 'null' || !isMemory(storage)) return [];
  const use = appliesOffset(plan) ? 'the kernel adds it' : 'stays 0, as the pointer is aligned';
  return [
    `size_t ${plan.local('offset')} = 0;  // ${returnedOffset === 'ignored' ? 'never used' : use}`,
  ];
}

const hasLevels = (plan: Plan): boolean => lastLevel(plan) !== null;

function setModes(plan: Plan, reference: string, group?: Group): Lines {
  return [
    group ? `${group.helper}(${reference});` : assignModes(plan, reference, hasLevels(plan)),
    hasLevels(plan) && `${reference}.maxMipmapLevelClamp = ${lastLevel(plan)};`,
  ];
}

export function modesHelper(group: Group): Lines {
  const modes = assignModes(group.plans[0], 'tex', group.plans.some(hasLevels));
  return [
    `// The sampler of ${sharersText(group)}.`,
    definition(`static void ${group.helper}`, ['textureReference& tex'], modes),
  ];
}

function bind(plan: Plan, reference: string, told: readonly Told[], offset: string): Lines {
  const { api, storage, lookup, bound } = plan.binding;
  if (!bound) return `// ${plan.name} is never bound.`;
  const first = isMemory(storage) ? [offset] : [];
  if (api === 'highLevel') {
    return checked(BIND_CALLS[storage], ...first, reference, ...told.map(({ value }) => value));
  }
  const texRef = plan.local('texRef');
  const args = told.map(({ field, value }) => (field === 'desc' ? `&${value}` : value));
  return [
    `const textureReference* ${texRef};`,
    checked(
      'cudaGetTextureReference',
      `&${texRef}`,
      lookup === 'name' ? `"${plan.name}"` : `&${reference}`,
    ),
    checked(BIND_CALLS[storage], ...first, texRef, ...args),
  ];
}

export function referenceSetup(plan: Plan, { told }: Storage, group?: Group): Setup {
  const { name, stem, binding } = plan;
  const offsetLines = declareOffset(plan);
  const hasOffset = offsetLines.length > 0;
  const offset = hasOffset ? `&${plan.local('offset')}` : 'nullptr';
  const steps = (reference: string, binds: Lines): Lines => {
    const modes = setModes(plan, reference, group);
    return binding.modesSetLate ? [binds, modes] : [modes, binds];
  };
  const release =
    binding.bound && checked('cudaUnbindTexture', binding.api === 'lowLevel' ? `&${name}` : name);
  if (binding.helper === 'none') {
    const attach = steps(name, [offsetLines, bind(plan, name, told, offset)]);
    return { attach, release };
  }

  const isLocal = binding.helper === 'local';
  const parameters = [
    ...(isLocal ? [] : [`${referenceType(plan)}${binding.helper === 'byValue' ? '' : '&'} tex`]),
    ...told.map(({ type, field }) => `${type} ${field}`),
    ...(hasOffset ? ['size_t* offset'] : []),
  ];
  const passed = told.map((each) => ({ ...each, value: each.field }));
  const helper = definition(`static void bind_${stem}`, parameters, [
    isLocal && `${referenceType(plan)} tex;`,
    steps('tex', bind(plan, 'tex', passed, hasOffset ? 'offset' : 'nullptr')),
  ]);
  const args = [isLocal ? [] : name, told.map(({ value }) => value), hasOffset ? offset : []];
  return {
    helper,
    attach: [offsetLines, listed(`bind_${stem}(`, args.flat(), ');')],
    release,
  };
}
