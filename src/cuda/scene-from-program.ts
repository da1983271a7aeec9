import type { CodeTexture } from '../rules/code/code-facts.ts';
import { widensHalves } from '../rules/derived-facts.ts';
import type { FetchFacts, SetupFacts } from '../rules/facts.ts';
import { checkSetup } from '../rules/findings.ts';
import { maxLevels, resultType } from '../sampler/descriptor.ts';
import { formatName, type TexelFormat, texelBytes } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import { type Binding, MAX_BYTES } from '../scene/binding.ts';
import { buildScene, type TextureSketch } from '../scene/build-scene.ts';
import { descOf, formatOf, isSameDesc } from '../scene/channel-desc.ts';
import type { PastedCode } from '../scene/pasted-code.ts';
import { fetchOf, referenceTypeFor } from '../scene/resource-shape.ts';
import type { Scene } from '../scene/scene.ts';
import { MAX_NAME_LENGTH, sizeProblem, type TextureSpec } from '../scene/texture-spec.ts';
import type { Program } from './read-program.ts';
import { sampleSizes } from './sample-sizes.ts';
import { newestArch } from './toolkits.ts';

export interface OpenedProgram {
  scene: Scene;
  /** What the code didn't say, or the playground can't hold. One sentence each. */
  assumptions: string[];
}

const MAX_TEXTURES = 64;
const NEWEST_MEASURED_ARCH = 90;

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

function sketchOf(texture: CodeTexture, assume: (text: string) => void): TextureSketch {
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

/** In a scene, null stands for the right value: it then follows later changes to the texture. */
function nullRightValues(texture: TextureSpec, sampler: Scene['samplers'][number]): void {
  const { binding } = texture;
  const fetch = fetchOf(texture);
  const channels = fetch === 'tex2Dgather' ? 4 : texture.channels;
  if (
    binding.returns?.type === resultType({ ...texture, ...sampler }) &&
    binding.returns.channels === channels
  )
    binding.returns = null;
  if (binding.referenceType === referenceTypeFor(fetch)) binding.referenceType = null;
  if (fetch === fetchOf({ ...texture, binding: { ...binding, fetch: null } })) binding.fetch = null;
}

/** Textures share a sampler if the same lines gave them the same modes. */
function shareSamplers(scene: Scene, textures: readonly CodeTexture[]): void {
  const firstWith = new Map<string, number>();
  for (const texture of scene.textures) {
    const { at, samplerAt = at } = textures[texture.id];
    const key = JSON.stringify([
      { ...scene.samplers[texture.id], id: 0 },
      samplerAt.file,
      samplerAt.line,
    ]);
    texture.samplerId = firstWith.get(key) ?? texture.id;
    firstWith.set(key, texture.samplerId);
  }
  const used = new Set(firstWith.values());
  scene.samplers = scene.samplers.filter(({ id }) => used.has(id));
}

/** The program's textures as a scene, mistakes included. The scene keeps the code. */
export function sceneFromProgram(program: Program, code: PastedCode): OpenedProgram {
  const isUsed = ({ facts }: CodeTexture) => facts.bound !== undefined || facts.fetches.length > 0;
  const usedNames = new Set(program.textures.filter(isUsed).map(({ facts }) => facts.name));
  const wanted = program.textures.filter(
    (each) => each.facts.api && (isUsed(each) || !usedNames.has(each.facts.name)),
  );
  const all = [
    ...new Map(wanted.map((each) => [JSON.stringify([each.facts, each.at.line]), each])).values(),
  ];
  if (all.length === 0)
    throw new InputError('There is nothing to open: no texture was found in the code.');
  const textures = all.slice(0, MAX_TEXTURES);
  const assumptions = ['The texels are a pattern, since the code holds no data.'];
  if (all.length > MAX_TEXTURES)
    assumptions.push(`Only the first ${MAX_TEXTURES} of ${all.length} textures were opened.`);
  const sketches = textures.map((texture) => {
    const assumed: string[] = [];
    const sketch = sketchOf(texture, (text) => assumed.push(text));
    if (assumed.length > 0) assumptions.push(`${sketch.name} was given ${assumed.join('; ')}.`);
    return sketch;
  });
  const cuda =
    code.cuda ?? (textures.some(({ facts }) => facts.api === 'reference') ? '11.8' : '13.0');
  if (!code.cuda) assumptions.push(`The toolkit is taken to be CUDA ${cuda}.`);
  const arch = code.arch ?? `sm_${Math.min(newestArch(Number(cuda)), NEWEST_MEASURED_ARCH)}`;
  const scene = buildScene(sketches, { platform: { cuda, arch }, code });
  for (const texture of scene.textures) nullRightValues(texture, scene.samplers[texture.id]);
  shareSamplers(scene, textures);
  return { scene, assumptions };
}
