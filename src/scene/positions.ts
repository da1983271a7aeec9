import { clamp } from '../sampler/clamp.ts';
import {
  type ArgumentName,
  type Coordinates,
  FETCH_ARGUMENTS,
  isIntegerArgument,
} from '../sampler/fetches.ts';
import { padSize } from '../sampler/formats.ts';
import { float32Text } from './number-text.ts';
import type { Reading, WrittenFetch } from './reading.ts';
import type { TextureSpec } from './texture-spec.ts';
import type { Position } from './view-spec.ts';

/** The written fetch's arguments: one for each axis of its extent, then perhaps `lod`. */
export function argumentNames({ fetch }: WrittenFetch): readonly ArgumentName[] {
  return FETCH_ARGUMENTS[fetch];
}

export function isIntegerAxis(written: WrittenFetch, axis: number): boolean {
  return isIntegerArgument(argumentNames(written)[axis]);
}

/** How many texels one unit of the coordinate spans. */
export function texelsPerUnit(written: WrittenFetch, axis: number): number {
  return written.normalizedCoords && !isIntegerAxis(written, axis) ? written.extent[axis] : 1;
}

/** The argument that fetches at a place: the one spot where coordinates become float32. */
export function coordinateAt(written: WrittenFetch, axis: number, place: number): number {
  if (!isIntegerAxis(written, axis)) return Math.fround(place / texelsPerUnit(written, axis));
  return clamp(Math.floor(place), -(2 ** 31), 2 ** 31 - 1);
}

/** A place, in few digits, for which `coordinateAt` gives this coordinate back. */
export function placeOf(written: WrittenFetch, axis: number, coordinate: number): number {
  if (isIntegerAxis(written, axis)) return Math.floor(coordinate) + 0.5;
  const units = texelsPerUnit(written, axis);
  const short = Number((Number(float32Text(coordinate)) * units).toPrecision(15));
  const float = Math.fround(coordinate);
  return coordinateAt(written, axis, short) === float ? short : float * units;
}

export function probeOf({ view, size }: TextureSpec): Position {
  const [width, height, depth] = padSize(size);
  return view.probe ?? [width / 2, height / 2, Math.floor(depth / 2) + 0.5];
}

export function writtenArguments(written: WrittenFetch, position: Position, lod: number): number[] {
  return argumentNames(written).map((name, axis) =>
    name === 'lod' ? Math.fround(lod) : coordinateAt(written, axis, position[axis]),
  );
}

export function callArguments({ inputs }: Reading, written: readonly number[]): number[] {
  return inputs.map((input) => (input === null ? 0 : written[input]));
}

/** From the written fetch's coordinates to those of the fetch that the back ends run. */
export function callCoordinates({ inputs, call }: Reading, written: Coordinates): Coordinates {
  const args = inputs.map((input, argument) => {
    if (input !== null) return written.args[input];
    const values = argumentArray(FETCH_ARGUMENTS[call.fetch][argument], 1);
    return { per: 'grid' as const, values };
  });
  return { ...written, args };
}

export function argumentArray(name: ArgumentName, length: number): Float32Array | Int32Array {
  return isIntegerArgument(name) ? new Int32Array(length) : new Float32Array(length);
}
