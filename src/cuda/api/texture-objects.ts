import type { CodeTexture } from '../../rules/code/code-facts.ts';
import { keyOf, type Place } from '../../rules/code/quantity.ts';
import type { Topic } from '../../rules/facts.ts';
import { canNormalize } from '../../sampler/formats.ts';
import { formatOf } from '../../scene/channel-desc.ts';
import type { Call } from '../evaluate/machine.ts';
import { type Cell, isEmpty, isPlain, numberOf, ZERO } from '../evaluate/values.ts';
import { hasStrayBytes, type Modes, readDesc, readDriverDesc, readModes } from './descriptors.ts';
import { Launch, TextureHandle } from './handles.ts';
import { output } from './outputs.ts';
import { attachArray, attachMemory, newTexture, withModes } from './resources.ts';
import type { ApiTable, Trace } from './trace.ts';
import { testsForZero } from './waits.ts';

function attachResource(trace: Trace, handle: TextureHandle, resource: Cell, call: Call): void {
  const isDriver = call.name === 'cuTexObjectCreate';
  const field = (path: string) => trace.field(resource, path);
  const type = field('resType');
  const code = type.value.kind === 'unset' ? 0 : numberOf(type.value);
  handle.texture.places.storage = type.at;
  if (code === 0 || code === 1) {
    const paths = isDriver
      ? ['array.hArray', 'mipmap.hMipmappedArray']
      : ['array.array', 'mipmap.mipmap'];
    const array = field(`res.${paths[code]}`);
    // The members share a union, so any of them fills the handle.
    const other = [...paths, 'linear.devPtr', 'pitch2D.devPtr'].find(
      (path) => field(`res.${path}`).at && !isEmpty(field(`res.${path}`).value),
    );
    if (!isEmpty(array.value) || !other) attachArray(trace, handle, array, call);
    else if (other.endsWith('devPtr'))
      handle.texture.filledInstead = other.startsWith('linear') ? 'linear' : 'pitch2D';
    handle.texture.places.pointer = array.at;
  } else if (code === 2 || code === 3) {
    const part = (name: string) => field(`res.${code === 2 ? 'linear' : 'pitch2D'}.${name}`);
    if (isEmpty(part('devPtr').value) && !part('devPtr').at) return;
    attachMemory(
      trace,
      handle,
      {
        pointer: part('devPtr'),
        ...(isDriver
          ? readDriverDesc(part('format'), part('numChannels'))
          : readDesc(trace, part('desc'))),
        ...(code === 2
          ? { sizeInBytes: part('sizeInBytes') }
          : { rows: ['width', 'height', 'pitchInBytes'].map(part) }),
      },
      call,
    );
  }
}

const LATE_MODES = [
  'filterMode',
  'addressMode',
  'normalizedCoords',
  'readMode',
  'mipmapFilterMode',
] as const;

/** Notes the modes that were given a new value after the descriptor's last use. */
function findLateModes({ texture }: TextureHandle, early: Modes, late: Modes): void {
  const changes: [string, Place | undefined][] = LATE_MODES.flatMap((mode) => {
    const [before, after] = [early, late].map(({ facts }) => [facts[mode]].flat());
    return after.flatMap((value, axis) => {
      const topic = (mode === 'addressMode' ? `addressMode[${axis}]` : mode) as Topic;
      const isZeroAgain =
        before[axis] === null && /^(point|false|elementType|wrap)$/.test(String(value));
      const isChanged =
        value != null && before[axis] !== undefined && value !== before[axis] && !isZeroAgain;
      return isChanged ? [[topic, late.places[topic]] as [string, Place | undefined]] : [];
    });
  });
  texture.facts.lateModes = changes.map(([name]) => name);
  if (changes.length > 0) texture.lateFacts = late.facts;
  texture.places.lateModes = changes[0]?.[1];
}

function create(trace: Trace, call: Call): void {
  const { m } = trace;
  const { node, args } = call;
  const isDriver = call.name === 'cuTexObjectCreate';
  const descriptor = trace.target(args[2], node);
  const readNow = () => readModes(trace, descriptor, isDriver ? 'driver' : 'object', node);
  const modes = readNow();
  const replaced = trace.target(args[0], node).value;
  if (replaced instanceof TextureHandle) replaced.isOverwritten = true;
  output(trace, call, (name) => {
    const base = newTexture(name, node, {
      api: 'object',
      bound: true,
      zeroed: !hasStrayBytes(descriptor),
    });
    const handle = new TextureHandle(withModes(base, modes), trace.run);
    const { texture } = handle;
    Object.assign(handle, {
      destroyed: m.store.cell('', ZERO),
      busy: m.store.cell('', ZERO),
      isInLoop: m.loopDepth > 0,
      isUnconditional:
        m.conditions.length === 0 && m.frames.every(({ returned }) => returned.length === 0),
      namedAtDepth: m.frames.length,
    });
    texture.isFromDriver = isDriver;
    texture.places.zeroed = descriptor.declaredAt;
    texture.hasView = args[3]?.value.kind === 'pointer' && !args[3].value.memory;
    attachResource(trace, handle, trace.target(args[1], node), call);
    // A view may give the texels another format.
    if (args[3] && !isEmpty(args[3].value)) texture.facts.channelDesc = undefined;
    const format = texture.facts.channelDesc && formatOf(texture.facts.channelDesc);
    if (texture.promotesIntegers && (!format || canNormalize(format.type))) {
      texture.facts.readMode = format && 'normalizedFloat';
    }
    handle.likeness = JSON.stringify({ ...texture.facts, name: '', size: texture.size?.length });
    trace.objects.push(handle);
    trace.sinceLastGap.push(handle);
    trace.lastMade.set(descriptor, handle);
    trace.atEnd.push(() => {
      if (trace.lastMade.get(descriptor) === handle && !handle.isInLoop)
        findLateModes(handle, modes, readNow());
    });
    return handle;
  });
}

/** An object that was made elsewhere, and is known by its type alone. */
export function foreignObject(
  trace: Trace,
  { type, value, name = 'texture' }: Cell,
  at: Place,
): TextureHandle | undefined {
  if (
    type?.name !== 'cudaTextureObject_t' ||
    !isPlain(type) ||
    value.kind !== 'number' ||
    numberOf(value) !== undefined
  )
    return undefined;
  const [destroyed, busy] = [trace.m.store.cell('', ZERO), trace.m.store.cell('', ZERO)];
  const handle =
    trace.unknownObjects.get(keyOf(value)) ??
    Object.assign(new TextureHandle(newTexture(name, at, { api: 'object' }), trace.run), {
      destroyed,
      busy,
    });
  trace.unknownObjects.set(keyOf(value), handle);
  return handle;
}

function destroyUnder(
  { m, dropped }: Trace,
  texture: CodeTexture,
  launch: Launch,
  at: Place,
): void {
  if (texture.facts.life) return;
  const isIndirect = m.frames.length > launch.depth || m.frame.definition?.name[0] === '~';
  texture.facts.life = 'released';
  // A destructor or a helper is rarely what needs the change.
  texture.places.life = isIndirect ? launch.at : at;
  if (isIndirect || numberOf(launch.stream) !== 0) return;
  texture.isDroppedInOrder = true;
  dropped.set(m.frame, [...(dropped.get(m.frame) ?? []), texture]);
}

function destroy(trace: Trace, { args: [given], node }: Call): void {
  const foreign = given && foreignObject(trace, given, node);
  const handle = foreign ?? given?.value;
  trace.hasUnknownDestroy ||= !!foreign;
  trace.m.effects++;
  if (!(handle instanceof TextureHandle) || !handle.destroyed) {
    if (handle && !isEmpty(handle)) trace.hasUnknownDestroy = true;
    return;
  }
  const launch = handle.busy?.value;
  // An owner that was made elsewhere may count its references, or not own its handle at all.
  const isDoubtful =
    foreign &&
    trace.m.frames.some(({ definition }) => definition?.name[0] === '~') &&
    trace.m.conditions.some((each) => each !== given.value && !testsForZero(each, given.value));
  if (launch instanceof Launch && launch.run === trace.run && !isDoubtful)
    destroyUnder(trace, handle.texture, launch, node);
  handle.wasEverDestroyed = true;
  trace.m.store.write(handle.destroyed, trace.now(node));
}

export const OBJECT_CALLS: ApiTable = {
  'cudaCreateTextureObject cuTexObjectCreate': create,
  'cudaDestroyTextureObject cuTexObjectDestroy': destroy,
};
