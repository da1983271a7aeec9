import type { Call } from '../evaluate/machine.ts';
import { read } from '../evaluate/places.ts';
import { type Cell, isEmpty, type Value } from '../evaluate/values.ts';
import type { Trace } from './trace.ts';

/** Notes a handle that is stored in a parameter's copy, while the caller's variable waits for it. */
function checkLost(trace: Trace, call: Call, cell: Cell, made: Value): void {
  const callers = cell.copiedFrom;
  const isWaiting =
    callers?.declaredAt && !callers.copiedFrom && (isEmpty(callers.value) || !callers.at);
  if (!callers || !isWaiting || callers.value !== cell.value || made.kind !== 'handle') return;
  const { results } = trace.m.frame;
  trace.atEnd.push(() => {
    if (callers.value === made || results.some(({ value }) => value === made)) return;
    trace.code.lostHandles.push({
      name: cell.name ?? '',
      at: call.node,
      call: call.name,
      callers: callers.name ?? '',
    });
  });
}

/** Stores a new handle through a call's first argument. */
export function output(trace: Trace, call: Call, make: (name: string) => Value): void {
  const cell = trace.target(call.args[0], call.node);
  const made = make(cell.name || call.args[0]?.name || 'texture');
  checkLost(trace, call, cell, made);
  trace.hasMissed ||= read(call.args[0] ?? cell).kind !== 'pointer' && !call.args[0]?.name;
  trace.m.store.write(cell, made, call.node);
  trace.m.effects++;
}
