import type { Values } from '../types.ts';

/** The pixels of a batch that are running. */
export interface Mask {
  /** 1 for each that runs; null if all do, or none. */
  bits: Uint8Array | null;
  count: number;
}

export const NOBODY: Mask = { bits: null, count: 0 };

/** The pixels of `mask` whose condition is 1, and those where it is 0. */
export function split(mask: Mask, condition: Values, size: number): [Mask, Mask] {
  const yes = new Uint8Array(size);
  const no = mask.bits ? mask.bits.slice() : new Uint8Array(size).fill(1);
  let count = 0;
  for (let i = 0; i < size; i++) {
    const bit = no[i] & condition[i];
    yes[i] = bit;
    no[i] ^= bit;
    count += bit;
  }
  if (count === 0) return [NOBODY, mask];
  if (count === mask.count) return [mask, NOBODY];
  return [
    { bits: yes, count },
    { bits: no, count: mask.count - count },
  ];
}

/** Joins two parts of `whole` that have no pixel in common. */
export function join(a: Mask, b: Mask, whole: Mask): Mask {
  const count = a.count + b.count;
  if (count === whole.count) return whole;
  if (!a.bits || !b.bits) return a.count ? a : b;
  const [bits, other] = [a.bits.slice(), b.bits];
  for (let i = 0; i < bits.length; i++) bits[i] |= other[i];
  return { bits, count };
}

export const firstLane = ({ bits }: Mask): number => bits?.indexOf(1) ?? 0;
