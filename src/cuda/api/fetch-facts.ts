import type { CodeTexture } from '../../rules/code/code-facts.ts';
import { isPerThread, isWhole } from '../../rules/code/quantity.ts';
import type { FetchName } from '../../sampler/fetches.ts';
import { texelBytes } from '../../sampler/formats.ts';
import { formatOf } from '../../scene/channel-desc.ts';
import type { Call } from '../evaluate/machine.ts';
import { type Cell, type CType, numberOf } from '../evaluate/values.ts';
import { descOfType } from './descriptors.ts';
import type { TextureHandle } from './handles.ts';
import { isOwnTexel, leavesRange, limitOf } from './reach.ts';
import type { KernelRun, SeenFetch, Trace } from './trace.ts';

export function describeFetch(
  trace: Trace,
  run: KernelRun,
  call: Call,
  args: Cell[],
  type?: CType,
  texture?: CodeTexture,
): SeenFetch {
  const fetch = call.name as FetchName;
  const coordinates = args.slice(0, Number(fetch[3])).map((cell) => trace.quantity(cell));
  const desc = descOfType(type);
  const { addressMode, sizeInBytes, channelDesc, size } = texture?.facts ?? {};
  const stored = channelDesc && formatOf(channelDesc);
  const length = stored && sizeInBytes && sizeInBytes / texelBytes(stored);
  const repeats = addressMode?.[0] === 'wrap' || addressMode?.[0] === 'mirror';
  const isOwn = coordinates.every(isOwnTexel);
  const leaves = coordinates.some((coordinate, axis) =>
    leavesRange(run, coordinate, repeats, length ?? size?.[axis]),
  );
  // A fraction in the index of linear memory relies on the filter, as a neighbour does on the address mode.
  const expectsBlend =
    fetch === 'tex1Dfetch' &&
    texture?.facts.filterMode === 'linear' &&
    coordinates.some((each) => each.isFloat && !isWhole(each));
  const returns = desc && formatOf(desc);
  return {
    facts: {
      fetch,
      returns: returns?.type === 'float16' ? undefined : returns,
      component: fetch === 'tex2Dgather' ? (args[2] ? numberOf(args[2].value) : 0) : undefined,
      leavesRange: leaves || expectsBlend || (isOwn ? false : undefined),
    },
    site: {
      at: call.node,
      coordinates,
      limit: limitOf(run, coordinates[0]),
      isOwnTexel: isOwn,
      expectsBlend,
    },
    isDoubtful: trace.m.conditions
      .slice(run.hostConditions)
      .some((each) => each.kind !== 'number' || !isPerThread(each)),
  };
}

export function addFetch(trace: Trace, texture: CodeTexture, fetch: SeenFetch): void {
  const seen = trace.fetches.get(texture) ?? new Map<string, SeenFetch>();
  const { facts, site } = fetch;
  const key = `${site.at.file}:${site.at.line} ${JSON.stringify(facts)}`;
  if (!seen.has(key)) seen.set(key, fetch);
  trace.fetches.set(texture, seen);
}

/** Notes an object or storage that is gone by the time of a launch. */
export function checkAlive(trace: Trace, handle: TextureHandle, texture: CodeTexture): void {
  const [freed, destroyed] = [handle.storageFreed, handle.destroyed].map((cell) =>
    trace.happened(cell?.value),
  );
  if (!freed && !destroyed) return;
  texture.facts.life ??= destroyed ? 'released' : 'freed';
  texture.places.life ??= destroyed ?? freed;
}
