import type { CodeArray } from '../../rules/code/code-facts.ts';
import { constantOf, multiply, type Quantity, scale } from '../../rules/code/quantity.ts';
import { POINTER_ALIGNMENT } from '../../scene/memory-layout.ts';
import type { Call } from '../evaluate/machine.ts';
import { type Cell, type Memory, numberOf, ZERO } from '../evaluate/values.ts';
import { arrayOf, pointerOf } from './arguments.ts';
import { descValue, readDesc, readDriverDesc } from './descriptors.ts';
import { ArrayHandle } from './handles.ts';
import { output } from './outputs.ts';
import type { ApiTable, Trace } from './trace.ts';
import { waitFor } from './waits.ts';

interface Shape extends Pick<CodeArray, 'desc' | 'descAt'> {
  extent: (Cell | undefined)[];
  flags?: Cell;
  levels?: Cell;
}

function allocateArray(
  trace: Trace,
  call: Call,
  { extent, flags, levels, ...format }: Shape,
): void {
  const [width, height = ZERO, depth = ZERO] = extent.map((cell) =>
    cell ? trace.quantity(cell) : ZERO,
  );
  const bits = flags ? numberOf(flags.value) : 0;
  const isLayered = bits !== undefined && (bits & 1) !== 0;
  const isGiven = (length?: Quantity) => !!length && constantOf(length) !== 0;
  let size = [width, height, depth].slice(0, isGiven(depth) ? 3 : isGiven(height) ? 2 : 1);
  if (isLayered) size = isGiven(height) ? [width, height, depth] : [width, depth];
  const isModelled =
    bits !== undefined ? (bits & 4) === 0 && !(levels && isLayered) : !isGiven(depth);
  const storage = levels ? 'mipmapped' : isLayered ? 'layered' : 'array';
  trace.hasAllocated = true;
  output(trace, call, (name) => {
    const array: CodeArray = {
      name,
      at: call.node,
      ...format,
      ...(isModelled && { storage, size }),
      levels: numberOf(levels?.value),
      canGather: bits === undefined ? undefined : (bits & 8) !== 0,
    };
    trace.arrays.push(array);
    return new ArrayHandle(array, trace.m.store.cell('', ZERO));
  });
}

function allocateMemory(trace: Trace, call: Call, facts: Partial<Memory>): void {
  trace.hasAllocated = true;
  output(trace, call, (name) => trace.m.store.allocate({ space: 'device', name, ...facts }));
}

function paddedRows(
  trace: Trace,
  rowBytes: Quantity,
  rows: Quantity,
): Record<'pitch' | 'rowBytes' | 'bytes', Quantity> {
  const pitch = scale(
    trace.m.store.derived('pitch', [rowBytes], { isWhole: true, name: 'blocks' }),
    POINTER_ALIGNMENT,
  );
  return { pitch: { ...pitch, isBytes: true }, rowBytes, bytes: multiply(pitch, rows) };
}

const extentOf = (trace: Trace, cell?: Cell): Cell[] =>
  ['width', 'height', 'depth'].map((name, index) =>
    trace.field(
      cell,
      cell?.value.kind === 'aggregate' && cell.value.parts.has('2') ? String(index) : name,
    ),
  );

export const STORAGE_CALLS: ApiTable = {
  'cudaMalloc cudaMallocManaged cudaMallocAsync cuMemAlloc cuMemAllocManaged': (trace, call) =>
    allocateMemory(trace, call, { bytes: trace.quantity(call.args[1]) }),
  'cudaMallocPitch cuMemAllocPitch'(trace, call) {
    const [, pitch, rowBytes, rows] = call.args;
    const layout = paddedRows(trace, trace.quantity(rowBytes), trace.quantity(rows));
    trace.m.store.write(trace.target(pitch, call.node), layout.pitch, call.node);
    allocateMemory(trace, call, layout);
  },
  cudaMalloc3D(trace, call) {
    const [xsize, ysize, depth] = extentOf(trace, call.args[1]).map((cell) => trace.quantity(cell));
    const layout = paddedRows(trace, xsize, multiply(ysize, depth));
    output(trace, call, (name) => {
      const ptr = trace.m.store.allocate({ space: 'device', name, ...layout });
      return trace.struct({ ptr, pitch: layout.pitch, xsize, ysize }, call.node).value;
    });
  },
  'cudaHostRegister cuMemHostRegister'(trace, { args, node }) {
    const memory = pointerOf(trace, args[0], 'cudaHostRegister', node)?.memory;
    if (memory) memory.space = undefined;
  },
  cudaMallocArray(trace, call) {
    const [, desc, width, height, flags] = call.args;
    allocateArray(trace, call, {
      ...readDesc(trace, trace.target(desc, call.node)),
      extent: [width ?? trace.m.unknown(), height],
      flags,
    });
  },
  'cudaMalloc3DArray cudaMallocMipmappedArray'(trace, call) {
    const [, desc, extent, ...rest] = call.args;
    const levels =
      call.name === 'cudaMalloc3DArray' ? undefined : (rest.shift() ?? trace.m.unknown());
    const format = readDesc(trace, trace.target(desc, call.node));
    allocateArray(trace, call, {
      ...format,
      extent: extentOf(trace, extent),
      flags: rest[0],
      levels,
    });
  },
  'cuArrayCreate cuArray3DCreate cuMipmappedArrayCreate'(trace, call) {
    const desc = trace.target(call.args[1], call.node);
    const field = (name: string) => trace.field(desc, name);
    const is3D = call.name !== 'cuArrayCreate';
    allocateArray(trace, call, {
      ...readDriverDesc(field('Format'), field('NumChannels')),
      extent: [field('Width'), field('Height'), is3D ? field('Depth') : undefined],
      flags: is3D ? field('Flags') : undefined,
      levels: call.args[2],
    });
  },
  'cudaGetMipmappedArrayLevel cuMipmappedArrayGetLevel'(trace, call) {
    const whole = arrayOf(trace, call.args[1], call);
    const size = numberOf(call.args[2]?.value) === 0 ? whole?.array.size : undefined;
    const freed = whole?.freed ?? trace.m.store.cell('', ZERO);
    output(
      trace,
      call,
      (name) =>
        new ArrayHandle(
          { name, at: call.node, desc: whole?.array.desc, size, storage: size && 'array' },
          freed,
        ),
    );
  },
  'cudaGraphicsSubResourceGetMappedArray cuGraphicsSubResourceGetMappedArray': (trace, call) => {
    output(
      trace,
      call,
      (name) => new ArrayHandle({ name, at: call.node }, trace.m.store.cell('', ZERO), true),
    );
  },
  cudaGetChannelDesc(trace, call) {
    const { value } = descValue(trace, arrayOf(trace, call.args[1], call)?.array.desc, call.node);
    trace.m.store.write(trace.target(call.args[0], call.node), value, call.node);
  },
  'cudaFree cuMemFree'(trace, { name, args, node }) {
    const memory = pointerOf(trace, args[0], name, node)?.memory;
    if (memory) trace.m.store.write(memory.freed, trace.now(node));
    waitFor(trace);
  },
  'cudaFreeArray cudaFreeMipmappedArray cuArrayDestroy cuMipmappedArrayDestroy'(trace, call) {
    const handle = arrayOf(trace, call.args[0], call);
    if (handle) trace.m.store.write(handle.freed, trace.now(call.node));
    if (handle?.isUnknown) trace.oldArraysFreed.add(handle.array.name);
    trace.m.effects++;
    waitFor(trace);
  },
};
