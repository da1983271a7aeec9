import { constant, keyOf, type Place } from '../../rules/code/quantity.ts';
import { functionNamed } from '../evaluate/calls.ts';
import { elementOf } from '../evaluate/containers.ts';
import { isObject } from '../evaluate/conversions.ts';
import { methodsOf } from '../evaluate/functions.ts';
import { destroy } from '../evaluate/lifetimes.ts';
import type { Call, Machine } from '../evaluate/machine.ts';
import { construct } from '../evaluate/objects.ts';
import { read } from '../evaluate/places.ts';
import { templateParameterName } from '../evaluate/type-text.ts';
import { fullType } from '../evaluate/types.ts';
import {
  type Callable,
  type Cell,
  Handle,
  reachable,
  result,
  UNSET,
  ZERO,
} from '../evaluate/values.ts';
import { checkAlive } from './fetch-facts.ts';
import { Launch, ModuleFunction, TextureHandle } from './handles.ts';
import { output } from './outputs.ts';
import { countsOf, isPast } from './reach.ts';
import { foreignObject } from './texture-objects.ts';
import { noteLaunch } from './threads.ts';
import type { ApiTable, KernelRun, Trace } from './trace.ts';

const MAX_KERNEL_TEXT = 20_000;

/** Runs device code for one thread whose indices are unknown. */
export function runOnDevice(
  trace: Trace,
  name: string,
  at: Place,
  from: Pick<KernelRun, 'launch' | 'isFromModule' | 'indexCounts'>,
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
    const writes = memory && texture.memory?.isAtStart && run.written.get(memory);
    if (!writes) continue;
    const size = texture.memory?.sizeInBytes;
    texture.writtenAt ??= [...writes.values()].find(({ offset }) => !isPast(offset, size))?.at;
    texture.isUpdatedInPlace = [...(trace.fetches.get(texture)?.values() ?? [])].every(
      ({ site }) => site.isOwnTexel || writes.has(keyOf(site.coordinates[0] ?? ZERO)),
    );
  }
  return run;
}

/** The host copies each object that a kernel takes by value, and destroys the copy straight after. */
function hostCopies(
  m: Machine,
  { candidates: [kernel] }: Callable,
  { args, node, scope }: Call,
): Cell[] {
  if (!node.ofType('kernel_call_syntax')) return [];
  return args.flatMap((argument, index) => {
    const { type, name } = argument;
    if (!isObject(type) || name === undefined) return [];
    const wanted = kernel?.parameters[index] && fullType(m, kernel.parameters[index], kernel.scope);
    const isDeduced = kernel?.templateParameters.some(
      (each) => templateParameterName(each) === wanted?.name,
    );
    // A kernel that wasn't pasted may take whatever the object converts to.
    const isCopied = wanted
      ? isDeduced || wanted.name === type.name
      : methodsOf(m, type, 'operator cast').length === 0;
    if (!isCopied || wanted?.isReference) return [];
    const copy = m.store.cell(name, UNSET, type);
    construct(m, copy, [argument], node, scope);
    return [copy];
  });
}

export function launch(
  trace: Trace,
  kernel: Callable,
  call: Call,
  [grid, block, , stream]: (Cell | undefined)[],
  isFromModule = false,
): void {
  const { m } = trace;
  const { node, scope } = call;
  const definition = kernel.candidates.find(({ body }) => body);
  const copies = hostCopies(m, kernel, call);
  const passed = [...reachable(call.args)]
    .map(({ value }) => value)
    .filter((value) => value instanceof Handle);
  const runs = m.executed.get(definition?.node ?? node) ?? 0;
  // A long kernel that is launched again and again has shown what it does with its textures.
  const isSpent =
    !!definition &&
    runs > 1 &&
    runs * (definition.node.end - definition.node.start) > MAX_KERNEL_TEXT;
  const isWorthRunning =
    !isSpent &&
    (passed.length > 0 ||
      call.args.some(({ type }) => type?.name === 'cudaArray') ||
      m.library.matters(kernel.name));
  let isRead = !!definition;
  const run = runOnDevice(
    trace,
    kernel.name,
    definition?.node ?? node,
    {
      launch: node,
      isFromModule,
      indexCounts: { ...countsOf(trace, 'blockIdx', grid), ...countsOf(trace, 'threadIdx', block) },
    },
    () => {
      if (isWorthRunning) isRead = !!m.invoke(kernel, call);
    },
  );
  const foreign = call.args.flatMap((cell) => foreignObject(trace, cell, node) ?? []);
  for (const handle of [...(isRead && !isSpent ? run.objects : passed), ...foreign]) {
    if (!(handle instanceof TextureHandle) || !handle.busy) continue;
    checkAlive(trace, handle, handle.texture);
    m.store.write(handle.busy, new Launch(node, stream?.value ?? ZERO, m.frames.length, trace.run));
    handle.wasLaunched = true;
    trace.busy.push(handle);
  }
  m.effects++;
  noteLaunch(trace, node);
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
  launch(
    trace,
    kernel,
    { ...call, name: kernel.name, args },
    [undefined, undefined, undefined, stream],
    isFromModule,
  );
}

export const LAUNCH_CALLS: ApiTable = {
  'cudaLaunchKernel cudaLaunchCooperativeKernel': (trace, call) =>
    launchIndirectly(trace, call, call.args[3], call.args[5]),
  cuLaunchKernel: (trace, call) => launchIndirectly(trace, call, call.args[9], call.args[8]),
  'cuLaunch cuLaunchGrid cuLaunchGridAsync': (trace, call) =>
    launchIndirectly(trace, call, undefined, undefined),
  cuModuleGetFunction(trace, call) {
    const name = call.args[2]?.value;
    output(trace, call, () => new ModuleFunction(name?.kind === 'text' ? name.text : ''));
  },
  'cuModuleLoad cuModuleLoadData cuModuleLoadDataEx'(trace, call) {
    trace.m.store.forget(trace.target(call.args[0], call.node));
    trace.hasModuleLaunch = true;
  },
};
