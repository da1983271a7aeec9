import { KernelError } from '../kernel-error.ts';
import type { Register } from '../program.ts';
import { isFloating, partCount, type Type } from '../types.ts';
import { type Context, convertValue, scalarOf, type Value } from './context.ts';
import { partsOf, type Syntax } from './syntax.ts';

/** The items of one pair of braces. The next is compiled early when its type decides where it goes. */
interface Items {
  nodes: Syntax[];
  next?: Value;
}

const isBraces = (node: Syntax): boolean => node.type === 'initializer_list';

/** Takes what one object needs. As in C, inner braces may be left out, and the rest is zero. */
function take(c: Context, items: Items, type: Type, lengths: number[]): Register[] {
  const [node] = items.nodes;
  if (!node) {
    const count = lengths.reduce((product, length) => product * length, partCount(type));
    return Array(count).fill(c.build.constant(type.scalar, 0));
  }
  if (isBraces(node)) return bracedParts(c, items.nodes.shift() as Syntax, type, lengths);
  if (lengths.length) return takeContents(c, items, type, lengths);
  items.next ??= c.expression(node);
  const value = items.next;
  if (type.members && !value.type.members) return takeContents(c, items, type, lengths);
  items.nodes.shift();
  items.next = undefined;
  return convertValue(c, node, value, type).parts;
}

function takeContents(c: Context, items: Items, type: Type, lengths: number[]): Register[] {
  const [count, ...inner] = lengths.length ? lengths : [partCount(type)];
  const innerType = lengths.length ? type : { ...type, members: 0 };
  const parts: Register[] = [];
  for (let taken = 0; count ? taken < count : items.nodes.length; taken++) {
    parts.push(...take(c, items, innerType, inner));
  }
  return parts;
}

/** The parts that `{…}` gives an object. A first length of 0 is as long as the list. */
export function bracedParts(c: Context, list: Syntax, type: Type, lengths: number[]): Register[] {
  const items: Items = { nodes: partsOf(list) };
  const isCopy = !lengths.length && items.nodes.length === 1 && !isBraces(items.nodes[0]);
  const parts = (isCopy ? take : takeContents)(c, items, type, lengths);
  if (items.nodes.length) throw new KernelError(items.nodes[0], 'There are too many values.');
  return parts;
}

/** An expression or a braced list, as a value of `type`. */
export function initialValue(c: Context, node: Syntax, type: Type): Value {
  if (isBraces(node)) return { type, parts: bracedParts(c, node, type, []) };
  return convertValue(c, node, c.expression(node), type);
}

export function integerConstant(c: Context, node: Syntax, what: string): number {
  const { scalar, constant } = scalarOf(c, node);
  if (constant !== undefined && !isFloating(scalar)) return constant;
  throw new KernelError(node, `${what} must be a constant integer.`);
}
