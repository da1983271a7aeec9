import type { CodeArray, CodeFacts, CodeTexture } from '../rules/code/code-facts.ts';
import { isInteger, readsElements } from '../rules/derived-facts.ts';
import type { FetchFacts, SetupFacts } from '../rules/facts.ts';
import { canNormalize } from '../sampler/formats.ts';
import { type ChannelDesc, descOf } from '../scene/channel-desc.ts';
import { addFetch } from './api/fetch-facts.ts';
import type { Reference } from './api/handles.ts';
import { declaredTexture, settle } from './api/references.ts';
import { describeArray, newTexture } from './api/resources.ts';
import type { Trace } from './api/trace.ts';

const texturesOf = ({ bindings }: Reference): CodeTexture[] =>
  bindings.flatMap(({ versions, texture }) =>
    versions.size > 0 ? [...versions.values()] : texture,
  );

/** Gives each fetch that found its reference unbound to the copy that was bound, if there is one. */
function placeStrays(trace: Trace, isAllRead: boolean): void {
  for (const { reference, fetch, run, isSure, isFromMain } of trace.strays) {
    const copies = trace.references.get(reference.name) ?? [];
    const bound = copies.find(
      (each) =>
        each.bindings.length > 0 &&
        each.origin !== 'driver' &&
        (each.unit !== reference.unit || run.isFromModule),
    );
    const isHidden =
      !isAllRead ||
      reference.hasEscaped ||
      reference.origin === 'unknown' ||
      trace.hasUnknownBind ||
      copies.some(({ origin }) => origin === 'driver');
    let copy: FetchFacts['copy'];
    if (
      bound &&
      isAllRead &&
      !trace.hasUnknownBind &&
      bound.unit &&
      !copies.some(({ origin }) => origin === 'driver')
    ) {
      if (run.isFromModule) copy = 'module';
      else if (reference.bindings.length > 0 && !(isSure && isFromMain)) copy = undefined;
      else if (reference.origin === 'extern' || bound.origin === 'extern') copy = 'extern';
      else if (reference.origin === 'global')
        copy = trace.hasModuleLaunch && !run.launch ? 'module' : 'header';
    }
    if (bound && copy) {
      addFetch(trace, texturesOf(bound).at(-1) as CodeTexture, {
        ...fetch,
        facts: { ...fetch.facts, copy, file: fetch.site.at.file },
      });
      continue;
    }
    reference.unbound ??= declaredTexture(trace, reference);
    addFetch(trace, reference.unbound, fetch);
    if (reference.origin === 'local') reference.unbound.facts.helper = 'local';
    if (
      isSure &&
      !isHidden &&
      reference.origin === 'global' &&
      (isFromMain || reference.bindings.length === 0)
    ) {
      reference.unbound.facts.bound = false;
      reference.unbound.places.bound = fetch.site.at;
    }
  }
}

function referenceTextures(trace: Trace, reference: Reference): CodeTexture[] {
  const textures = [...texturesOf(reference), ...(reference.unbound ? [reference.unbound] : [])];
  const isLoaded =
    trace.hasModuleLaunch &&
    !trace.hasUnknownBind &&
    trace.references.get(reference.name)?.every(({ origin }) => origin !== 'driver');
  // The kernels are all in a module that wasn't pasted, and the program binds its own copy.
  if (
    isLoaded &&
    !trace.hasRuntimeLaunch &&
    trace.fetches.size === 0 &&
    reference.origin === 'global'
  ) {
    for (const texture of textures) {
      const fetch =
        texture.facts.storage === 'linear'
          ? 'tex1Dfetch'
          : (`tex${texture.facts.referenceType ?? '2D'}` as const);
      texture.facts.fetches = [{ fetch, copy: 'module' }];
      texture.fetches = [{ at: texture.at, coordinates: [], isOwnTexel: false }];
    }
  }
  return textures.length > 0 ? textures : [declaredTexture(trace, reference)];
}

/** A filter or a normalized read gives floats, so a fetch of integers is wrong whatever the unknown format is. */
function impliedDesc(
  { facts, promotesIntegers }: CodeTexture,
  fetches: readonly FetchFacts[],
): ChannelDesc | undefined {
  const asked = fetches.find(({ returns }) => returns && isInteger(returns))?.returns;
  if (!asked) return undefined;
  if (promotesIntegers) return canNormalize(asked.type) ? descOf(asked) : undefined;
  if (facts.readMode === 'normalizedFloat')
    return descOf(canNormalize(asked.type) ? asked : { ...asked, type: 'uint8' });
  return facts.filterMode === 'linear' && readsElements(facts) ? descOf(asked) : undefined;
}

function withFetches(
  trace: Trace,
  texture: CodeTexture,
  platform: Partial<SetupFacts>,
): CodeTexture {
  const seen = [...(trace.fetches.get(texture)?.values() ?? [])];
  // A kernel may choose among fetches by a flag, and then at most one of them is meant for this texture.
  const kinds = new Set(seen.map(({ facts }) => JSON.stringify([facts.fetch, facts.returns])));
  const kept = seen.filter(({ isDoubtful }) => !isDoubtful || kinds.size === 1);
  const fetches = [...texture.facts.fetches, ...kept.map(({ facts }) => facts)];
  const channelDesc = texture.facts.channelDesc ?? impliedDesc(texture, fetches);
  return {
    ...texture,
    facts: { ...texture.facts, ...platform, fetches, channelDesc },
    fetches: [...texture.fetches, ...kept.map(({ site }) => site)],
  };
}

/** `isAllRead` is false if some bind call was never run. */
export function programFacts(
  trace: Trace,
  platform: Pick<SetupFacts, 'cuda' | 'arch' | 'rdc'>,
  isAllRead: boolean,
): CodeFacts {
  for (const reference of [...trace.references.values()].flat()) settle(trace, reference, true);
  placeStrays(trace, isAllRead);
  const textures = [
    ...trace.objects.map(({ texture }) => texture),
    ...[...trace.references.values()]
      .flat()
      .flatMap((reference) => referenceTextures(trace, reference)),
    ...[...trace.unknownObjects.values()]
      .map(({ texture }) => texture)
      .filter(({ facts }) => facts.life),
    ...trace.code.textures,
  ];
  const used = new Set(textures.map(({ array }) => array));
  const unused = trace.arrays.filter((each) => !used.has(each));
  const unbound = textures.filter(({ facts }) => facts.bound === false);
  // The one array that nothing reads was surely meant for the one texture that has none.
  if (unused.length === 1 && unbound.length === 1)
    describeArray(unbound[0], unused.pop() as CodeArray);
  for (const array of unused) {
    const texture = newTexture(array.name, array.at, {});
    describeArray(texture, array);
    textures.push(texture);
  }
  return {
    ...trace.code,
    arch: platform.arch,
    textures: textures.map((texture) => withFetches(trace, texture, platform)),
  };
}
