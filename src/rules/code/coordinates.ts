import type { CodeTexture } from './code-facts.ts';
import type { Place } from './quantity.ts';
import { isThreadTerm, type Quantity, type Term } from './quantity.ts';

const isIndexTerm = ({ factor, unknowns }: Term): boolean =>
  Number.isInteger(factor) && factor > 0 && unknowns.every(({ isBuiltIn }) => isBuiltIn);

/** Whether a coordinate steps by whole texels from thread to thread, as `x + 0.5f` does. */
export function countsTexels({ terms }: Quantity): boolean {
  const varying = terms.filter(isThreadTerm);
  return varying.length > 0 && varying.every(isIndexTerm);
}

/** What a coordinate adds to the thread's own index; undefined if it isn't built on that. */
export function offsetFromOwn({ terms }: Quantity): Quantity | undefined {
  const isOwn = ({ factor, unknowns }: Term) =>
    factor === 1 && unknowns.length === 1 && unknowns[0].isBuiltIn && unknowns[0].perThread;
  if (!terms.some(isOwn)) return undefined;
  const varying = terms.filter(isThreadTerm);
  if (varying.some(({ unknowns }) => unknowns.some((u) => u.perThread && !u.isBuiltIn)))
    return undefined;
  return { kind: 'number', terms: terms.filter((term) => !isThreadTerm(term)) };
}

interface Scaled {
  /** The `n` of `(i + 0.5f) / n`. */
  divisor: Quantity;
  /** Whether anything, such as the half texel, is added to the index. */
  isShifted: boolean;
}

/** Reads a coordinate as the thread's own index over some length. */
export function scaledIndex({ terms }: Quantity): Scaled | undefined {
  const own = terms.find(({ unknowns }) =>
    unknowns.some(({ name }) => name.startsWith('threadIdx')),
  );
  const others = own?.unknowns.filter(({ name }) => !name.startsWith('threadIdx'));
  if (
    !own ||
    !others ||
    terms.some(({ unknowns }) => unknowns.some((u) => u.perThread && !u.isBuiltIn))
  )
    return undefined;
  const isShifted = !terms.every(isThreadTerm);
  if (others.length === 1 && others[0].operator === '1/' && own.factor === 1) {
    return { divisor: others[0].operands?.[0] as Quantity, isShifted };
  }
  const length = Math.round(1 / own.factor);
  if (others.length > 0 || length < 2 || Math.abs(length * own.factor - 1) > 1e-9) return undefined;
  return { divisor: { kind: 'number', terms: [{ factor: length, unknowns: [] }] }, isShifted };
}

/** Each coordinate of each fetch that samples, with the texture's length on that axis. */
export function axesOf({
  facts,
  fetches,
  size,
}: CodeTexture): { at: Place; coordinate: Quantity; length: Quantity | undefined }[] {
  if (facts.storage === 'linear' || facts.storage === 'mipmapped') return [];
  return fetches
    .filter((_, index) => facts.fetches[index].fetch !== 'tex1Dfetch')
    .flatMap(({ at, coordinates }) =>
      coordinates.map((coordinate, axis) => ({ at, coordinate, length: size?.[axis] })),
    );
}
