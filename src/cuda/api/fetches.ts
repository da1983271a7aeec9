import type { CodeTexture } from '../../rules/code/code-facts.ts';
import { isPerThread } from '../../rules/code/quantity.ts';
import { FETCH_NAMES, type FetchName } from '../../sampler/fetches.ts';
import { texelBytes } from '../../sampler/formats.ts';
import { formatOf } from '../../scene/channel-desc.ts';
import type { Call } from '../evaluate/machine.ts';
import { pointeeType, typeKey } from '../evaluate/types.ts';
import { type Cell, type CType, isEmpty, isType, numberOf, result } from '../evaluate/values.ts';
import { descOfType } from './descriptors.ts';
import { type Reference, TextureHandle } from './handles.ts';
import { isOwnTexel, leavesRange, limitOf } from './reach.ts';
import {
  bindingCell,
  currentVersion,
  declaredTexture,
  knownReference,
  referenceOf,
} from './references.ts';
import { newTexture } from './resources.ts';
import type { KernelRun, SeenFetch, Trace } from './trace.ts';

export const IS_FETCH = /^tex([123]D|Cubemap)(fetch|gather|Layered)?(Lod|Grad)?$/;

function describe(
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
  const { addressMode, sizeInBytes, channelDesc } = texture?.facts ?? {};
  const stored = channelDesc && formatOf(channelDesc);
  const length = stored && sizeInBytes && sizeInBytes / texelBytes(stored);
  const repeats = addressMode?.[0] === 'wrap' || addressMode?.[0] === 'mirror';
  const isOwn = coordinates.every(isOwnTexel);
  const leaves = coordinates.some((coordinate) => leavesRange(run, coordinate, repeats, length));
  const returns = desc && formatOf(desc);
  return {
    facts: {
      fetch,
      returns: returns?.type === 'float16' ? undefined : returns,
      component: fetch === 'tex2Dgather' ? (args[2] ? numberOf(args[2].value) : 0) : undefined,
      leavesRange: leaves || (isOwn ? false : undefined),
    },
    site: { at: call.node, coordinates, limit: limitOf(run, coordinates[0]), isOwnTexel: isOwn },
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

function fetchReference(
  trace: Trace,
  run: KernelRun,
  own: Reference,
  seen: (texture?: CodeTexture) => SeenFetch,
): void {
  const inModule = trace.references.get(own.name)?.find(({ origin }) => origin === 'driver');
  const reference = inModule && (run.isFromModule || !run.launch) ? inModule : own;
  const binding = bindingCell(trace, reference).value;
  const released = trace.happened(binding);
  run.references.add(own);
  if (binding instanceof TextureHandle && (reference === inModule || !run.isFromModule)) {
    const texture = currentVersion(trace, reference, binding);
    addFetch(trace, texture, seen(texture));
    run.textures.add(texture);
    if (run.launch) checkAlive(trace, binding, texture);
  } else if (released && run.launch && !seen().isDoubtful && !trace.hasMissed) {
    const last = reference.bindings.at(-1);
    const texture = last
      ? currentVersion(trace, reference, last)
      : declaredTexture(trace, reference);
    texture.facts.life = 'released';
    texture.places.life = released;
    addFetch(trace, texture, seen(texture));
  } else {
    const isSure =
      !!run.launch &&
      isEmpty(binding) &&
      !trace.hasMissed &&
      !seen().isDoubtful &&
      (trace.isMain || trace.hasAllocated);
    trace.strays.push({ reference: own, fetch: seen(), run, isSure, isFromMain: trace.isMain });
  }
}

export function fetchTexel(trace: Trace, call: Call): Cell {
  const { m } = trace;
  const { name, node } = call;
  const run = trace.kernel;
  // `tex2D(&texel, object, x, y)` is the older spelling of `tex2D<T>(object, x, y)`.
  const out =
    call.args[0]?.value.kind === 'pointer' && call.args[0].type?.name !== 'texture'
      ? call.args[0]
      : undefined;
  const [source, ...args] = call.args.slice(out ? 1 : 0);
  const type = out
    ? pointeeType(out.type)
    : isType(call.templateArgs[0])
      ? call.templateArgs[0]
      : undefined;
  const texel = result(m.store.unknown(`${name}()`, { perThread: true }), type);
  if (out) m.store.write(trace.target(out, node), texel.value, node);
  if (!source || !run) return texel;

  const isObject =
    source.value instanceof TextureHandle ||
    (!knownReference(trace, source) &&
      source.type?.name !== 'texture' &&
      (!!type || !!out || source.type?.name === 'cudaTextureObject_t'));
  if (type && isObject)
    trace.code.typedFetches.push({
      name: source.name ?? 'texture',
      at: node,
      fetch: name as FetchName,
      type: typeKey(type),
      desc: descOfType(type),
    });
  if (!FETCH_NAMES.includes(name as FetchName)) {
    trace.reach(call, `\`${name}\` is a fetch that the checker doesn't model`);
    return texel;
  }
  const seen = (texture?: CodeTexture) =>
    describe(trace, run, call, args, isObject ? type : undefined, texture);
  if (!isObject) {
    const reference = referenceOf(trace, source, node);
    fetchReference(trace, run, reference, seen);
    trace.reach(
      call,
      reference.type || reference.bindings.length > 0
        ? null
        : `the declaration of \`${reference.name}\` wasn't found`,
    );
  } else if (source.value instanceof TextureHandle) {
    addFetch(trace, source.value.texture, seen(source.value.texture));
    run.objects.add(source.value);
    run.textures.add(source.value.texture);
    trace.reach(call);
  } else if (run.launch && isEmpty(source.value) && !seen().isDoubtful) {
    const texture = newTexture((source.copiedFrom ?? source).name ?? 'texture', run.launch, {
      api: 'object',
      bound: false,
    });
    addFetch(trace, texture, seen());
    trace.code.textures.push(texture);
    trace.reach(call);
  } else
    trace.reach(call, `\`${source.name ?? 'its texture'}\` couldn't be traced to a create call`);
  return texel;
}
