import { anyValue, convert } from './arithmetic.ts';
import type { Call, Frame, Machine } from './machine.ts';
import { declaredName, readDeclarator } from './names.ts';
import { defaultArgument, instantiate, isPack, resolve } from './overloads.ts';
import { decayed, isArray } from './places.ts';
import type { FunctionDefinition, Scope } from './scope.ts';
import { fullType, lineage } from './types.ts';
import { type Callable, type Cell, type CType, isPlain, result } from './values.ts';

/** What a call needs done to objects; given by the caller, since that in turn calls functions. */
export interface Lifetimes {
  passByValue(m: Machine, parameter: Cell, argument: Cell, call: Call, scope: Scope): void;
  startConstructor(m: Machine, definition: FunctionDefinition, self: Cell, scope: Scope): void;
}

const MAX_CALL_DEPTH = 24;

/** Device arithmetic that leads to no texture is followed this many times, and then assumed. */
const MAX_IDLE_RUNS = 12;

/** A longer function than this is followed once. */
const MAX_IDLE_LENGTH = 400;

function bindParameters(
  m: Machine,
  definition: FunctionDefinition,
  call: Call,
  scope: Scope,
  lifetimes: Lifetimes,
): void {
  definition.parameters.forEach((node, index) => {
    const name = declaredName(node);
    if (isPack(node)) {
      scope.pack = call.args.slice(index);
      return;
    }
    const written = fullType(m, node, scope);
    const argument = call.args[index] ?? m.evaluate(defaultArgument(m, definition, index), scope);
    const type =
      written.name === 'auto' ? argument.type : written.isReference ? written : decayed(written);
    if (type) m.library.passed(argument, type, call);
    const isConversion =
      argument.type?.record &&
      type &&
      !type.record &&
      type.name !== '?' &&
      !type.name.startsWith('?');
    if (written.isReference) m.endsWithStatement(argument);
    let cell = argument;
    if ((!written.isReference || isConversion) && !(type?.lengths.length && isArray(argument))) {
      cell = m.store.cell(name, argument.value, type?.lengths.length ? undefined : type);
      lifetimes.passByValue(m, cell, argument, call, scope);
      if (argument.name !== undefined) cell.copiedFrom = argument;
    } else if (!cell.type || cell.type.name === '?') cell.type = type;
    m.library.declared({
      cell,
      node,
      scope,
      kind: 'parameter',
      specifiers: definition.isKernel ? '__global__' : '',
      args: [argument],
    });
    scope.names.set(name, cell);
  });
}

export function invoke(
  m: Machine,
  callee: Callable,
  call: Call,
  lifetimes: Lifetimes,
): Cell | undefined {
  const definition = resolve(m, callee, call);
  if (!definition?.body || m.frames.length > MAX_CALL_DEPTH) return undefined;
  if (m.frames.some((frame) => frame.definition?.node === definition.node)) return undefined;
  const runs = m.executed.get(definition.node) ?? 0;
  const isIdle =
    m.isOnDevice && !callee.closure && !definition.isKernel && !m.library.matters(definition.name);
  const isLong = definition.body.end - definition.body.start > MAX_IDLE_LENGTH;
  if (isIdle && runs > (isLong ? 0 : MAX_IDLE_RUNS)) return undefined;
  m.executed.set(definition.node, runs + 1);

  const outer = instantiate(m, definition, callee, call);
  const returns = definition.node.child('type') ? fullType(m, definition.node, outer) : undefined;
  const frame: Frame = {
    definition,
    call: call.node,
    returns,
    results: [],
    returned: [],
    broken: [],
  };
  const flow = m.inScope(outer, (scope) => {
    bindParameters(m, definition, call, scope, lifetimes);
    m.frames.push(frame);
    const wasOnDevice = m.isOnDevice;
    m.isOnDevice ||= definition.isDeviceOnly;
    if (call.self && definition.name === definition.owner)
      lifetimes.startConstructor(m, definition, call.self, scope);
    const ending = m.execute(definition.body, scope);
    m.rejoin(frame.returned);
    m.isOnDevice = wasOnDevice;
    m.frames.pop();
    return ending;
  });
  m.isAborting = flow === 'abort' && frame.results.length === 0;
  const [first, ...others] = frame.results;
  const type =
    !returns || returns.name === 'auto' ? first?.type : { ...returns, isReference: false };
  if (!first) return result(anyValue(m.store, call.name, type), type);
  if (returns?.isReference && others.length === 0) return first;
  const value = others.reduce((merged, other) => m.store.merge(merged, other.value), first.value);
  return result(convert(m.store, value, type), type);
}

/** A class's methods of one name: its own, or else the nearest ancestor's. */
export function methodsOf(m: Machine, type: CType | undefined, name: string): FunctionDefinition[] {
  const all = m.functions.get(name);
  if (!all || !type || !isPlain(type)) return [];
  for (const { name: owner, record } of lineage(m, type)) {
    const isInline = (each: FunctionDefinition) =>
      !readDeclarator(each.node.child('declarator')).qualifier;
    const isInside = ({ node }: FunctionDefinition) =>
      !record ||
      (node.source === record.node.source &&
        node.start > record.node.start &&
        node.end <= record.node.end);
    const own = all.filter(
      (each) => each.isMethod && each.owner === owner && (!isInline(each) || isInside(each)),
    );
    if (own.length > 0) return own;
  }
  return [];
}

export function callMethod(m: Machine, call: Call, type = call.self?.type): Cell | undefined {
  return m.invoke(
    { kind: 'function', name: call.name, candidates: methodsOf(m, type, call.name) },
    call,
  );
}
