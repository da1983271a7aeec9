import { constant, type Place } from '../../rules/code/quantity.ts';
import { functionNamed } from '../evaluate/calls.ts';
import { elementOf } from '../evaluate/containers.ts';
import type { Call } from '../evaluate/machine.ts';
import { construct, destroy } from '../evaluate/objects.ts';
import { read } from '../evaluate/places.ts';
import {
  type Callable,
  type Cell,
  Handle,
  isPlain,
  reachable,
  result,
  UNSET,
  type Value,
  ZERO,
} from '../evaluate/values.ts';
import { checkAlive } from './fetches.ts';
import { Launch, ModuleFunction, TextureHandle } from './handles.ts';
import type { ApiTable, KernelRun, Trace } from './trace.ts';

/** Runs device code for one thread whose indices are unknown. */
export function runOnDevice(
  trace: Trace,
  name: string,
  at: Place,
  from: Pick<KernelRun, 'launch' | 'isFromModule'>,
  body: () => void,
): KernelRun {
  const { m } = trace;
  const run: KernelRun = {
    ...from,
    hostConditions: m.conditions.length,
    comparisons: [],
    objects: new Set(),
    textures: new Set(),
    references: new Set(),
    written: new Map(),
  };
  const outer = { kernel: trace.kernel, isOnDevice: m.isOnDevice, loopDepth: m.loopDepth };
  trace.kernel = run;
  Object.assign(m, { isOnDevice: true, loopDepth: 0 });
  body();
  trace.kernel = outer.kernel;
  Object.assign(m, { isOnDevice: outer.isOnDevice, loopDepth: outer.loopDepth, isAborting: false });
  trace.code.kernels.push({ name, at, references: run.references.size });
  for (const texture of run.textures) {
    const memory = trace.memoryOf.get(texture);
    if (memory && texture.memory?.isAtStart) texture.writtenAt ??= run.written.get(memory);
  }
  return run;
}

export function launch(
  trace: Trace,
  kernel: Callable,
  call: Call,
  stream: Value = ZERO,
  isFromModule = false,
): void {
  const { m } = trace;
  const { node, scope } = call;
  const definition = kernel.candidates.find(({ body }) => body);
  // The host copies each object that is passed by value, and destroys the copy straight after.
  const copies = call.args
    .filter(({ type, name }, index) => {
      const written = definition?.parameters[index]?.child('type')?.text ?? type?.name ?? '';
      const isSameClass =
        !!type &&
        (written.includes(type.name) ||
          !!definition?.templateParameters.some(({ text }) => text.endsWith(` ${written}`)));
      return (
        type?.record &&
        isPlain(type) &&
        name !== undefined &&
        isSameClass &&
        node.ofType('kernel_call_syntax')
      );
    })
    .map((argument) => {
      const copy = m.store.cell(argument.name as string, UNSET, argument.type);
      construct(m, copy, [argument], node, scope);
      return copy;
    });
  const passed = [...reachable(call.args)]
    .map(({ value }) => value)
    .filter((value) => value instanceof Handle);
  let isRead = !!definition;
  const run = runOnDevice(
    trace,
    kernel.name,
    definition?.node ?? node,
    { launch: node, isFromModule },
    () => {
      if (passed.length > 0 || m.library.matters(kernel.name)) isRead = !!m.invoke(kernel, call);
    },
  );
  for (const handle of isRead ? run.objects : passed) {
    if (!(handle instanceof TextureHandle) || !handle.busy) continue;
    checkAlive(trace, handle, handle.texture);
    m.store.write(handle.busy, new Launch(node, stream, m.frames.length, trace.run));
    handle.wasLaunched = true;
    trace.busy.push(handle);
  }
  m.effects++;
  trace.hasRuntimeLaunch ||= !isFromModule;
  for (const copy of copies) destroy(m, copy, node, scope);
}

/** A launch through a list of pointers to the arguments. */
function launchIndirectly(
  trace: Trace,
  call: Call,
  list: Cell | undefined,
  stream: Cell | undefined,
): void {
  const { m } = trace;
  const given = call.args[0]?.value;
  const named = given?.kind === 'pointer' ? given.target.value : given;
  const isFromModule = call.name.startsWith('cuL');
  trace.hasModuleLaunch ||= isFromModule;
  const name = named instanceof ModuleFunction ? named.name : '';
  const kernel = named?.kind === 'function' ? named : functionNamed(m, { name }, call.scope);
  const pointer = list && read(list);
  const array = pointer?.kind === 'pointer' ? pointer.target : m.unknown();
  const count =
    kernel.candidates[0]?.parameters.length ??
    (array.value.kind === 'aggregate' ? array.value.parts.size : 0);
  const args = Array.from({ length: count }, (_, index) => {
    const target = trace.target(elementOf(m, array, constant(index)), call.node);
    return target.value.kind === 'handle' ? result(target.value) : target;
  });
  launch(trace, kernel, { ...call, name: kernel.name, args }, stream?.value, isFromModule);
}

export const LAUNCH_CALLS: ApiTable = {
  'cudaLaunchKernel cudaLaunchCooperativeKernel': (trace, call) =>
    launchIndirectly(trace, call, call.args[3], call.args[5]),
  cuLaunchKernel: (trace, call) => launchIndirectly(trace, call, call.args[9], call.args[8]),
  'cuLaunch cuLaunchGrid cuLaunchGridAsync': (trace, call) =>
    launchIndirectly(trace, call, undefined, undefined),
  cuModuleGetFunction(trace, call) {
    const name = call.args[2]?.value;
    trace.output(call, () => new ModuleFunction(name?.kind === 'text' ? name.text : ''));
  },
  'cuModuleLoad cuModuleLoadData cuModuleLoadDataEx'(trace, call) {
    trace.m.store.forget(trace.target(call.args[0], call.node));
    trace.hasModuleLaunch = true;
  },
};
