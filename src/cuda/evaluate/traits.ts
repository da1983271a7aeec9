import { channelsOf, scalarKind } from './builtin-types.ts';
import { typeKey } from './type-text.ts';
import { type CType, isType } from './values.ts';

/** `std::is_same` and its like, on types that are known. */
export function traitValue(trait: string, args: CType['args']): boolean | undefined {
  const types = args.filter(isType);
  if (types.length === 0 || !types.every((type) => type.record || channelsOf(type)))
    return undefined;
  const [first, second] = types;
  if (trait === 'is_same') return second && typeKey(first) === typeKey(second);
  if (trait === 'is_integral') return scalarKind(first) === 'whole';
  return trait === 'is_floating_point'
    ? scalarKind(first) === 'float' && first.name !== 'half'
    : undefined;
}
