import type { Quantity } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { scalarKind } from './builtin-types.ts';
import type { Call, Machine } from './machine.ts';
import { nameOf, readDeclarator } from './names.ts';
import { decayed } from './places.ts';
import type { FunctionDefinition, Scope } from './scope.ts';
import { templateParameterName, typeKey } from './type-text.ts';
import { bindTemplate, fullType, lineage, recordScope, templateArguments } from './types.ts';
import type { Callable, Cell, CType } from './values.ts';

export const isPack = (parameter?: Syntax): boolean => !!parameter?.type.startsWith('variadic');

function deduce(
  definition: FunctionDefinition,
  name: string,
  args: readonly Cell[],
): CType | Quantity | undefined {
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
export function instantiate(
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

export function defaultArgument(
  m: Machine,
  definition: FunctionDefinition,
  index: number,
): Syntax | undefined {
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
export function resolve(m: Machine, callee: Callable, call: Call): FunctionDefinition | undefined {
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
