import type { Call } from '../evaluate/machine.ts';
import { numberOf, ZERO } from '../evaluate/values.ts';
import { bind, returnedOffset } from './binds.ts';
import { descValue, readDriverDesc } from './descriptors.ts';
import { Reference } from './handles.ts';
import { output } from './outputs.ts';
import { referenceOf, register } from './references.ts';
import { attachMemory } from './resources.ts';
import type { ApiTable } from './trace.ts';

/** `cuTexRefSet…(ref, …)` sets one member, as an assignment does in the runtime API. */
const setter =
  (path: (call: Call) => string): ApiTable[string] =>
  (trace, call) => {
    const [given, value] = [call.args[0], call.args.at(-1)];
    if (!given || !value) return;
    const { cell } = referenceOf(trace, given, call.node);
    const field = path(call)
      .split('.')
      .reduce((whole, key) => trace.m.store.part(whole, key), cell);
    trace.m.store.write(field, value.value, call.node);
  };

export const DRIVER_BIND_CALLS: ApiTable = {
  cuModuleGetTexRef(trace, call) {
    const { value } = call.args[2] ?? trace.m.unknown();
    if (value.kind !== 'text') trace.hasUnknownBind = true;
    output(trace, call, (variable) => {
      const name = value.kind === 'text' ? value.text : variable;
      const known = trace.references.get(name)?.find(({ origin }) => origin === 'driver');
      const cell = { ...trace.m.store.cell(name, ZERO), born: 0 };
      return known ?? register(trace, new Reference(name, call.node, cell, 'driver'));
    });
  },
  cuTexRefSetFlags: setter(() => 'flags'),
  cuTexRefSetFilterMode: setter(() => 'filterMode'),
  cuTexRefSetMipmapFilterMode: setter(() => 'mipmapFilterMode'),
  cuTexRefSetMipmapLevelClamp: setter(() => 'maxMipmapLevelClamp'),
  cuTexRefSetAddressMode: setter(({ args }) => `addressMode.${numberOf(args[1]?.value)}`),
  cuTexRefSetFormat(trace, call) {
    const desc = descValue(trace, readDriverDesc(call.args[1], call.args[2]).desc, call.node);
    setter(() => 'channelDesc')(trace, { ...call, args: [call.args[0], desc] });
  },
  cuTexRefSetAddress: (trace, call) =>
    bind(trace, call, call.args[1], (handle) => {
      attachMemory(trace, handle, { pointer: call.args[2], sizeInBytes: call.args[3] }, call);
      handle.texture.facts.returnedOffset = returnedOffset(trace, call);
    }),
  cuTexRefSetAddress2D: (trace, call) =>
    bind(trace, call, call.args[0], (handle) => {
      const field = (name: string) => trace.field(trace.target(call.args[1], call.node), name);
      const format = readDriverDesc(field('Format'), field('NumChannels'));
      attachMemory(
        trace,
        handle,
        { pointer: call.args[2], ...format, rows: [field('Width'), field('Height'), call.args[3]] },
        call,
      );
    }),
};
