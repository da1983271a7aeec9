import { returnedWords } from '../../../draw/walkthrough.ts';
import type { Texture } from '../../../sampler/descriptor.ts';
import { padSize } from '../../../sampler/formats.ts';
import { fetchBatch } from '../../../sampler/grid.ts';
import { callArguments, probeOf, writtenArguments } from '../../../scene/positions.ts';
import type { Reading } from '../../../scene/reading.ts';
import type { TextureSpec } from '../../../scene/texture-spec.ts';
import type { Position } from '../../../scene/view-spec.ts';
import type { Plan } from '../plan.ts';

const SCATTERED = 40;
/** Multiples of these irrational steps spread evenly over x, y, z and lod. */
const STEPS = [0.8566748839, 0.7338918566, 0.6287067211, 0.5385972572];

/** The arguments of a program's fetches: the probe, the kept probes, the edges, and a spread. */
function provedArguments(texture: TextureSpec, { written, setup }: Reading): number[][] {
  const { pins, lod } = texture.view;
  // A mipmapped array reads even unnormalized coordinates from 0 to 1.
  const isScaled = setup.normalizedCoords && !written.normalizedCoords;
  const lengths = padSize(isScaled ? [1] : written.extent);
  const along = (place: (length: number, axis: number) => number): Position =>
    lengths.map(place) as Position;
  const edges = [
    ...[-1, -0.25, 0, 0.5, 1].map((place) => along(() => place)),
    ...[-0.5, 0, 1.25].map((past) => along((length) => length + past)),
  ];
  const scattered = Array.from({ length: SCATTERED }, (_, index) => {
    const part = (axis: number): number => (0.5 + (index + 1) * STEPS[axis]) % 1;
    // One in four may lie up to a whole texture outside.
    const reach = (axis: number): number => (index % 4 === 3 ? 3 * part(axis) - 1 : part(axis));
    const position = along((length, axis) => Number((reach(axis) * length).toFixed(3)));
    const level = Number((part(3) * (setup.levels + 1) - 0.5).toFixed(2));
    return writtenArguments(written, position, level);
  });
  const placed = [probeOf(texture), ...pins, ...edges].map((position) =>
    writtenArguments(written, position, lod),
  );
  return [...placed, ...scattered];
}

/** Each fetch's arguments, and the words that the CPU reference gives. */
export function provedFetches(
  { texture, shift }: Plan,
  reading: Reading,
  bound: Texture,
): { args: number[]; words: Uint32Array }[] {
  return provedArguments(texture, reading).map((args) => {
    // The kernel of a port adds its shift to each index that isn't negative.
    const shifted = shift > 0 && args[0] >= 0 ? args.with(0, args[0] + shift) : args;
    const { buffer } = fetchBatch(bound, reading.call, callArguments(reading, shifted));
    return { args, words: returnedWords(reading.written, new Uint32Array(buffer)) };
  });
}
