import { resourceShape } from '../../scene/resource-shape.ts';
import { enumName, floatLiteral, type Lines } from './lines.ts';
import type { Plan } from './plan.ts';

/** Null unless the texture is mipmapped. */
export function lastLevel({ texture, binding }: Plan): number | null {
  if (binding.storage !== 'mipmapped') return null;
  return binding.maxMipmapLevelClamp ?? resourceShape(texture).levels - 1;
}

export const readModeName = ({ sampler }: Plan): string =>
  enumName('cudaReadMode', sampler.readMode);

/**
 * Assigns the modes that can be set late, to a `cudaTextureDesc` or a reference. An address mode
 * that is left at its default has no line.
 */
export function assignModes(plan: Plan, target: string, hasLevels: boolean): Lines {
  const { addressMode, filterMode, normalizedCoords, borderColor, mipmapFilterMode } = plan.sampler;
  const isObject = plan.binding.api === 'object';
  return [
    addressMode.map(
      (mode, axis) =>
        mode !== null && `${target}.addressMode[${axis}] = ${enumName('cudaAddressMode', mode)};`,
    ),
    borderColor.some(Boolean) &&
      (isObject
        ? borderColor.map((value, c) => `${target}.borderColor[${c}] = ${floatLiteral(value)};`)
        : `// A reference has no borderColor: its border is 0, and not ${borderColor.join(', ')}.`),
    `${target}.filterMode = ${enumName('cudaFilterMode', filterMode)};`,
    hasLevels && `${target}.mipmapFilterMode = ${enumName('cudaFilterMode', mipmapFilterMode)};`,
    `${target}.${isObject ? 'normalizedCoords' : 'normalized'} = ${Number(normalizedCoords)};`,
  ];
}

/** The textures that one helper sets up. */
export interface Group {
  helper: string;
  plans: Plan[];
}

/** A mistake in the making of an object is shown in place, so such a texture shares nothing. */
function canShare({ binding }: Plan): boolean {
  const { api, bound, zeroed, modesSetLate, module } = binding;
  return api === 'object' ? bound && zeroed && !modesSetLate : module !== 'moduleCopy';
}

/** The group of each texture that shares its sampler with another, by texture id. */
export function groupsOf(plans: readonly Plan[]): Map<number, Group> {
  const bySampler = new Map<string, Plan[]>();
  for (const plan of plans.filter(canShare)) {
    const key = JSON.stringify([plan.binding.api === 'object', plan.sampler]);
    const members = bySampler.get(key) ?? [];
    members.push(plan);
    bySampler.set(key, members);
  }
  const shared = [...bySampler.values()].filter((members) => members.length > 1);
  return new Map(
    shared.flatMap((members, index) => {
      const stem = members[0].binding.api === 'object' ? 'createTexture' : 'setModes';
      const group = { helper: stem + (index > 0 ? index + 1 : ''), plans: members };
      return members.map(({ texture }) => [texture.id, group] as const);
    }),
  );
}

const NAMED_SHARERS = 4;

export function sharersText({ plans }: Group): string {
  const stems = plans.map(({ stem }) => stem);
  if (stems.length > NAMED_SHARERS) return `${stems.length} textures`;
  return `${stems.slice(0, -1).join(', ')} and ${stems.at(-1)}`;
}
