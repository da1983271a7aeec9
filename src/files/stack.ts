import { counted } from '../sampler/count-text.ts';
import { formatName, type TexelArray } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import type { OpenedFile, Shape } from './format.ts';

export interface NamedFile extends OpenedFile {
  name: string;
}

/** s2 before s10. */
export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

const planeOf = ({ size }: Shape): readonly number[] => size.slice(0, 2);
const describe = (shape: Shape): string => `${planeOf(shape).join(' × ')} ${formatName(shape)}`;

/** Refuses a file that can't follow the first one in a stack. */
export function checkSlice(slice: NamedFile, first: NamedFile): void {
  if ((slice.size[2] ?? 1) > 1) {
    throw new InputError(
      `${slice.name} is a volume already, so it can't be a slice of a stack. Load it alone.`,
    );
  }
  if (slice.slice?.series !== first.slice?.series) {
    throw new InputError(
      `${first.name} and ${slice.name} belong to different series. Load one series at a time.`,
    );
  }
  if (describe(slice) !== describe(first)) {
    throw new InputError(
      `The slices of a stack must agree in size and type, but ${first.name} is ${describe(first)} and ${slice.name} is ${describe(slice)}.`,
    );
  }
}

/** Joins slices, which come in the natural order of their names, along a new axis. */
export function stackOf(named: NamedFile[]): OpenedFile {
  const { slices, order, gaps } = sortSlices(named);
  const [first] = slices;
  const notes = [
    `${counted(slices.length, 'slice')} stacked by ${order}, from ${first.name} to ${slices.at(-1)?.name}.`,
    ...[...new Set(slices.flatMap((slice) => slice.notes))].slice(0, 5),
  ];
  const sharesScaling = slices.every(
    ({ scaling }) => JSON.stringify(scaling) === JSON.stringify(first.scaling),
  );
  if (!sharesScaling)
    notes.push('Each slice has its own scaling; the texels are the stored values.');
  const gap = gaps?.toSorted((a, b) => a - b)[gaps.length >> 1];
  if (gap && gaps.some((other) => Math.abs(other - gap) > 0.1 * gap)) {
    notes.push('The slices are unevenly spaced: some may be missing.');
  }
  async function fill(data: TexelArray): Promise<void> {
    const length = data.length / slices.length;
    for (const [z, slice] of slices.entries()) {
      const own = await slice.fill(data.subarray(z * length, (z + 1) * length));
      if (own) data.set(own, z * length);
    }
  }
  return {
    type: first.type,
    channels: first.channels,
    size: [...planeOf(first), slices.length],
    notes,
    scaling: sharesScaling ? first.scaling : null,
    spacing: first.spacing && [first.spacing[0], first.spacing[1], gap ?? first.spacing[2]],
    fill,
  };
}

function sortSlices(named: NamedFile[]): { slices: NamedFile[]; order: string; gaps?: number[] } {
  for (const key of ['position', 'number'] as const) {
    const place = (file: NamedFile): number => file.slice?.[key] ?? Number.NaN;
    if (named.some((file) => Number.isNaN(place(file)))) continue;
    const slices = named.toSorted((a, b) => place(a) - place(b));
    const gaps = slices.slice(1).map((slice, i) => place(slice) - place(slices[i]));
    if (gaps.every((gap) => gap === 0)) continue;
    if (key === 'number') return { slices, order: 'instance number' };
    const twin = gaps.indexOf(0);
    if (twin < 0) return { slices, order: 'position', gaps };
    throw new InputError(
      `${slices[twin].name} and ${slices[twin + 1].name} lie at the same position. Load one volume of the series at a time.`,
    );
  }
  return { slices: named, order: 'name' };
}
