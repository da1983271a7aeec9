import { keyOf, soleUnknown } from '../../rules/code/quantity.ts';
import { type Cell, Handle, numberOf, quantityOf, type Value } from '../evaluate/values.ts';
import { Launch } from './handles.ts';
import type { ApiTable, Trace } from './trace.ts';

class Stream extends Handle {
  followsOthers = false;
}

/** Whether a condition is `stream == 0` or the like, for an unknown handle. */
export function testsForZero(condition: Value, handle: Value): boolean {
  const [tested, own] = [quantityOf(condition), quantityOf(handle)];
  const unknown = tested && soleUnknown(tested);
  if (!unknown || !own || numberOf(own) !== undefined) return false;
  return (
    unknown.operator === '==' &&
    !!unknown.operands?.some((operand) => keyOf(operand) === keyOf(own))
  );
}

/** The host waits for the launches on a stream, or for all of them. */
export function waitFor(trace: Trace, stream?: Value): void {
  const { store, conditions, frames } = trace.m;
  // The function does wait, only too late.
  for (const frame of frames)
    for (const texture of trace.dropped.get(frame)?.splice(0) ?? [])
      texture.isDroppedInOrder = false;
  for (const { busy } of trace.busy) {
    if (!(busy?.value instanceof Launch)) continue;
    const own = busy.value.stream;
    const isOther =
      stream instanceof Stream && own instanceof Stream && stream !== own && !stream.followsOthers;
    const isPartial = !stream && conditions.some((condition) => testsForZero(condition, own));
    if (!isOther && !isPartial) store.write(busy, trace.now(busy.value.at));
  }
  if (conditions.length === 0)
    trace.busy = trace.busy.filter(({ busy }) => busy?.value instanceof Launch);
}

/** Thrust waits for the GPU whenever its vectors' data is brought to the host. */
export function waitIfThrust(trace: Trace, { type }: Cell): void {
  if (!trace.m.isOnDevice && /^(host_vector|device_vector|device_ptr)$/.test(type?.name ?? ''))
    waitFor(trace);
}

export const WAIT_CALLS: ApiTable = {
  'cudaDeviceSynchronize cudaThreadSynchronize cuCtxSynchronize cudaEventSynchronize cuEventSynchronize cudaStreamQuery cudaEventQuery cudaGraphicsUnmapResources cudaLaunchHostFunc':
    (trace) => waitFor(trace),
  'cudaStreamSynchronize cuStreamSynchronize'(trace, { args }) {
    // A loop that waits for each stream needs as many turns as the one that launched on them.
    trace.m.effects++;
    waitFor(trace, args[0]?.value);
  },
  'cudaDeviceReset cudaThreadExit cuCtxDestroy'(trace) {
    waitFor(trace);
    trace.hasUnknownDestroy = true;
  },
  'cudaStreamWaitEvent cuStreamWaitEvent'(_, { args: [stream] }) {
    if (stream?.value instanceof Stream) stream.value.followsOthers = true;
  },
  'cudaStreamCreate cudaStreamCreateWithFlags cudaStreamCreateWithPriority cuStreamCreate'(
    trace,
    { args, node },
  ) {
    trace.m.store.write(trace.target(args[0], node), new Stream(), node);
  },
};
