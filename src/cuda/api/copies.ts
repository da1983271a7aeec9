import type { CodeCopy } from '../../rules/code/code-facts.ts';
import { channelsOf } from '../evaluate/builtin-types.ts';
import type { Call } from '../evaluate/machine.ts';
import { addressOf, decayed } from '../evaluate/places.ts';
import { pointeeType } from '../evaluate/sizes.ts';
import { copyBytes } from '../evaluate/standard-functions.ts';
import { type Cell, isEmpty, numberOf, quantityOf, ZERO } from '../evaluate/values.ts';
import { arrayOf, pointerOf } from './arguments.ts';
import type { ApiTable, Trace } from './trace.ts';
import { waitFor } from './waits.ts';

function record(
  trace: Trace,
  call: Call,
  array: Cell | undefined,
  copy: Partial<CodeCopy>,
  data?: Cell,
): void {
  const facts = arrayOf(trace, array, call)?.array;
  if (facts && data) facts.filledWith = channelsOf(pointeeType(decayed(data.type)));
  trace.code.copies.push({ call: call.name, at: call.node, array: facts, ...copy });
  if (!call.name.endsWith('Async')) waitFor(trace);
}

function rows(trace: Trace, [pitch, width, height]: (Cell | undefined)[]): Partial<CodeCopy> {
  return {
    pitch: quantityOf(pitch?.value),
    width: trace.quantity(width),
    height: trace.quantity(height),
  };
}

export const COPY_CALLS: ApiTable = {
  'cudaMemcpy cudaMemcpyAsync cudaMemcpy2D cudaMemcpy2DAsync cuMemcpyHtoD cuMemcpyDtoH cuMemcpyDtoD'(
    trace,
    call,
  ) {
    const { name, args, node } = call;
    const [to, from] = [args[0], args[name.includes('2D') ? 2 : 1]];
    for (const side of [to, from]) pointerOf(trace, side, name, node);
    copyBytes(trace.m, to, from, call);
    if (!name.endsWith('Async')) waitFor(trace);
  },
  'cudaMemset cudaMemsetAsync cudaMemset2D cudaMemset2DAsync cuMemsetD8 cuMemsetD32'(
    trace,
    { name, args, node },
  ) {
    const pointer = pointerOf(trace, args[0], name, node);
    if (pointer) trace.m.store.forget(pointer.target);
  },
  'cudaMemcpyToSymbol cudaMemcpyToSymbolAsync'(trace, call) {
    const [symbol, from, , offset] = call.args;
    if (!symbol) return;
    copyBytes(trace.m, addressOf(symbol), from, call);
    if (offset && numberOf(offset.value) !== 0) trace.m.store.forget(symbol);
    if (call.name === 'cudaMemcpyToSymbol') waitFor(trace);
  },
  'cudaMemcpyToArray cudaMemcpyToArrayAsync': (trace, call) =>
    record(trace, call, call.args[0], { bytes: trace.quantity(call.args[4]) }, call.args[3]),
  'cudaMemcpyFromArray cuMemcpyAtoH': (trace, call) =>
    record(trace, call, call.args[1], {
      bytes: trace.quantity(call.args[call.name === 'cuMemcpyAtoH' ? 3 : 4]),
    }),
  'cuMemcpyHtoA cuMemcpyDtoA': (trace, call) =>
    record(trace, call, call.args[0], { bytes: trace.quantity(call.args[3]) }),
  'cudaMemcpy2DToArray cudaMemcpy2DToArrayAsync': (trace, call) =>
    record(
      trace,
      call,
      call.args[0],
      {
        ...rows(trace, call.args.slice(4)),
        start: [trace.quantity(call.args[1]), trace.quantity(call.args[2])],
      },
      call.args[3],
    ),
  'cudaMemcpy2DFromArray cudaMemcpy2DFromArrayAsync': (trace, call) =>
    record(trace, call, call.args[2], rows(trace, [call.args[1], ...call.args.slice(5)])),
  cudaMemcpy2DArrayToArray: (trace, call) =>
    record(trace, call, call.args[0], rows(trace, [undefined, ...call.args.slice(6)])),
  'cudaMemcpy3D cudaMemcpy3DAsync'(trace, call) {
    const parameters = trace.target(call.args[0], call.node);
    const field = (path: string) => trace.field(parameters, path);
    for (const side of [field('srcPtr.ptr'), field('dstPtr.ptr')])
      pointerOf(trace, side, call.name, side.at ?? call.node);
    const isUpload = !isEmpty(field('dstArray').value);
    const array = field(isUpload ? 'dstArray' : 'srcArray');
    if (isEmpty(array.value)) return waitFor(trace);
    const pitch = field(isUpload ? 'srcPtr.pitch' : 'dstPtr.pitch');
    record(trace, call, array, {
      ...rows(trace, [
        pitch.value === ZERO ? undefined : pitch,
        field('extent.width'),
        field('extent.height'),
      ]),
      depth: trace.quantity(field('extent.depth')),
      isWidthInTexels: true,
      start: ['x', 'y', 'z'].map((axis) =>
        trace.quantity(field(`${isUpload ? 'dst' : 'src'}Pos.${axis}`)),
      ),
      extentAt: field('extent').at,
      pitchAt: pitch.at,
    });
  },
  'cuMemcpy2D cuMemcpy2DAsync cuMemcpy2DUnaligned cuMemcpy3D cuMemcpy3DAsync'(trace, call) {
    const parameters = trace.target(call.args[0], call.node);
    const field = (path: string) => trace.field(parameters, path);
    if (isEmpty(field('dstArray').value)) return waitFor(trace);
    // The driver takes a pitch of 0 for the width.
    const pitch = isEmpty(field('srcPitch').value) ? undefined : field('srcPitch');
    record(trace, call, field('dstArray'), {
      ...rows(trace, [pitch, field('WidthInBytes'), field('Height')]),
      depth: call.name.includes('3D') ? trace.quantity(field('Depth')) : undefined,
      extentAt: field('WidthInBytes').at,
      pitchAt: pitch?.at,
    });
  },
};
