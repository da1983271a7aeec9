import { isMemory } from '../../scene/binding-fields.ts';
import { checked, definition, enumName, type Lines, paragraphs } from './lines.ts';
import { assignModes, type Group, lastLevel, readModeName, sharersText } from './modes.ts';
import type { Plan } from './plan.ts';
import type { Setup } from './setup.ts';
import type { Storage } from './storage-parts.ts';

function describeResource({ binding: { storage }, local }: Plan, { told }: Storage): Lines {
  const resDesc = local('resDesc');
  const fields = isMemory(storage) ? told : told.slice(0, 1);
  const member = isMemory(storage) ? storage : told[0].field;
  const type = storage === 'mipmapped' ? 'mipmappedArray' : member;
  return [
    `cudaResourceDesc ${resDesc} = {};`,
    `${resDesc}.resType = ${enumName('cudaResourceType', type)};`,
    fields.map(({ field, value }) => `${resDesc}.res.${member}.${field} = ${value};`),
  ];
}

/** `clamp` is the last mip level, if there are levels. */
function create(plan: Plan, handle: string, clamp: string | number | null): Lines {
  const { bound, zeroed, modesSetLate } = plan.binding;
  const [resDesc, texDesc] = ['resDesc', 'texDesc'].map(plan.local);
  const modes = assignModes(plan, texDesc, clamp !== null);
  return paragraphs(
    [
      zeroed ? `cudaTextureDesc ${texDesc} = {};` : `cudaTextureDesc ${texDesc};  // not zeroed`,
      !modesSetLate && modes,
      `${texDesc}.readMode = ${readModeName(plan)};`,
      clamp !== null && `${texDesc}.maxMipmapLevelClamp = ${clamp};`,
    ],
    bound
      ? [
          `cudaTextureObject_t ${handle} = 0;`,
          checked('cudaCreateTextureObject', `&${handle}`, `&${resDesc}`, `&${texDesc}`, 'nullptr'),
        ]
      : `cudaTextureObject_t ${handle} = 0;  // never created`,
    modesSetLate && ['// Set after the object is created:', modes],
  );
}

export function createHelper(group: Group): Lines {
  const hasLevels = group.plans.some((plan) => lastLevel(plan) !== null);
  const plan = { ...group.plans[0], local: (word: string) => word };
  return [
    `// The sampler of ${sharersText(group)}.`,
    definition(
      `static cudaTextureObject_t ${group.helper}`,
      ['const cudaResourceDesc& resDesc', ...(hasLevels ? ['float lastLevel = 0'] : [])],
      [create(plan, 'tex', hasLevels ? 'lastLevel' : null), 'return tex;'],
    ),
  ];
}

export function objectSetup(plan: Plan, storage: Storage, group?: Group): Setup {
  const { name, local, binding } = plan;
  const clamp = lastLevel(plan);
  const args = [local('resDesc'), clamp ?? []].flat().join(', ');
  return {
    attach: paragraphs(
      describeResource(plan, storage),
      group ? `cudaTextureObject_t ${name} = ${group.helper}(${args});` : create(plan, name, clamp),
    ),
    release: binding.bound && checked('cudaDestroyTextureObject', name),
  };
}
