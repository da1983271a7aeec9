import { texelBytes } from '../sampler/formats.ts';
import {
  leavesData,
  type MemoryWindow,
  memoryWindow,
  POINTER_ALIGNMENT,
} from '../scene/memory-layout.ts';
import { descriptorsDiffer, texelFormat } from './derived-facts.ts';
import type { SetupFacts } from './facts.ts';
import { bindFails } from './failures.ts';
import type { Effect } from './rule.ts';

export function bytesPerTexel(facts: SetupFacts): number | undefined {
  const format = texelFormat(facts);
  return format && texelBytes(format);
}

/** The bytes of one row of pitch2D, by the width that CUDA is told. */
export function rowBytes(facts: SetupFacts): number | undefined {
  const [width, bytes] = [facts.size?.[0], bytesPerTexel(facts)];
  return facts.storage === 'pitch2D' && width && bytes ? width * bytes : undefined;
}

/** How many bytes the pointer is past an aligned address; 0 if that is unknown. */
export function misalignment({ offset = 0 }: SetupFacts): number {
  return offset % POINTER_ALIGNMENT;
}

export function rowExceedsPitch(facts: SetupFacts): boolean {
  return (rowBytes(facts) ?? 0) > (facts.pitch ?? Infinity);
}

/** The width itself is too large, and not only because the descriptor's texels are. */
export function widthExceedsRow(facts: SetupFacts): boolean {
  return !descriptorsDiffer(facts) && (rowBytes(facts) ?? 0) > (facts.dataRowBytes ?? Infinity);
}

export function pitchIsWrong(facts: SetupFacts): boolean {
  const { storage, pitch, dataPitch } = facts;
  if (storage !== 'pitch2D' || pitch === undefined) return false;
  if (dataPitch !== undefined) return pitch !== dataPitch;
  return rowExceedsPitch(facts) && !widthExceedsRow(facts);
}

/** The memory that the texture covers, if all is known that this depends on. */
export function windowOf(facts: SetupFacts): MemoryWindow | undefined {
  const { storage, size = [], dataBytes, sizeInBytes, offset, returnedOffset = 'applied' } = facts;
  const { pitch, dataPitch, dataRowBytes } = facts;
  const rows =
    storage === 'linear'
      ? {
          sizeInBytes,
          width: 0,
          height: 1,
          pitch: 0,
          dataPitch: dataBytes,
          dataRowBytes: dataBytes,
        }
      : { sizeInBytes: 0, width: size[0], height: size[1], pitch, dataPitch, dataRowBytes };
  const layout = { ...rows, dataBytes, offset };
  const bytes = bytesPerTexel(facts);
  if (!storage || !bytes || !isKnown(layout)) return;

  return memoryWindow(layout, bytes, { storage, returnedOffset });
}

export function readsOutsideData(facts: SetupFacts): boolean {
  const window = windowOf(facts);
  return window !== undefined && leavesData(window, bytesPerTexel(facts) ?? 1);
}

function isKnown<Key extends string>(
  numbers: Record<Key, number | undefined>,
): numbers is Record<Key, number> {
  return !Object.values(numbers).includes(undefined);
}

/** What a wrong width, pitch, size or texel size does, and a sentence to add about it. */
export function memoryEffect(facts: SetupFacts): { effect?: Effect; sequel: string } {
  if (facts.api === 'reference' && rowExceedsPitch(facts)) {
    const sequel = ` A row of ${rowBytes(facts)} bytes doesn't fit in the pitch, ${facts.pitch}.`;
    return { effect: bindFails(facts, 'cudaErrorInvalidValue'), sequel };
  }
  if (!readsOutsideData(facts)) return { sequel: '' };
  const sequel =
    ' Some texels then lie in padding or past the data, where memory may hold anything.';
  return { effect: { kind: 'undefined' }, sequel };
}
