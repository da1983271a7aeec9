import { anyValue } from './evaluate/arithmetic.ts';
import { assignedIn } from './evaluate/loops.ts';
import type { Unit } from './evaluate/scope.ts';
import type { Store } from './evaluate/store.ts';
import { type Cell, isEmpty, isLength, reachable } from './evaluate/values.ts';

const KEEPS_ZEROS = /^(texture|cudaTextureDesc|CUDA_TEXTURE_DESC)$/;

/** Entry points may run in any order, so a null that one of them leaves says nothing. */
export function loosen(store: Store, cells: Iterable<Cell>): void {
  for (const cell of reachable(cells)) {
    const { value, type, name } = cell;
    if (type ? type.isConst || KEEPS_ZEROS.test(type.name) : !isLength(cell)) continue;
    if (isEmpty(value)) cell.value = anyValue(store, name ?? '?', type);
    else if (value.kind === 'aggregate' && isEmpty(value.fill)) value.fill = store.unknown(name);
  }
}

/** A function that is called from elsewhere finds any value in the globals that the program assigns. */
export function forgetAssigned(
  store: Store,
  units: readonly Unit[],
  variables: readonly Cell[],
): void {
  const trees = units.flatMap((unit) => unit.trees);
  const assigned = new Set(trees.flatMap((tree) => [...assignedIn(tree)]));
  for (const cell of variables) {
    const { name = '', value, type } = cell;
    if (assigned.has(name) && value.kind === 'number') cell.value = anyValue(store, name, type);
  }
}
