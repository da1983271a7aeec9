import type { Quantity } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { anyValue, convert } from './arithmetic.ts';
import { scalarKind } from './builtin-types.ts';
import type { Call, Frame, Machine } from './machine.ts';
import { declaredName, nameOf, readDeclarator } from './names.ts';
import { decayed, isArray } from './places.ts';
import type { FunctionDefinition, Scope } from './scope.ts';
import {
  bindTemplate,
  fullType,
  lineage,
  recordScope,
  templateArguments,
  templateParameterName,
  typeKey,
} from './types.ts';
import { type Callable, type Cell, type CType, isPlain, result } from './values.ts';

/** What a call needs done to objects; given by the caller, since that in turn calls functions. */
export interface Lifetimes {
  passByValue(m: Machine, parameter: Cell, argument: Cell, call: Call, scope: Scope): void;
  startConstructor(m: Machine, definition: FunctionDefinition, self: Cell, scope: Scope): void;
}

const MAX_CALL_DEPTH = 24;
/** Device arithmetic that leads to no texture is followed this many times, and then assumed. */
const MAX_IDLE_RUNS = 30;

const isPack = (parameter?: Syntax) => !!parameter?.type.startsWith('variadic');

function deduce(definition: FunctionDefinition, name: string, args: readonly Cell[]) {
  for (const [index, parameter] of definition.parameters.entries()) {
    const [written, given] = [parameter.child('type'), decayed(args[index]?.type)];
    if (!written || !given) continue;
    const { pointers } = readDeclarator(parameter.child('declarator'));
    if (written.text === name && given.pointers >= pointers) {
      return { ...given, pointers: given.pointers - pointers, isReference: false, isConst: false };
    }
    const place = nameOf(written).templateArguments?.children.findIndex(
      ({ text }) => text === name,
    );
    if (place !== undefined && place >= 0) return given.args[place];
  }
  return undefined;
}

/** The scope in which a definition's types mean what they do for this call. */
function instantiate(
  m: Machine,
  definition: FunctionDefinition,
  callee: Callable,
  call: Call,
): Scope {
  const scope = (callee.closure ?? definition.scope).inner();
  const { templateParameters, owner } = definition;
  const ownerType = lineage(m, call.self?.type).find(({ name }) => name === owner);
  if (definition.isMethod) Object.assign(scope, { self: call.self, owner });
  for (const [name, entry] of (ownerType && recordScope(m, ownerType)?.names) ?? [])
    scope.names.set(name, entry);
  const isOfClass =
    readDeclarator(definition.node.child('declarator')).qualifier?.type === 'template_type';
  const given = isOfClass ? (ownerType?.args ?? []) : (callee.templateArgs ?? call.templateArgs);
  const args: (CType | Quantity | undefined)[] = templateParameters.map(
    (parameter, index) =>
      given[index] ?? deduce(definition, templateParameterName(parameter), call.args),
  );
  bindTemplate(m, templateParameters, args, scope);
  return scope;
}

function defaultArgument(m: Machine, definition: FunctionDefinition, index: number) {
  const { name, owner, parameters } = definition;
  return [definition, ...(m.functions.get(name) ?? [])]
    .filter((other) => other.owner === owner && other.parameters.length === parameters.length)
    .map((other) => other.parameters[index].child('default_value'))
    .find(Boolean);
}

function takes(m: Machine, definition: FunctionDefinition, count: number): boolean {
  const { parameters } = definition;
  if (isPack(parameters.at(-1))) return true;
  return (
    count === parameters.length ||
    (count < parameters.length && !!defaultArgument(m, definition, count))
  );
}

function suitability(
  m: Machine,
  definition: FunctionDefinition,
  callee: Callable,
  call: Call,
): number {
  const scope = instantiate(m, definition, callee, call);
  let score = definition.templateParameters.length > 0 ? -1 : 0;
  if (definition.scope.unit === call.scope.unit) score += 0.5;
  if (definition.specialization) {
    const wanted = templateArguments(m, definition.specialization, scope).map(typeKey).join();
    const given = (callee.templateArgs ?? call.templateArgs).map(typeKey).join();
    if (given) score += wanted === given ? 4 : -100;
  }
  call.args.forEach((argument, index) => {
    const [parameter, given] = [definition.parameters[index], decayed(argument.type)];
    if (!parameter || !given) return;
    const wanted = fullType(m, parameter, scope);
    if (typeKey(wanted) === typeKey(given)) score += 4;
    else if (scalarKind(wanted) && scalarKind(given)) score += 2;
    if (parameter.text.includes('&&')) score += argument.name === undefined ? 1 : -1;
  });
  return score;
}

/** The one definition that fits best; none if that is in doubt. */
function resolve(m: Machine, callee: Callable, call: Call): FunctionDefinition | undefined {
  const able = callee.candidates.filter((each) => each.body && takes(m, each, call.args.length));
  if (able.length < 2) return able[0];
  const ranked = able
    .map((each) => ({ each, score: suitability(m, each, callee, call) }))
    .sort((a, b) => b.score - a.score);
  const [best, second] = ranked;
  const isSameText =
    best.each.node.file === second.each.node.file && best.each.node.line === second.each.node.line;
  return best.score > second.score || isSameText ? best.each : undefined;
}

function bindParameters(
  m: Machine,
  definition: FunctionDefinition,
  call: Call,
  scope: Scope,
  lifetimes: Lifetimes,
) {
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
  if (isIdle && runs > MAX_IDLE_RUNS) return undefined;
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
