import { texelBytes } from '../../sampler/formats.ts';
import { formatOf } from '../../scene/channel-desc.ts';
import type { CodeCopy } from './code-facts.ts';
import { constantOf, type Quantity, ratio, scale, subtract } from './quantity.ts';

export const copyName = ({ array, call }: CodeCopy): string => array?.name ?? call;

/** The bytes of a texel and of a row, in the array that a copy is to or from. */
export function arrayRow({ array }: CodeCopy): { texelBytes: number; bytes: Quantity } | undefined {
  const format = array?.desc && formatOf(array.desc);
  if (!format || !array.size) return undefined;
  return { texelBytes: texelBytes(format), bytes: scale(array.size[0], texelBytes(format)) };
}

/** A length in which `w / 2` is half of `w`, and no longer an unknown of its own. */
function unrounded(length: Quantity): Quantity {
  const [term, ...others] = length.terms;
  const { operator, operands = [] } = term?.unknowns[0] ?? {};
  const divisor = operator === '/' && term.unknowns.length === 1 && constantOf(operands[1]);
  return divisor && others.length === 0 ? scale(operands[0], term.factor / divisor) : length;
}

/** Whether one length is greater than another, whatever their unknowns are. */
export function exceeds(a?: Quantity, b?: Quantity): boolean {
  if (!a || !b || constantOf(b) === 0) return false;
  return (ratio(unrounded(a), unrounded(b)) ?? 0) > 1 || (constantOf(subtract(a, b)) ?? 0) > 0;
}
