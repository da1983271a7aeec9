import type { CodeTexture } from '../rules/code/code-facts.ts';
import { widensHalves } from '../rules/derived-facts.ts';
import type { FetchFacts, SetupFacts } from '../rules/facts.ts';
import { checkSetup } from '../rules/findings.ts';
import { maxLevels } from '../sampler/descriptor.ts';
import { formatName, type TexelFormat, texelBytes } from '../sampler/formats.ts';
import { sizeProblem } from '../sampler/texel-block.ts';
import { type Binding, MAX_BYTES } from '../scene/binding.ts';
import type { TextureSketch } from '../scene/build-scene.ts';
import { descOf, formatOf, isSameDesc } from '../scene/channel-desc.ts';
import { MAX_NAME_LENGTH } from '../scene/texture-spec.ts';
import { sampleSizes } from './sample-sizes.ts';

function formatFor(facts: SetupFacts, assume: (text: string) => void): TexelFormat {
  const { declared, channelDesc, fetches } = facts;
  const desc = widensHalves(facts) ? channelDesc : (declared ?? channelDesc);
  const format = desc && formatOf(desc);
  if (format) return format;
  const assumed = fetches[0]?.returns ?? { type: 'float32', channels: desc?.bits[2] ? 4 : 1 };
  assume(`${formatName(assumed)} texels`);
  return assumed;
}

/** The fetch that shows a mistake, if one does. */
function shownFetch(facts: SetupFacts): FetchFacts | undefined {
  const blamed = checkSetup(facts).find(({ fetchIndex }) => fetchIndex !== undefined);
  return facts.fetches[blamed?.fetchIndex ?? 0];
}

function unitsFor({ facts, isFromDriver }: CodeTexture, fetch?: FetchFacts): Partial<Binding> {
  if (isFromDriver && facts.api === 'reference') return { module: 'moduleCopy' };
  if (fetch?.copy === 'module') return { module: 'hostCopy' };
  if (fetch?.copy === 'header') return { definedIn: 'header', fetchedIn: 'kernel' };
  return fetch?.copy === 'extern' ? { fetchedIn: 'kernel', rdc: facts.rdc !== false } : {};
}

function samplerFor(
  { facts, lateFacts }: CodeTexture,
  assume: (text: string) => void,
): TextureSketch['sampler'] {
  const modes = { ...facts, ...lateFacts };
  const {
    filterMode,
    addressMode = [],
    normalizedCoords,
    readMode,
    borderColor,
    mipmapFilterMode,
  } = modes;
  const open = Object.entries({
    filterMode,
    addressMode: addressMode[0],
    normalizedCoords,
    readMode,
  }).filter(([, mode]) => mode === undefined);
  if (open.length > 0) assume(`the default for ${open.map(([name]) => name).join(', ')}`);
  const [x = null, y = null, z = null] = addressMode;
  return {
    filterMode: filterMode ?? undefined,
    addressMode: [x, y, z],
    normalizedCoords: normalizedCoords ?? undefined,
    readMode: readMode ?? undefined,
    borderColor: borderColor
      ? [borderColor[0], borderColor[1], borderColor[2], borderColor[3]]
      : undefined,
    mipmapFilterMode: mipmapFilterMode ?? undefined,
  };
}

export function sketchOf(texture: CodeTexture, assume: (text: string) => void): TextureSketch {
  const { facts } = texture;
  const format = formatFor(facts, assume);
  const fetch = shownFetch(facts);
  const shape = fetch?.fetch ?? `tex${facts.referenceType ?? '2D'}`;
  const storage =
    facts.storage ??
    (shape.endsWith('fetch') ? 'linear' : shape.endsWith('Layered') ? 'layered' : 'array');
  const axes = storage === 'linear' ? 1 : Number(shape[3]) + Number(storage === 'layered');
  const sampled = sampleSizes(texture, Math.min(axes, 3), texelBytes(format));
  let { size } = sampled;
  while (sizeProblem({ ...format, size }))
    size = size.map((length) => (length === Math.max(...size) ? Math.ceil(length / 2) : length));
  const isCut = size !== sampled.size;
  if (sampled.isAssumed || isCut)
    assume(
      `a size of ${size.join(' × ')}${isCut ? `, since the playground can't hold ${sampled.size.join(' × ')}` : ''}`,
    );
  if (!facts.storage) assume(`${storage} storage`);
  const fits = Object.values(sampled.binding).every(
    (value) => typeof value !== 'number' || (value >= 0 && value <= MAX_BYTES),
  );
  const desc = facts.channelDesc ?? facts.declared;
  const isStorable = desc?.bits.every((bits) => Number.isInteger(bits) && bits >= 0 && bits <= 64);
  const levels = Math.min(facts.levels || Number.POSITIVE_INFINITY, maxLevels(size));
  const clamp =
    facts.maxMipmapLevelClamp === null ? 0 : Math.floor(facts.maxMipmapLevelClamp ?? levels);
  return {
    name: facts.name.slice(0, MAX_NAME_LENGTH),
    ...format,
    size,
    pattern: size.length === 2 ? 'letterF' : 'ramp',
    sampler: samplerFor(texture, assume),
    binding: {
      ...(fits && !isCut && sampled.binding),
      ...unitsFor(texture, fetch),
      api:
        facts.api === 'object'
          ? 'object'
          : texture.isLowLevel || facts.lookup
            ? 'lowLevel'
            : 'highLevel',
      storage,
      channelDesc: desc && isStorable && !isSameDesc(desc, descOf(format)) ? desc : null,
      levels: storage === 'mipmapped' && levels > 0 && levels < maxLevels(size) ? levels : null,
      maxMipmapLevelClamp:
        storage === 'mipmapped' && clamp >= 0 && clamp < levels - 1 ? clamp : null,
      pointer: facts.pointer,
      fetch: fetch?.fetch,
      component: (fetch?.component ?? 0) & 3,
      returns: fetch?.returns as Binding['returns'],
      bound: facts.bound,
      life: facts.life,
      modesSetLate: !!texture.lateFacts,
      zeroed: facts.zeroed,
      referenceType: facts.referenceType,
      compiler: facts.compiler,
      helper: facts.helper,
      lookup: facts.lookup,
      returnedOffset: facts.offset ? facts.returnedOffset : undefined,
    },
  };
}
