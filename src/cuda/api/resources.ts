import type { CodeArray, CodeTexture } from '../../rules/code/code-facts.ts';
import { constantOf, keyOf, type Place, type Quantity } from '../../rules/code/quantity.ts';
import type { SetupFacts } from '../../rules/facts.ts';
import { H100_LIMITS } from '../../sampler/limits.ts';
import type { ChannelDesc } from '../../scene/channel-desc.ts';
import { POINTER_ALIGNMENT, roundUp } from '../../scene/memory-layout.ts';
import { channelsOf } from '../evaluate/builtin-types.ts';
import type { Call } from '../evaluate/machine.ts';
import { type Cell, isEmpty, quantityOf } from '../evaluate/values.ts';
import { arrayOf, pointerOf } from './arguments.ts';
import type { Modes } from './descriptors.ts';
import type { TextureHandle } from './handles.ts';
import type { Trace } from './trace.ts';

export function newTexture(name: string, at: Place, facts: Partial<SetupFacts>): CodeTexture {
  return { facts: { name, fetches: [], ...facts }, at, places: {}, fetches: [] };
}

export function withModes(
  texture: CodeTexture,
  { facts, places, promotesIntegers, samplerAt }: Modes,
): CodeTexture {
  return {
    ...texture,
    facts: { ...texture.facts, ...facts },
    places: { ...texture.places, ...places },
    promotesIntegers,
    samplerAt,
  };
}

/** Pointer types are cast freely, so only floats under an integer format, or the reverse, count. */
function telltale(data?: ChannelDesc, desc?: ChannelDesc): ChannelDesc | undefined {
  if (!data || !desc) return undefined;
  const isFloat = ({ kind, bits }: ChannelDesc) => kind === 'float' && bits[0] === 32;
  const isBytes = data.bits[0] === 8 && data.bits[1] === 0;
  const isSlip = isFloat(desc)
    ? !isFloat(data) && !isBytes
    : isFloat(data) && desc.kind !== 'float';
  return isSlip ? data : undefined;
}

export function describeArray(texture: CodeTexture, array: CodeArray): void {
  const { storage, size, desc, descAt, levels, at, filledWith } = array;
  Object.assign(texture, { array, size });
  Object.assign(texture.facts, { storage, size: size?.map(constantOf), channelDesc: desc, levels });
  Object.assign(texture.places, { size: at, levels: at, channelDesc: descAt ?? at });
  if (texture.facts.api === 'object') texture.facts.declared = telltale(filledWith, desc);
}

export function attachArray(
  trace: Trace,
  handle: TextureHandle,
  cell: Cell | undefined,
  call: Call,
): void {
  const found = arrayOf(trace, cell, call);
  handle.storageFreed = found?.freed;
  handle.texture.hasNullArray = !!cell && isEmpty(cell.value);
  if (found) describeArray(handle.texture, found.array);
  // Whatever else is unknown about an array that was made elsewhere, it is no linear memory.
  if (found?.isUnknown)
    handle.texture.facts.storage = /mipmap/i.test(cell?.name + call.name) ? 'mipmapped' : 'array';
}

interface MemoryFields {
  pointer?: Cell;
  desc?: ChannelDesc;
  descAt?: Place;
  sizeInBytes?: Cell;
  /** Width, height and pitch, for pitch2D. */
  rows?: (Cell | undefined)[];
}

export function attachMemory(
  trace: Trace,
  handle: TextureHandle,
  fields: MemoryFields,
  call: Call,
): void {
  const { texture } = handle;
  const { facts, places } = texture;
  const isObject = facts.api === 'object';
  // An object's values are set in its descriptor, and a reference's in the call.
  const placeOf = (cell?: Cell) => (isObject && cell?.at) || call.node;
  const { memory, offset } =
    pointerOf(trace, fields.pointer, 'a texture over linear memory', placeOf(fields.pointer)) ?? {};
  handle.storageFreed = memory?.freed;
  if (memory) trace.memoryOf.set(texture, memory);
  Object.assign(facts, { channelDesc: fields.desc, pointer: memory?.space });
  if (isObject) facts.declared = telltale(channelsOf(memory?.holds), fields.desc);
  if (memory?.space === 'device') facts.offset = constantOf(offset);
  Object.assign(places, {
    channelDesc: fields.descAt,
    pointer: placeOf(fields.pointer),
    offset: placeOf(fields.pointer),
  });
  const isAtStart = constantOf(offset) === 0;
  const allocated = constantOf(offset) === undefined ? undefined : memory;

  if (!fields.rows) {
    const sizeInBytes = quantityOf(fields.sizeInBytes?.value);
    const [told, held] = [constantOf(sizeInBytes), constantOf(memory?.bytes)];
    texture.memory = { sizeInBytes, allocated, isAtStart };
    places.size = places.sizeInBytes = placeOf(fields.sizeInBytes);
    Object.assign(facts, {
      storage: 'linear',
      sizeInBytes: fields.sizeInBytes || !isAtStart ? told : held,
    });
    // A size that was worked out with `sizeof` covers part of the buffer on purpose.
    if (!sizeInBytes?.isBytes || (told ?? 0) >= (held ?? 0)) facts.dataBytes = held;
    return;
  }
  const [width, height, pitch] = fields.rows.map((cell): Quantity => trace.quantity(cell));
  const rows = constantOf(height) ?? 1;
  const blamesHeight = rows === 0 || rows > H100_LIMITS.pitch2D[0][1];
  const rowBytes = constantOf(allocated?.rowBytes);
  const dataPitch = rowBytes && roundUp(rowBytes, POINTER_ALIGNMENT);
  const isOwnPitch = memory?.pitch && keyOf(memory.pitch) === keyOf(pitch);
  Object.assign(texture, { size: [width, height], memory: { pitch, allocated, isAtStart } });
  Object.assign(places, {
    size: placeOf(fields.rows[blamesHeight ? 1 : 0]),
    pitch: placeOf(fields.rows[2]),
  });
  Object.assign(facts, {
    storage: 'pitch2D',
    size: [width, height].map(constantOf),
    pitch: isOwnPitch ? dataPitch : constantOf(pitch),
    dataPitch,
    dataRowBytes: rowBytes,
  });
}
