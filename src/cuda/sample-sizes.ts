import type { CodeTexture } from '../rules/code/code-facts.ts';
import { constantOf, type Quantity, type Unknown } from '../rules/code/quantity.ts';
import { type Binding, RIGHT_BINDING } from '../scene/binding.ts';
import { POINTER_ALIGNMENT, roundUp } from '../scene/memory-layout.ts';

/** Stands in for every length that the code doesn't fix. */
const SAMPLE_LENGTH = 64;

function sampleUnknown({ operator, operands }: Unknown): number {
  return operator === 'pitch'
    ? Math.ceil((sample(operands?.[0]) ?? 1) / POINTER_ALIGNMENT)
    : SAMPLE_LENGTH;
}

/** One value for all unknowns keeps their ratios, and so a slip between bytes and texels. */
function sample(quantity?: Quantity): number | undefined {
  const value = quantity?.terms.reduce(
    (sum, { factor, unknowns }) =>
      sum + unknowns.reduce((product, each) => product * sampleUnknown(each), factor),
    0,
  );
  return value !== undefined && value >= 1 ? Math.round(value) : undefined;
}

interface SampledSizes {
  size: number[];
  binding: Partial<Binding>;
  isAssumed: boolean;
}

const differing = (told: number | undefined, right: number): number | null =>
  told === undefined || told === right ? null : told;

/** A texture's size in numbers, and the numbers of its binding that aren't the right ones. */
export function sampleSizes(
  { facts, size, memory = {} }: CodeTexture,
  axes: number,
  texelBytes: number,
): SampledSizes {
  const { allocated, sizeInBytes, pitch } = memory;
  const { offset = RIGHT_BINDING.offset } = facts;
  const isOpen = (quantity?: Quantity) => !constantOf(quantity);
  if (facts.storage === 'linear') {
    const told = sample(sizeInBytes);
    const held = sample(allocated?.bytes) ?? (told ?? SAMPLE_LENGTH * texelBytes) + offset;
    const length = Math.max(Math.floor(held / texelBytes), 1);
    const binding = { offset, sizeInBytes: differing(told, length * texelBytes - offset) };
    return { size: [length], binding, isAssumed: isOpen(allocated?.bytes ?? sizeInBytes) };
  }
  const lengths = Array.from(
    { length: size?.length ?? axes },
    (_, axis) => sample(size?.[axis]) ?? SAMPLE_LENGTH,
  );
  const isAssumed = !size || size.some(isOpen);
  if (facts.storage !== 'pitch2D') return { size: lengths, binding: {}, isAssumed };

  const [width, height] = lengths;
  const [told, held] = [sample(pitch) ?? 0, sample(allocated?.bytes) ?? 0];
  // Memory from `cudaMalloc` that the pitch divides is all rows, even if the texture is narrower.
  const isAllRows =
    !allocated?.pitch &&
    held > 0 &&
    held % told === 0 &&
    told > width * texelBytes &&
    told % POINTER_ALIGNMENT !== 0;
  const rowBytes = sample(allocated?.rowBytes) ?? (isAllRows ? told : width * texelBytes);
  const columns = Math.max(Math.floor(rowBytes / texelBytes), 1);
  const isPacked = !allocated?.pitch && (told === rowBytes || held === rowBytes * height);
  const dataPitch = isPacked
    ? columns * texelBytes
    : roundUp(columns * texelBytes, POINTER_ALIGNMENT);
  // A pitch that comes from elsewhere, such as a parameter, is taken to be right.
  const isForeign =
    isOpen(pitch) &&
    pitch?.terms.every(({ unknowns }) =>
      unknowns.some((each) => !size?.[0].terms.some((term) => term.unknowns.includes(each))),
    );
  return {
    size: [columns, height + Math.ceil(offset / dataPitch)],
    binding: {
      offset,
      rows: isPacked ? 'packed' : 'padded',
      pitch: isForeign ? null : differing(sample(pitch), dataPitch),
      width: differing(width, columns),
    },
    isAssumed,
  };
}
