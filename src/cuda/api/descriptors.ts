import { constant, type Place } from '../../rules/code/quantity.ts';
import { ADDRESS_TOPICS } from '../../rules/derived-facts.ts';
import type { Mode, SetupFacts, Topic } from '../../rules/facts.ts';
import { ADDRESS_MODES, FILTER_MODES, READ_MODES } from '../../sampler/descriptor.ts';
import type { TexelType } from '../../sampler/formats.ts';
import { type ChannelDesc, descOf } from '../../scene/channel-desc.ts';
import { channelsOf } from '../evaluate/builtin-types.ts';
import {
  type Cell,
  type CType,
  isPlain,
  isType,
  numberOf,
  quantityOf,
  UNSET,
  type Value,
  ZERO,
} from '../evaluate/values.ts';
import type { Syntax } from '../source/syntax.ts';
import type { ApiTable, Trace } from './trace.ts';

const KINDS = ['signed', 'unsigned', 'float'] as const;
const DRIVER_FORMATS: Record<number, TexelType> = {
  1: 'uint8',
  2: 'uint16',
  3: 'uint32',
  8: 'int8',
  9: 'int16',
  10: 'int32',
  16: 'float16',
  32: 'float32',
};

/** The descriptor for a texel type: one without bits for a struct, as CUDA gives. */
export function descOfType(type?: CType): ChannelDesc | undefined {
  if ((type?.record || type?.name === 'bool') && isPlain(type))
    return { bits: [0, 0, 0, 0], kind: 'signed' };
  // A `long` has 32 bits on Windows.
  return /^u?long\d?$/.test(type?.name ?? '') ? undefined : channelsOf(type);
}

export function descValue(trace: Trace, desc: ChannelDesc | undefined, at: Syntax): Cell {
  if (!desc) return trace.m.unknown();
  const [x, y, z, w] = desc.bits.map(constant);
  return trace.struct({ x, y, z, w, f: constant(KINDS.indexOf(desc.kind)) }, at);
}

export function readDesc(trace: Trace, cell?: Cell): { desc?: ChannelDesc; descAt?: Place } {
  const fields = ['x', 'y', 'z', 'w', 'f'].map((name) => trace.field(cell, name));
  const [x, y, z, w, kind] = fields.map(({ value }) => numberOf(value));
  if (x === undefined || y === undefined || z === undefined || w === undefined) return {};
  const isKnown = kind !== undefined && KINDS[kind];
  return isKnown ? { desc: { bits: [x, y, z, w], kind: KINDS[kind] }, descAt: fields[0].at } : {};
}

export function readDriverDesc(
  format?: Cell,
  count?: Cell,
): { desc?: ChannelDesc; descAt?: Place } {
  const [type, channels] = [DRIVER_FORMATS[numberOf(format?.value) ?? 0], numberOf(count?.value)];
  if (!type || channels === undefined) return {};
  return { desc: descOf({ type, channels }), descAt: count?.at ?? format?.at };
}

export interface Modes {
  facts: Partial<SetupFacts>;
  places: Partial<Record<Topic, Place>>;
  /** Driver API: where the flags were set, if they lack `CU_TRSF_READ_AS_INTEGER`. */
  promotesIntegers?: Place;
  samplerAt?: Place;
}

function modeOf<T>(value: Value, choices: readonly T[]): Mode<T> {
  return value === ZERO ? null : choices[numberOf(value) ?? -1];
}

/** The modes in a texture descriptor or a reference. The driver API keeps two of them in `flags`. */
export function readModes(
  trace: Trace,
  cell: Cell,
  layout: 'object' | 'reference' | 'driver',
  at: Place,
): Modes {
  const places: Modes['places'] = {};
  const modeAt = (path: string, topic: Topic) => {
    const field = trace.field(cell, path);
    // A mode that a helper was given is changed where the helper is called.
    if (field.value !== ZERO) places[topic] = quantityOf(field.value)?.at ?? field.at;
    return field.value;
  };
  const colour = [0, 1, 2, 3].map((channel) => modeAt(`borderColor.${channel}`, 'borderColor'));
  const numbers = colour.map(numberOf);
  const clamp = modeAt('maxMipmapLevelClamp', 'maxMipmapLevelClamp');
  const facts: Partial<SetupFacts> = {
    filterMode: modeOf(modeAt('filterMode', 'filterMode'), FILTER_MODES),
    addressMode: ADDRESS_TOPICS.map((topic, axis) =>
      modeOf(modeAt(`addressMode.${axis}`, topic), ADDRESS_MODES),
    ),
    mipmapFilterMode: modeOf(modeAt('mipmapFilterMode', 'mipmapFilterMode'), FILTER_MODES),
    maxMipmapLevelClamp: clamp === ZERO ? null : numberOf(clamp),
    borderColor: colour.every((value) => value === ZERO)
      ? null
      : numbers.includes(undefined)
        ? undefined
        : (numbers as number[]),
  };
  const samplerAt =
    ['filterMode', 'addressMode.0'].map((path) => trace.field(cell, path).at).find(Boolean) ??
    (layout === 'object' ? cell.at : undefined);
  if (layout !== 'driver') {
    const normalized = modeAt(
      layout === 'object' ? 'normalizedCoords' : 'normalized',
      'normalizedCoords',
    );
    facts.normalizedCoords = modeOf(normalized, [false, true]);
    if (layout === 'object') facts.readMode = modeOf(modeAt('readMode', 'readMode'), READ_MODES);
    return { facts, places, samplerAt };
  }
  const flags = numberOf(modeAt('flags', 'normalizedCoords'));
  if (flags === undefined) return { facts, places };
  places.readMode = trace.field(cell, 'flags').at;
  facts.normalizedCoords = (flags & 2) !== 0;
  facts.readMode = 'elementType';
  return { facts, places, promotesIntegers: flags & 1 ? undefined : (places.readMode ?? at) };
}

export function hasStrayBytes({ value }: Cell): boolean {
  return value === UNSET || (value.kind === 'aggregate' && value.fill === UNSET);
}

const struct =
  (...names: string[]): ApiTable[string] =>
  (trace, { args, node }) =>
    trace.struct(
      Object.fromEntries(
        names.map((name, index) => [name, args[index]?.value ?? trace.m.store.unknown()]),
      ),
      node,
    );

export const DESCRIPTOR_CALLS: ApiTable = {
  cudaCreateChannelDesc(trace, call) {
    const [type] = call.templateArgs;
    if (!type) return struct('x', 'y', 'z', 'w', 'f')(trace, call);
    return descValue(trace, isType(type) ? descOfType(type) : undefined, call.node);
  },
  'cudaCreateChannelDescHalf cudaCreateChannelDescHalf1 cudaCreateChannelDescHalf2 cudaCreateChannelDescHalf4':
    (trace, { name, node }) =>
      descValue(trace, descOf({ type: 'float16', channels: Number(name.at(-1)) || 1 }), node),
  make_cudaExtent: struct('width', 'height', 'depth'),
  make_cudaPitchedPtr: struct('ptr', 'pitch', 'xsize', 'ysize'),
  'make_cudaPos make_int2 make_int3 make_int4 make_uint2 make_uint3 make_uint4 make_float2 make_float3 make_float4':
    struct('x', 'y', 'z', 'w'),
};
