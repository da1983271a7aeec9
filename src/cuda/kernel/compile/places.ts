import { CHANNEL_NAMES } from '../../../sampler/formats.ts';
import { KernelError, quote } from '../kernel-error.ts';
import { LOOPS } from '../loops.ts';
import type { Register } from '../program.ts';
import { partCount, scalarType, type Type, typeName } from '../types.ts';
import { type Context, convertValue, scalarOf, type Value, type Variable } from './context.ts';
import { requireInteger, scalarOperation } from './operators.ts';
import { need, partsOf, type Syntax } from './syntax.ts';

/** A variable, or an element or member of one. */
export interface Place {
  node: Syntax;
  variable: Variable;
  type: Type;
  /** The array lengths that no subscript has used yet. */
  lengths: number[];
  /** The element, counted through all dimensions. */
  index: Register | null;
  firstMember: number;
}

export function memberIndex(node: Syntax, type: Type): number {
  const { text } = need(node, 'field');
  const member = need(node, 'operator').text === '.' ? CHANNEL_NAMES.indexOf(text) : -1;
  if (member >= 0 && member < type.members) return member;
  throw new KernelError(node, `A ${typeName(type)} has no member ${quote(text)}.`);
}

function element(c: Context, node: Syntax, array: Place | null): Place {
  const subscripts = partsOf(need(node, 'indices'));
  if (!array) {
    const name = quote(need(node, 'argument').text);
    throw new KernelError(
      node,
      `${name} is not an array of this kernel: fetch the inputs, and return the output.`,
    );
  }
  if (!array.lengths.length || subscripts.length !== 1) {
    throw new KernelError(
      node,
      'Only an array takes a subscript, and one in each pair of brackets.',
    );
  }
  const { build } = c;
  const [length, ...lengths] = array.lengths;
  const subscript = scalarOf(c, subscripts[0]);
  requireInteger(subscripts[0], 'A subscript', subscript);
  build.requireBelow(subscript, length, node, `The subscript is outside 0 to ${length - 1}`);
  let index = build.convert(subscript, 'int');
  if (array.index) {
    const start = scalarOperation(build, node, '*', array.index, build.constant('int', length));
    index = scalarOperation(build, node, '+', start, index);
  }
  return { ...array, node, lengths, index };
}

/** Null if the expression names no storage; nothing has been emitted then. */
export function placeOf(c: Context, node: Syntax): Place | null {
  if (node.type === 'parenthesized_expression') return placeOf(c, partsOf(node)[0]);
  if (node.type === 'identifier') {
    const variable = c.scopes.findLast((scope) => scope.has(node.text))?.get(node.text);
    if (variable === null) {
      throw new KernelError(node, `${quote(node.text)} is used in its own initializer.`);
    }
    if (!variable) return null;
    const { type, lengths } = variable;
    return { node, variable, type, lengths, index: null, firstMember: 0 };
  }
  if (node.type === 'subscript_expression') {
    return element(c, node, placeOf(c, need(node, 'argument')));
  }
  const owner = node.type === 'field_expression' && placeOf(c, need(node, 'argument'));
  if (!owner) return null;
  const firstMember = memberIndex(node, complete(owner).type);
  return { ...owner, node, type: scalarType(owner.type.scalar), firstMember };
}

function complete(place: Place): Place {
  if (!place.lengths.length) return place;
  throw new KernelError(place.node, `${quote(place.node.text)} is an array: give a subscript.`);
}

/** For each part of the place, the registers that it may be: one, unless its index varies. */
function candidates(place: Place, registers: Register[]): Register[][] {
  const stride = partCount(complete(place).variable.type);
  const known = place.index?.constant ?? -1;
  return Array.from({ length: partCount(place.type) }, (_, part) => {
    const elements = registers.filter((_, at) => at % stride === place.firstMember + part);
    return known in elements ? [elements[known]] : elements;
  });
}

function load({ build }: Context, place: Place, registers: Register[]): Register[] {
  return candidates(place, registers).map((elements) => {
    const [first] = elements;
    if (elements.length === 1) {
      return place.variable.isConst ? first : build.compute(first.scalar, LOOPS.copy, first);
    }
    const out = build.register(first.scalar);
    build.emit({ kind: 'load', out, elements, index: place.index as Register });
    return out;
  });
}

function store({ build }: Context, place: Place, registers: Register[], parts: Register[]): void {
  candidates(place, registers).forEach((elements, part) => {
    const value = parts[part];
    if (elements.length === 1) build.emit({ kind: 'assign', variable: elements[0], value });
    else build.emit({ kind: 'store', elements, index: place.index as Register, value });
  });
}

export function read(c: Context, place: Place): Value {
  const { variable, node, type } = place;
  const flags = variable.isSet ? load(c, place, variable.isSet) : [];
  flags.forEach((isSet, part) => {
    const name = quote(type.members ? `${node.text}.${CHANNEL_NAMES[part]}` : node.text);
    c.build.require(isSet, node, `${name} is read before it has a value`);
  });
  return { type, parts: load(c, place, variable.parts) };
}

export function writablePlace(c: Context, node: Syntax): Place {
  const place = placeOf(c, node);
  if (!place) c.expression(node);
  if (place && !place.variable.isConst) return place;
  const what = place ? 'const' : 'not a variable';
  throw new KernelError(node, `${quote(node.text)} is ${what}, so it can't be assigned to.`);
}

/** Returns the value as it was stored. */
export function write(c: Context, place: Place, value: Value): Value {
  const stored = convertValue(c, place.node, value, complete(place).type);
  const { parts, isSet } = place.variable;
  store(c, place, parts, stored.parts);
  if (isSet) store(c, place, isSet, Array(stored.parts.length).fill(c.build.constant('bool', 1)));
  return stored;
}
