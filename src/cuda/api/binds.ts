import type { Place } from '../../rules/code/quantity.ts';
import { descriptorsDiffer } from '../../rules/derived-facts.ts';
import type { ChannelDesc } from '../../scene/channel-desc.ts';
import { hasGap } from '../evaluate/gaps.ts';
import type { Call } from '../evaluate/machine.ts';
import { declaredName } from '../evaluate/names.ts';
import { type Cell, isEmpty } from '../evaluate/values.ts';
import { readDesc } from './descriptors.ts';
import { type Reference, TextureHandle } from './handles.ts';
import { bindingCell, declaredTexture, referenceOf, settle } from './references.ts';
import { attachArray, attachMemory } from './resources.ts';
import { noteBind } from './threads.ts';
import type { ApiTable, Trace } from './trace.ts';

const isAddress = ({ type, value }: Cell): boolean => !!type?.pointers || value.kind === 'pointer';

/** The high-level calls take the variable, and the low-level ones its address. */
function variableOf(trace: Trace, given: Cell, { node }: Call): Cell {
  let cell = given;
  for (let depth = 0; depth < 3 && isAddress(cell); depth++) cell = trace.target(cell, node);
  return cell;
}

/** Whether a call is given a `texture<>&` parameter of the function that it is in. */
function isParameter({ m }: Trace, { node }: Call): boolean {
  const given = node.child('arguments')?.children.map(({ text }) => text.replace('&', ''));
  return !!m.frame.definition?.parameters.some(
    (each) => /^(const )?texture ?<.*&/.test(each.text) && given?.includes(declaredName(each)),
  );
}

export function bind(
  trace: Trace,
  call: Call,
  given: Cell | undefined,
  attach: (handle: TextureHandle, reference: Reference) => void,
): void {
  if (!given) return;
  const { m } = trace;
  const variable = variableOf(trace, given, call);
  const reference = referenceOf(trace, variable, call.node);
  const isCopy =
    reference.origin !== 'driver' && (variable !== reference.cell || !!variable.copiedFrom);
  const texture = {
    ...declaredTexture(trace, reference),
    at: call.node,
    isLowLevel: isAddress(given),
  };
  Object.assign(texture.facts, {
    bound: true,
    helper: isCopy
      ? 'byValue'
      : reference.origin === 'local'
        ? 'local'
        : isParameter(trace, call)
          ? 'byReference'
          : undefined,
  });
  if (reference.origin === 'local') texture.places.helper = reference.at;
  const handle = new TextureHandle(texture, trace.run);
  attach(handle, reference);
  if (descriptorsDiffer(texture.facts)) texture.places.channelDesc = call.node;
  settle(trace, reference);
  // The modes that were meant for the reference are on its copy.
  for (const [key, { value, at }] of isCopy && variable.value.kind === 'aggregate'
    ? variable.value.parts
    : []) {
    if (key[0] !== '#') m.store.write(m.store.part(reference.cell, key), value, at);
  }
  reference.bindings.push(handle);
  m.store.write(bindingCell(trace, reference), handle);
  m.effects++;
  trace.atEnd.push(() => settle(trace, reference));
  if (reference.origin === 'global') noteBind(trace, reference.name, call.node);
}

function descArgument(
  trace: Trace,
  cell: Cell | undefined,
  { node }: Call,
): { desc?: ChannelDesc; descAt?: Place } {
  return readDesc(trace, cell && isAddress(cell) ? trace.target(cell, node) : cell);
}

const isDesc = (cell?: Cell): boolean =>
  cell?.type?.name === 'cudaChannelFormatDesc' ||
  cell?.value.kind === 'aggregate' ||
  cell?.value.kind === 'pointer' ||
  /desc/i.test(cell?.name ?? '');

/** Whether the offset that a bind returns is used again: its name comes up after the call. */
export function returnedOffset(
  { m }: Trace,
  { args: [offset], node }: Call,
): 'null' | 'ignored' | 'applied' | undefined {
  if (offset && isEmpty(offset.value)) return 'null';
  const name = /^\(\s*&\s*(\w+)\s*,/.exec(node.child('arguments')?.text ?? '')?.[1];
  if (!name) return undefined;
  const scopeEnd = m.frame.definition?.node.lastLine ?? Number.POSITIVE_INFINITY;
  const rest = node.source.text.slice(node.end, node.end + 4000).replace(/"[^"\n]*"/g, '');
  return new RegExp(`(?<![&\\w])${name}\\b`).test(rest)
    ? 'applied'
    : hasGap(node, node.line, scopeEnd)
      ? undefined
      : 'ignored';
}

function bindMemory(trace: Trace, call: Call): void {
  const [, given, pointer, ...rest] = call.args;
  const is2D = call.name.endsWith('2D');
  const hasDesc = is2D ? rest.length > 3 : rest.length > 1 || isDesc(rest[0]);
  bind(trace, call, given, (handle, reference) => {
    const desc = descArgument(
      trace,
      hasDesc ? rest.shift() : trace.field(reference.cell, 'channelDesc'),
      call,
    );
    const rows = [rest[0], rest[1], rest[2]];
    attachMemory(
      trace,
      handle,
      { pointer, ...desc, ...(is2D ? { rows } : { sizeInBytes: rest[0] }) },
      call,
    );
    handle.texture.facts.returnedOffset = returnedOffset(trace, call);
  });
}

export const BIND_CALLS: ApiTable = {
  'cudaBindTexture cudaBindTexture2D': bindMemory,
  'cudaBindTextureToArray cudaBindTextureToMipmappedArray cuTexRefSetArray cuTexRefSetMipmappedArray':
    (trace, call) =>
      bind(trace, call, call.args[0], (handle) => {
        attachArray(trace, handle, call.args[1], call);
        if (call.name.startsWith('cuda') && call.args[2])
          handle.texture.facts.bindDesc = descArgument(trace, call.args[2], call).desc;
      }),
  cudaUnbindTexture(trace, call) {
    const reference =
      call.args[0] && referenceOf(trace, variableOf(trace, call.args[0], call), call.node);
    if (!reference) return;
    settle(trace, reference);
    trace.m.store.write(bindingCell(trace, reference), trace.now(call.node));
  },
  cudaGetTextureReference(trace, call) {
    const {
      args: [out, symbol],
      node,
    } = call;
    if (!out || !symbol) return;
    const { value } = symbol;
    const name = value.kind === 'text' ? value.text : undefined;
    const named = trace.references.get(name ?? '')?.find(({ unit }) => unit === call.scope.unit);
    const unnamed =
      name === undefined
        ? variableOf(trace, symbol, call)
        : trace.m.store.cell(name, trace.m.store.unknown());
    const reference = named ?? referenceOf(trace, unnamed, node);
    if (reference.lookup?.by !== 'name')
      reference.lookup = { by: name === undefined ? 'address' : 'name', at: node };
    const pointer = trace.target(out, node);
    if (out.type?.name === 'textureReference' && !out.type.isConst && name === undefined) {
      trace.code.constSlips.push({ name: pointer.name ?? 'pointer', at: node, slip: 'not const' });
    }
    trace.m.store.write(pointer, { kind: 'pointer', target: reference.cell }, node);
  },
};
