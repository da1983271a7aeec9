import { offsetFromOwn } from '../../rules/code/coordinates.ts';
import {
  constantOf,
  constantPart,
  isPerThread,
  keyOf,
  type Quantity,
} from '../../rules/code/quantity.ts';
import type { KernelRun } from './trace.ts';

/** A constant up to this is a stencil's radius, and one above it a length. */
const MAX_RADIUS = 32;

export function noteComparison(run: KernelRun, left: Quantity, right: Quantity): void {
  if (run.comparisons.length > 200) return;
  if (isPerThread(left)) run.comparisons.push({ index: left, limit: right });
  else if (isPerThread(right)) run.comparisons.push({ index: right, limit: left });
}

/** Whether the kernel has tested for more than `i < n`, and so may keep its fetches off the edges. */
function mindsEdges({ comparisons }: KernelRun, length?: number): boolean {
  const tests = new Map(
    comparisons.map((each) => [`${keyOf(each.index)} ${keyOf(each.limit)}`, each]),
  );
  if (new Set([...tests.values()].map(({ index }) => keyOf(index))).size < tests.size) return true;
  return [...tests.values()].some(({ index, limit }) => {
    const known = constantOf(limit);
    if (offsetFromOwn(index)?.terms.length !== 0) return true;
    if (known === undefined) return constantPart(limit) !== 0 || limit.terms.length > 1;
    return length === undefined ? known <= MAX_RADIUS : known < length;
  });
}

export function isOwnTexel(coordinate: Quantity): boolean {
  const offset = constantOf(offsetFromOwn(coordinate));
  return offset !== undefined && offset >= 0 && offset < 1;
}

/** Whether a coordinate is the thread's index, moved by something that nothing keeps in range. */
export function leavesRange(
  run: KernelRun,
  coordinate: Quantity,
  repeats: boolean,
  length?: number,
): boolean {
  const offset = offsetFromOwn(coordinate);
  if (!offset || isOwnTexel(coordinate) || mindsEdges(run, length)) return false;
  const known = constantOf(offset);
  if (known === undefined) return repeats || offset.terms.some(({ factor }) => factor < 0);
  const threads = Math.max(...run.comparisons.map(({ limit }) => constantOf(limit) ?? 0));
  if (known > 0 && length !== undefined && threads > 0) return threads + known > length;
  return known <= MAX_RADIUS || repeats;
}

/** The `n` of an `if (i < n)` on this very coordinate. */
export function limitOf({ comparisons }: KernelRun, coordinate?: Quantity): Quantity | undefined {
  return coordinate && comparisons.find(({ index }) => keyOf(index) === keyOf(coordinate))?.limit;
}
