import { constantOf, keyOf } from '../../rules/code/quantity.ts';
import type { Call } from '../evaluate/machine.ts';
import { read } from '../evaluate/places.ts';
import { type Cell, type Pointer, ZERO } from '../evaluate/values.ts';
import type { Syntax } from '../source/syntax.ts';
import { ArrayHandle } from './handles.ts';
import type { Trace } from './trace.ts';

/** The array that a value is. An unknown one is the same array wherever that unknown turns up. */
export function arrayOf(
  trace: Trace,
  cell: Cell | undefined,
  { name: call, node }: Call,
): ArrayHandle | undefined {
  if (!cell || cell.value instanceof ArrayHandle) return cell?.value as ArrayHandle | undefined;
  const { value } = cell;
  if (value.kind === 'pointer' && value.memory?.space === 'device') {
    trace.code.pointersAsArrays.push({
      name: value.memory.name,
      at: cell.name && cell.at && !cell.type ? cell.at : node,
      call,
    });
  }
  return unknownArray(trace, cell, node);
}

function unknownArray(
  trace: Trace,
  { value, name = 'array' }: Cell,
  at: Syntax,
): ArrayHandle | undefined {
  if (value.kind !== 'number' || constantOf(value) !== undefined) return undefined;
  const known = trace.unknownArrays.get(keyOf(value));
  const handle = known ?? new ArrayHandle({ name, at }, trace.m.store.cell('', ZERO), true);
  trace.unknownArrays.set(keyOf(value), handle);
  return handle;
}

/** An array that was allocated elsewhere, and is known by its type alone. */
export function declaredArray(trace: Trace, cell: Cell, at: Syntax): ArrayHandle | undefined {
  const { name, pointers, lengths } = cell.type ?? {};
  return name === 'cudaArray' && pointers === 1 && !lengths?.length
    ? unknownArray(trace, cell, at)
    : cell.value.kind === 'number' && name === 'void' && trace.m.conditions.length === 0
      ? trace.unknownArrays.get(keyOf(cell.value))
      : undefined;
}

/** The memory that a value points into. */
export function pointerOf(
  trace: Trace,
  cell: Cell | undefined,
  use: string,
  at: Syntax,
): Pointer | undefined {
  const handle =
    cell?.value instanceof ArrayHandle ? cell.value : cell && declaredArray(trace, cell, at);
  if (handle) trace.code.arraysAsPointers.push({ name: handle.array.name, at, use });
  return cell && trace.m.store.pointerFrom(read(cell));
}
