import type { Syntax } from '../source/syntax.ts';
import { anyValue } from './arithmetic.ts';
import type { Machine } from './machine.ts';
import { isCell, type Scope } from './scope.ts';
import {
  type Cell,
  isEmpty,
  isLength,
  isNamedConstant,
  markEscaped,
  reachable,
  UNSET,
  ZERO,
} from './values.ts';

/** Code is missing here. It may have set whatever has no value yet, and released anything. */
export function crossGap(m: Machine, scope: Scope): void {
  const visible: Cell[] = [];
  // Globals are left to the library, except among a fragment's own top-level statements.
  scope.search(({ names, self, isFileLevel }) => {
    if (!isFileLevel || scope.isFileLevel)
      for (const entry of names.values()) if (isCell(entry)) visible.push(entry);
    if (self) visible.push(self);
  });
  for (const cell of reachable(visible)) {
    m.spend();
    const { value, type, name } = cell;
    if (value.kind === 'aggregate' && value.fill === UNSET) value.fill = m.store.unknown(name);
    else if (value.kind === 'aggregate' && value.fill === ZERO && type?.name !== 'texture')
      value.fill = m.store.unknown(name);
    const isMode = isNamedConstant(value);
    if (isEmpty(value) && (type ? !type.isConst : isLength(cell)) && !isMode)
      m.store.write(cell, anyValue(m.store, name ?? '?', type));
  }
  markEscaped(visible);
  m.library.missed();
}

export function hasGap({ source: { gaps } }: Syntax, from: number, to: number): boolean {
  let [low, high] = [0, gaps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (gaps[middle] < from) low = middle + 1;
    else high = middle;
  }
  return gaps[low] <= to;
}
