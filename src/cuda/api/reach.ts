import { countsTexels, offsetFromOwn } from '../../rules/code/coordinates.ts';
import {
  constantOf,
  isPerThread,
  isThreadTerm,
  keyOf,
  type Place,
  type Quantity,
  subtract,
  type Term,
} from '../../rules/code/quantity.ts';
import { type Cell, numberOf, type Pointer } from '../evaluate/values.ts';
import type { KernelRun, Trace } from './trace.ts';

/** A constant up to this is a stencil's radius, and one above it a length. */
const MAX_RADIUS = 32;

export function noteComparison(run: KernelRun, left: Quantity, right: Quantity): void {
  // One that comes out the same for every thread, as a loop over a window does, tests no edge.
  if (run.comparisons.length > 200 || !isPerThread(subtract(left, right))) return;
  if (isPerThread(left)) run.comparisons.push({ index: left, limit: right });
  else if (isPerThread(right)) run.comparisons.push({ index: right, limit: left });
}

export function noteWrite(
  { written }: KernelRun,
  { memory, index, offset }: Pointer,
  at: Place,
): void {
  if (!memory) return;
  const writes = written.get(memory) ?? new Map();
  const key = index && isPerThread(index) ? keyOf(index) : '';
  if (!writes.has(key)) writes.set(key, { at, offset });
  written.set(memory, writes);
}

/** Whether an offset lies past a size, as that of a second buffer in the same allocation does. */
export function isPast(offset?: Quantity, size?: Quantity): boolean {
  return !!offset && !!size && subtract(offset, size).terms.every(({ factor }) => factor > 0);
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
    if (known === undefined) return limit.terms.some(({ factor }) => factor < 0);
    return length === undefined ? known <= MAX_RADIUS : known < length;
  });
}

export function isOwnTexel(coordinate: Quantity): boolean {
  const offset = constantOf(offsetFromOwn(coordinate));
  return offset !== undefined && offset >= 0 && offset < 1;
}

/** Reads a launch size, which is a number or a `dim3`. */
export function countsOf(trace: Trace, index: string, size?: Cell): KernelRun['indexCounts'] {
  if (size?.value.kind !== 'aggregate') return { [`${index}.x`]: numberOf(size?.value) };
  return Object.fromEntries(
    [...'xyz'].map((axis) => [`${index}.${axis}`, numberOf(trace.field(size, axis).value)]),
  );
}

/** Whether far more threads get to the fetch than there are texels. */
function overshoots(run: KernelRun, { terms }: Quantity, length?: number): boolean {
  const { comparisons, indexCounts = {} } = run;
  const index: Quantity = { kind: 'number', terms: terms.filter(isThreadTerm) };
  const launched = index.terms
    .flatMap(({ unknowns }) => unknowns)
    .reduce((product, { name }) => product * (indexCounts[name] || 1), 1);
  const limit = mindsEdges(run, length) ? undefined : constantOf(limitOf(run, index));
  const threads = comparisons.length === 0 ? launched : (limit ?? 0);
  return !!length && threads >= 1.25 * length;
}

/** Whether a remainder, a mask, a clamp or a choice went into it. */
function isBounded({ terms }: Quantity): boolean {
  return terms.some(({ unknowns }) =>
    unknowns.some(
      ({ operator = '', name }) => /^(%|&|f?m(in|ax)f?|clamp)$/.test(operator) || name === '?',
    ),
  );
}

/** Whether a coordinate is the thread's index, moved by something that nothing keeps in range. */
export function leavesRange(
  run: KernelRun,
  coordinate: Quantity,
  repeats: boolean,
  length?: number,
): boolean {
  const offset = offsetFromOwn(coordinate);
  const fixed = constantOf(coordinate);
  if (fixed !== undefined) return fixed < 0 || fixed >= (length ?? Number.POSITIVE_INFINITY);
  if (isOwnTexel(coordinate)) return overshoots(run, coordinate, length);
  if (mindsEdges(run, length)) return false;
  // Whoever asks for wrap, and does nothing to bound an index that comes from data, relies on it.
  if (!offset) return repeats && !countsTexels(coordinate) && !isBounded(coordinate);
  const known = constantOf(offset);
  // The `+ w` of `(y + 1) * w + x` is the next row, where any other unknown may be a base.
  const strides = coordinate.terms.filter(isThreadTerm).flatMap(({ unknowns }) => unknowns);
  const isNeighbour = ({ factor, unknowns }: Term) =>
    factor < 0 || unknowns.some((each) => strides.includes(each));
  if (known === undefined) return repeats || offset.terms.some(isNeighbour);
  const threads = Math.max(...run.comparisons.map(({ limit }) => constantOf(limit) ?? 0));
  if (known > 0 && length !== undefined && threads > 0) return threads + known > length;
  return known <= MAX_RADIUS || repeats;
}

/** The `n` of an `if (i < n)` on this very coordinate. */
export function limitOf({ comparisons }: KernelRun, coordinate?: Quantity): Quantity | undefined {
  return coordinate && comparisons.find(({ index }) => keyOf(index) === keyOf(coordinate))?.limit;
}
