import type { CodeTexture } from '../../rules/code/code-facts.ts';
import { FETCH_NAMES, type FetchName } from '../../sampler/fetches.ts';
import type { Call } from '../evaluate/machine.ts';
import { pointeeType } from '../evaluate/sizes.ts';
import { typeKey } from '../evaluate/type-text.ts';
import { type Cell, type CType, isEmpty, isType, result } from '../evaluate/values.ts';
import { descOfType } from './descriptors.ts';
import { addFetch, checkAlive, describeFetch } from './fetch-facts.ts';
import { type Reference, TextureHandle } from './handles.ts';
import {
  bindingCell,
  currentVersion,
  declaredTexture,
  knownReference,
  referenceOf,
} from './references.ts';
import { newTexture } from './resources.ts';
import { foreignObject } from './texture-objects.ts';
import type { KernelRun, SeenFetch, Trace } from './trace.ts';

export const IS_FETCH = /^tex([123]D|Cubemap)(fetch|gather|Layered)?(Lod|Grad)?$/;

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
    if (!binding.wasLaunched) binding.versions.clear();
    const texture = currentVersion(trace, reference, binding);
    addFetch(trace, texture, seen(texture));
    run.textures.add(texture);
    binding.wasLaunched = true;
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
  const noteType = (asked: CType) =>
    trace.code.typedFetches.push({
      name: source.name ?? 'texture',
      at: node,
      fetch: name as FetchName,
      type: typeKey(asked),
      desc: descOfType(asked),
    });
  if (type && isObject) noteType(type);
  if (!FETCH_NAMES.includes(name as FetchName)) {
    trace.reach(call, `\`${name}\` is a fetch that the checker doesn't model`);
    return texel;
  }
  const seen = (texture?: CodeTexture) =>
    describeFetch(trace, run, call, args, isObject ? type : undefined, texture);
  if (!isObject) {
    const [declared] = source.type?.args ?? [];
    if (isType(declared) && declared.name.startsWith('half')) noteType(declared);
    const isChosen = /^(subscript|pointer)_expression$/.test(
      node.child('arguments')?.children[0]?.type ?? '',
    );
    if (isChosen && source.type?.name === 'texture')
      trace.code.misplacedReferences.push({
        name: source.name ?? 'texture',
        at: node,
        place: 'array',
      });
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
  } else if (run.launch && isEmpty(source.value) && !trace.hasMissed && !seen().isDoubtful) {
    const texture = newTexture((source.copiedFrom ?? source).name ?? 'texture', run.launch, {
      api: 'object',
      bound: false,
    });
    addFetch(trace, texture, seen());
    trace.code.textures.push(texture);
    trace.reach(call);
  } else {
    const foreign = run.launch && foreignObject(trace, source, run.launch);
    if (foreign) run.objects.add(foreign);
    trace.reach(call, `\`${source.name ?? 'its texture'}\` couldn't be traced to a create call`);
  }
  return texel;
}
