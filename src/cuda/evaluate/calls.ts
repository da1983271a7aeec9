import type { Syntax } from '../source/syntax.ts';
import { evaluateArguments } from './arguments.ts';
import { channelsOf, fieldNames } from './builtin-types.ts';
import { containerMethod } from './containers.ts';
import { cast } from './conversions.ts';
import { callMethod, methodsOf } from './functions.ts';
import type { Call, Machine } from './machine.ts';
import { type Name, nameOf, qualifierOf } from './names.ts';
import { construct } from './objects.ts';
import { follow } from './operators.ts';
import { findVariable, member } from './places.ts';
import { isCell, type Scope } from './scope.ts';
import { STANDARD_FUNCTIONS } from './standard-functions.ts';
import { fullType, lookUp, templateArguments, typeOf } from './types.ts';
import { callUnseen } from './unseen-calls.ts';
import { type Callable, type Cell, type CType, isType, result, ZERO } from './values.ts';

/** The free functions that a name may mean; of several namespaces', the nearest. */
export function functionNamed(m: Machine, name: Name, scope: Scope): Callable {
  const all = m.functions.get(name.name) ?? [];
  const qualifier = qualifierOf(name);
  const ownedBy = (owner?: string) => {
    const owned = all.filter((each) => each.owner === owner && each.body);
    return owned.length > 0 ? owned : undefined;
  };
  const near = qualifier
    ? ownedBy(qualifier)
    : scope.search(({ owner }) => (owner ? ownedBy(owner) : undefined));
  const free = qualifier === 'std' ? [] : all.filter((each) => !each.isMethod);
  const templateArgs =
    name.templateArguments && templateArguments(m, name.templateArguments, scope);
  return { kind: 'function', name: name.name, candidates: near ?? free, templateArgs };
}

function convertTo(m: Machine, type: CType, call: Call): Cell {
  const { args, node, scope } = call;
  if (args.length === 1 && !fieldNames(type)) return cast(m, args[0], type, node, scope);
  const cell = result(ZERO, type);
  construct(m, cell, args, node, scope);
  return cell;
}

function callValue(m: Machine, callee: Cell, call: Call): Cell {
  const { value } = callee.value.kind === 'pointer' ? callee.value.target : callee;
  const outcome =
    value.kind === 'function'
      ? m.invoke(value, { ...call, args: [...(value.bound ?? []), ...call.args] })
      : callMethod(m, { ...call, name: 'operator()', self: callee });
  return outcome ?? callUnseen(m, call);
}

function callOnObject(m: Machine, target: Syntax, call: Call): Cell {
  const object = m.evaluate(target.child('argument'), call.scope);
  if (target.operator === '.') m.endsWithStatement(object);
  const self = target.operator === '->' ? follow(m, object, target, call.scope) : object;
  const { name, templateArguments: list } = nameOf(target.child('field') ?? target);
  const method = { ...call, name, self, templateArgs: templateArguments(m, list, call.scope) };
  const stored =
    self.value.kind === 'aggregate' && self.value.parts.get(name)?.value.kind === 'function';
  if (stored) return callValue(m, member(m, self, name), call);
  return (
    callMethod(m, method) ??
    m.library.call(method) ??
    containerMethod(m, method) ??
    callUnseen(m, method)
  );
}

/** What a function returns, if only its prototype was pasted and that isn't a class. */
function promisedType(
  m: Machine,
  { candidates: [prototype, ...others] }: Callable,
): CType | undefined {
  const type =
    prototype && others.length === 0 ? fullType(m, prototype.node, prototype.scope) : undefined;
  return type?.record ? undefined : type;
}

function callByName(m: Machine, target: Syntax, partial: Call): Cell {
  const { scope, args, node } = partial;
  const name = nameOf(target);
  const call = {
    ...partial,
    name: name.name,
    templateArgs: templateArguments(m, name.templateArguments, scope),
  };
  const variable = findVariable(m, name, scope);
  if (variable) return callValue(m, variable, call);
  const [wanted] = call.templateArgs;
  if (name.name.endsWith('_cast') && isType(wanted) && args[0])
    return cast(m, args[0], wanted, node, scope);
  const entry = lookUp(m, name, scope);
  if (entry && !isCell(entry)) return convertTo(m, typeOf(m, target, scope), call);

  const self = name.qualifier ? result(ZERO, typeOf(m, name.qualifier, scope)) : undefined;
  const current = scope.search((each) => each.self);
  const owner = self ?? current;
  if (owner && methodsOf(m, owner.type, name.name).length > 0) {
    const method = {
      ...call,
      self: current && methodsOf(m, current.type, name.name).length ? current : owner,
    };
    return callMethod(m, method, owner.type) ?? callUnseen(m, method);
  }
  const callee = functionNamed(m, name, scope);
  const known = /^(cu(da)?[A-Z]|tex[123C])/.test(name.name) ? m.library.call(call) : undefined;
  const outcome =
    known ??
    m.invoke(callee, call) ??
    m.library.call(call) ??
    STANDARD_FUNCTIONS.get(name.name)?.(m, call);
  if (outcome) return outcome;
  const type = typeOf(m, target, scope);
  return channelsOf(type) || fieldNames(type)
    ? convertTo(m, type, call)
    : Object.assign(callUnseen(m, call), { type: promisedType(m, callee) });
}

export function callExpression(m: Machine, node: Syntax, scope: Scope): Cell {
  let target = node.child('function') ?? node;
  while (target.type === 'parenthesized_expression' && target.children[0])
    target = target.children[0];
  const configuration = node.ofType('kernel_call_syntax');
  const args = evaluateArguments(m, node.child('arguments'), scope);
  const call: Call = { name: target.text, node, scope, args, templateArgs: [] };
  if (configuration) {
    const { value } = m.evaluate(target, scope);
    const kernel = value.kind === 'function' ? value : functionNamed(m, nameOf(target), scope);
    m.library.launch(
      kernel,
      { ...call, name: kernel.name },
      evaluateArguments(m, configuration, scope),
    );
    return result(ZERO);
  }
  if (target === node) return m.unknown();
  if (target.type === 'field_expression') return callOnObject(m, target, call);
  if (/identifier$|^template_|^primitive_type$/.test(target.type))
    return callByName(m, target, call);
  return callValue(m, m.evaluate(target, scope), call);
}
