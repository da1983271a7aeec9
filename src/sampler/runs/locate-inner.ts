// A short cut for the hardware's linear filter. An inner fetch lies between the outermost texel
// centres on every axis, where no address mode acts and the texels are neighbours in the data.
import * as axisRules from '../axis.ts';
import type { Job } from './job.ts';
import type { Ruler } from './locate-one.ts';
import { scratch } from './scratch.ts';

const { fixedPoint, floorToStep } = axisRules;
const { places, LENGTH } = scratch;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

const coordinates = scratch.axes.map(() => new Float32Array(LENGTH));
const [xCoordinates, yCoordinates, zCoordinates] = coordinates;

/** The fetches of the latest run that aren't inner ones. */
export const outer = new Int32Array(LENGTH);

/** Coordinates from here on round to the last texel's centre. */
const innerEnd = (length: number) => length - 0.5 - 1 / 512;

/** Fills `places` and the fractions of a run's inner fetches. Returns how many are `outer`. */
export function locateInner({ inputs }: Job, start: number, count: number): number {
  for (let axis = 0; axis < inputs.length; axis++) {
    coordinates[axis].set(inputs[axis].values.subarray(start, start + count));
  }
  return locateAll(inputs[0].ruler, inputs[1].ruler, inputs[2]?.ruler, count);
}

function locateAll(across: Ruler, down: Ruler, deep: Ruler | undefined, count: number): number {
  const { length: width, normalized, steps } = across.axis;
  const height = down.axis.length;
  const { axis: zAxis, stride } = deep ?? down;
  const { length: depth, steps: zSteps } = zAxis;
  const isScaled = Number(normalized) | 0;
  const isZScaled = Number(zAxis.normalized) | 0;
  const hasZ = Number(deep !== undefined) | 0;
  const xStride = across.stride | 0;
  const yStride = down.stride | 0;
  const zStride = stride | 0;
  const xEnd = innerEnd(width);
  const yEnd = innerEnd(height);
  const zEnd = innerEnd(depth);
  let outers = 0;
  for (let i = 0; i < count; i++) {
    let x = xCoordinates[i];
    let y = yCoordinates[i];
    if (isScaled) {
      x = floorToStep(x, steps) * width;
      y = floorToStep(y, steps) * height;
    }
    if (x >= 0.5 && x < xEnd && y >= 0.5 && y < yEnd) {
      const column = fixedPoint(x) | 0;
      const row = fixedPoint(y) | 0;
      xs[i] = column & 255;
      ys[i] = row & 255;
      const place = (Math.imul(column >> 8, xStride) + Math.imul(row >> 8, yStride)) | 0;
      if (!hasZ) {
        places[i] = place;
        continue;
      }
      let z = zCoordinates[i];
      if (isZScaled) z = floorToStep(z, zSteps) * depth;
      if (z >= 0.5 && z < zEnd) {
        const slice = fixedPoint(z) | 0;
        zs[i] = slice & 255;
        places[i] = place + Math.imul(slice >> 8, zStride);
        continue;
      }
    }
    places[i] = 0;
    outer[outers++] = i;
  }
  return outers;
}
