import { constant, variable } from '../../rules/code/quantity.ts';
import { channelsOf } from '../evaluate/builtin-types.ts';
import type { Call, Library } from '../evaluate/machine.ts';
import { findVariable } from '../evaluate/places.ts';
import { typeKey } from '../evaluate/type-text.ts';
import { type Cell, isEmpty, result, type Value, ZERO } from '../evaluate/values.ts';
import type { Syntax } from '../source/syntax.ts';
import { declaredArray } from './arguments.ts';
import { BIND_CALLS } from './binds.ts';
import { CONSTANTS } from './constants.ts';
import { COPY_CALLS } from './copies.ts';
import { DESCRIPTOR_CALLS } from './descriptors.ts';
import { namesIn, noteLimitTests } from './device-limits.ts';
import { DRIVER_BIND_CALLS } from './driver-references.ts';
import { fetchTexel, IS_FETCH } from './fetches.ts';
import { ArrayHandle, TextureHandle } from './handles.ts';
import { LAUNCH_CALLS, launch } from './launches.ts';
import { checkDepth, POINTER_PARAMETERS } from './pointer-depth.ts';
import { noteComparison, noteWrite } from './reach.ts';
import { declareReference } from './references.ts';
import { STORAGE_CALLS } from './storage.ts';
import { OBJECT_CALLS } from './texture-objects.ts';
import { declareThreadOrLock, runPragma, THREAD_CALLS, threadMethod } from './threads.ts';
import type { Trace } from './trace.ts';
import { WAIT_CALLS, waitFor, waitIfThrust } from './waits.ts';

const CALLS = new Map(
  [
    DESCRIPTOR_CALLS,
    STORAGE_CALLS,
    COPY_CALLS,
    OBJECT_CALLS,
    BIND_CALLS,
    DRIVER_BIND_CALLS,
    LAUNCH_CALLS,
    WAIT_CALLS,
    THREAD_CALLS,
  ]
    .flatMap((table) => Object.entries(table))
    .flatMap(([names, run]) => names.split(' ').map((name) => [name, run] as const)),
);

function builtInIndex(trace: Trace, name: string, at: Syntax): Value | undefined {
  const place = ['threadIdx', 'blockIdx', 'blockDim', 'gridDim'].indexOf(name);
  if (place < 0) return undefined;
  const [x, y, z] = ['x', 'y', 'z'].map((axis, index) =>
    variable({
      id: -1 - 3 * place - index,
      name: `${name}.${axis}`,
      isWhole: true,
      isBuiltIn: true,
      perThread: place < 2,
    }),
  );
  return trace.struct({ x, y, z }, at).value;
}

/** An object that a helper returns goes by the name that its caller gives it. */
function rename({ m }: Trace, { value, name }: Cell): void {
  if (!(value instanceof TextureHandle) || !name || m.frames.length >= value.namedAtDepth) return;
  value.namedAtDepth = m.frames.length;
  value.texture.facts.name = name;
}

function callApi(trace: Trace, call: Call): Cell | undefined {
  const { m } = trace;
  // A loader may keep CUDA's functions in a table.
  if (call.self && !/^cu(da)?[A-Z]/.test(call.name))
    return threadMethod(trace, call) ? m.unknown() : undefined;
  if (IS_FETCH.test(call.name)) return fetchTexel(trace, call);
  const name = call.name.replace(/_v\d$/, '');
  const run = CALLS.get(name);
  if (!run && (!/^cu(da)?[A-Z]/.test(name) || m.functions.get(name)?.some(({ body }) => body)))
    return undefined;
  if (run) {
    for (const [place, type] of Object.entries(POINTER_PARAMETERS[name] ?? {}))
      checkDepth(trace, call.args[Number(place)], type, call);
    trace.reach(call);
    return run(trace, { ...call, name }) || result(ZERO);
  }
  if (/Desc$|Parms$|Extent$|Ptr$/.test(name) && call.args.length === 0) return result(ZERO);
  if (
    !/^cu(da)?(Get|Peek|Event|Stream|Graph|Device|Ctx|Func|GL|Mem|Malloc|Host|Free|Init|Set|Param|Module|Tex|Surf|CreateSurf|DestroySurf|BindSurf|Occ|Array)/.test(
      name,
    )
  )
    return undefined;
  if (name.endsWith('DeviceGetAttribute')) noteLimitTests(trace, [call.node.text]);
  // CUDA's other calls succeed, and fill in whatever they are given the address of.
  for (const { value } of call.args)
    if (value.kind === 'pointer' && !value.memory) m.store.forget(value.target);
  if (/Memcpy(?!.*Async)/.test(name)) waitFor(trace);
  return result(ZERO);
}

/** CUDA's runtime and driver APIs, as far as they bear on textures. */
export function cudaLibrary(trace: Trace, matters: Library['matters']): Library {
  const { m, code } = trace;
  return {
    matters,
    constant(name, at) {
      const value = CONSTANTS.get(name);
      return value === undefined ? builtInIndex(trace, name, at) : { ...constant(value), at };
    },
    call: (call) => callApi(trace, call),
    launch: (kernel, call, configuration) => launch(trace, kernel, call, configuration),
    parallel: (opens, _, run) => runPragma(trace, opens, run),
    declared(declared) {
      declared.cell.declaredAt ??= declared.node;
      if (declared.kind !== 'parameter') rename(trace, declared.cell);
      if (declared.kind === 'local' && m.loopDepth === 0 && !m.isOnDevice)
        trace.outerLocals.push(declared.cell);
      waitIfThrust(trace, declared.cell);
      declareReference(trace, declared);
      if (declared.kind !== 'parameter') declareThreadOrLock(trace, declared);
    },
    passed(argument, type, call) {
      checkDepth(trace, argument, type, call);
      if (m.isOnDevice && type.pointers > 0) m.library.usedAsPointer(argument, call.node, type);
    },
    usedAsPointer(cell, at, type) {
      waitIfThrust(trace, cell);
      const value =
        cell.value instanceof ArrayHandle ? cell.value : type && declaredArray(trace, cell, at);
      const isData =
        !type ||
        !!type.record ||
        /^(cufft|CUdeviceptr)/.test(type.name) ||
        channelsOf({ ...type, pointers: type.pointers - 1 });
      if (!value || value.isMisused || !isData) return;
      value.isMisused = true;
      code.arraysAsPointers.push({
        name: value.array.name,
        at,
        use: type ? `as a \`${typeKey(type)}\`` : 'as something to index',
      });
    },
    assigned(cell, at, scope) {
      rename(trace, cell);
      waitIfThrust(trace, cell);
      if (trace.kernel && cell.address) noteWrite(trace.kernel, cell.address, at);
      const name = /^(\w+) ?->/.exec(at.text)?.[1];
      const type = name ? findVariable(m, { name }, scope)?.type : undefined;
      if (name && type?.name === 'textureReference' && type.isConst)
        code.constSlips.push({ name, at, slip: 'written' });
    },
    compared(left, _, right) {
      if (trace.kernel) noteComparison(trace.kernel, left, right);
      else noteLimitTests(trace, [...namesIn(left), ...namesIn(right)]);
    },
    missed(call) {
      waitFor(trace);
      trace.hasMissed ||= !call || /bind|tex|init|set|load|creat|prepar/i.test(call.name);
      trace.hasMissedRelease ||=
        call?.args.length === 0 && /destroy|release|free|clean|reset/i.test(call.name);
      if (!call) for (const handle of trace.sinceLastGap.splice(0)) handle.hasEscaped = true;
      if (call?.self) return;
      for (const cell of trace.openGlobals.splice(0)) if (isEmpty(cell.value)) m.store.forget(cell);
    },
  };
}
