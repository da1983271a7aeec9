import type { Place } from '../../rules/code/quantity.ts';
import { callMethod } from '../evaluate/functions.ts';
import type { Call, Declared, Flow } from '../evaluate/machine.ts';
import { type Cell, numberOf, result } from '../evaluate/values.ts';
import type { ApiTable, Trace } from './trace.ts';

/** Runs `body` at once, as the work of a new host thread. */
function onNewThread<T>(trace: Trace, body: () => T): T {
  const outer = trace.thread;
  trace.thread = { ...outer, id: ++trace.threadCount, spawned: 1, locks: 0, hasOwnDevice: false };
  const outcome = body();
  trace.thread = { ...outer, spawned: outer.spawned + 1 };
  trace.m.effects++;
  return outcome;
}

function spawn(trace: Trace, call: Omit<Call, 'args'>, given: readonly Cell[]): Cell | undefined {
  const { m } = trace;
  // `std::async` may be given a policy first.
  const [work, ...rest] = /launch/.test(
    call.node.child('arguments')?.children[0]?.text.match(/^std::\w+/)?.[0] ?? '',
  )
    ? given.slice(1)
    : given;
  if (!work) return undefined;
  const { value } = work.value.kind === 'pointer' ? work.value.target : work;
  const args = [...((value.kind === 'function' && value.bound) || []), ...rest];
  onNewThread(trace, () => {
    if (value.kind !== 'function')
      return callMethod(m, { ...call, name: 'operator()', self: work, args });
    if (!value.candidates.every(({ isMethod }) => isMethod))
      return m.invoke(value, { ...call, args });
    const self = args[0]?.value.kind === 'pointer' ? args[0].value.target : args[0];
    return m.invoke(value, { ...call, self, args: args.slice(1) });
  });
  return result(m.store.unknown('thread'));
}

export function declareThreadOrLock(trace: Trace, { cell, node, scope, args }: Declared): void {
  const name = cell.type?.name ?? '';
  if (
    /^j?thread$/.test(name) &&
    args.length > 0 &&
    !/^(std::)?j?thread\b/.test(node.child('arguments')?.children[0]?.text ?? '')
  ) {
    spawn(trace, { name, node, scope, templateArgs: [] }, args);
  }
  if (
    /(lock|locker|lock_guard)$/i.test(name) &&
    !/block$/i.test(name) &&
    node.type !== 'identifier' &&
    !node.text.includes('defer_lock') &&
    !cell.type?.pointers
  ) {
    const { thread } = trace;
    thread.locks++;
    scope.cleanups.push(() => {
      trace.thread.locks = Math.max(trace.thread.locks - 1, 0);
    });
  }
}

/** The statement after `#pragma omp parallel` runs on two threads; after `critical`, under a lock. */
export function runPragma(trace: Trace, opens: boolean, run: () => Flow): Flow {
  if (opens) {
    for (const _ of [0, 1]) onNewThread(trace, run);
    joinThreads(trace);
    return 'next';
  }
  trace.thread.locks++;
  const flow = run();
  trace.thread.locks--;
  return flow;
}

function joinThreads(trace: Trace): void {
  Object.assign(trace.thread, {
    group: ++trace.threadCount,
    spawned: Math.min(trace.thread.id, 1),
  });
}

export const THREAD_CALLS: ApiTable = {
  'thread jthread async': (trace, call) => spawn(trace, call, call.args),
  'pthread_create CreateThread _beginthreadex': (trace, call) =>
    spawn(trace, call, call.args.slice(2, 4)),
  cutStartThread: (trace, call) => spawn(trace, call, call.args),
  'parallel_for parallel_for_ parallel_for_each'(trace, call) {
    const work = call.args.find(({ value }) => value.kind === 'function');
    for (const _ of work ? [0, 1] : []) spawn(trace, call, [work as Cell, trace.m.unknown()]);
    joinThreads(trace);
  },
  'call_once pthread_once'(trace, call) {
    const [, work, ...args] = call.args;
    const outer = trace.thread;
    trace.thread = { ...outer, spawned: 0 };
    if (work?.value.kind === 'function') trace.m.invoke(work.value, { ...call, args });
    trace.thread = outer;
  },
  'pthread_join WaitForSingleObject WaitForMultipleObjects': joinThreads,
  'pthread_mutex_lock EnterCriticalSection omp_set_lock sem_wait'(trace) {
    trace.thread.locks++;
  },
  'pthread_mutex_unlock LeaveCriticalSection omp_unset_lock sem_post'(trace) {
    trace.thread.locks = Math.max(trace.thread.locks - 1, 0);
  },
  // Each device has its own copy of a reference.
  'cudaSetDevice cuCtxCreate cuCtxSetCurrent'(trace, { args }) {
    trace.thread.hasOwnDevice =
      args[0]?.name !== undefined || numberOf(args[0]?.value) === undefined;
  },
};

/** `mutex.lock()`, `thread.join()` and their like. */
export function threadMethod(trace: Trace, call: Call): boolean {
  const { name, self, args } = call;
  if (name === 'create_thread') spawn(trace, call, args);
  else if (
    /^join(_all)?$/.test(name) ||
    (/^(get|wait)$/.test(name) && self?.value.kind === 'number')
  )
    joinThreads(trace);
  else if (name === 'lock') trace.thread.locks++;
  else if (name === 'unlock') trace.thread.locks = Math.max(trace.thread.locks - 1, 0);
  else return false;
  return true;
}

/** Notes a bind that other threads can get in the way of. One under a lock waits for its launch. */
export function noteBind({ thread, code }: Trace, name: string, at: Place): void {
  if (thread.spawned === 0 || thread.hasOwnDevice) return;
  if (thread.locks > 0) thread.lockedBind = name;
  else code.threadBinds.push({ name, at, thread: thread.id, group: thread.group });
}

/** A lock helps only if it is still held at the launch. */
export function noteLaunch(trace: Trace, at: Place): void {
  const { lockedBind, locks } = trace.thread;
  trace.thread.lockedBind = undefined;
  if (lockedBind && locks === 0) noteBind(trace, lockedBind, at);
}
