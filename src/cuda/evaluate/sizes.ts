import { constant, multiply, type Quantity } from '../../rules/code/quantity.ts';
import { channelsOf, scalarKind } from './builtin-types.ts';
import type { Machine } from './machine.ts';
import { fieldType, lineage } from './types.ts';
import { type CType, isType } from './values.ts';

export function pointeeType(type?: CType): CType | undefined {
  if (!type) return undefined;
  if (type.lengths.length > 0)
    return { ...type, lengths: type.lengths.slice(1), isReference: false };
  if (type.pointers > 0) return { ...type, pointers: type.pointers - 1, isReference: false };
  return !type.record && isType(type.args[0]) ? type.args[0] : undefined;
}

/** The bits of a struct's fields, if they are all as wide and so need no padding. */
function fieldBits(m: Machine, type: CType): number[] | undefined {
  if (!type.record || type.record.node.type === 'union_specifier' || lineage(m, type).length > 1)
    return undefined;
  const bits = [...type.record.fields.keys()].flatMap((name) => {
    const scalar = fieldType(m, type, name);
    return scalarKind(scalar) ? (channelsOf(scalar)?.bits[0] ?? 0) : 0;
  });
  const isEven = bits.every((each) => each > 0 && each === bits[0]);
  // An alignment that was asked for would pad any but a power of two.
  return isEven && [1, 2, 4].includes(bits.length) ? bits : undefined;
}

export function sizeOf(m: Machine, type?: CType): Quantity {
  if (!type || type.name === '?') return { ...m.store.unknown('sizeof'), isBytes: true };
  const bits =
    type.pointers > 0
      ? [64]
      : (channelsOf({ ...type, lengths: [] })?.bits ?? fieldBits(m, { ...type, lengths: [] }));
  const name = `sizeof(${type.name.replace('?', '')})`;
  const one = bits
    ? constant(bits.reduce((sum, each) => sum + each) / 8)
    : m.store.derived(name, [], { name, isWhole: true });
  return { ...type.lengths.slice(0, 4).reduce(multiply, one), isBytes: true };
}
