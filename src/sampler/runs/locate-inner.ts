// A short cut for the hardware's linear filter. An inner fetch lies between the outermost texel
// centres on every axis, where no address mode acts and the texels are neighbours in the data.
import * as axisRules from '../axis.ts';
import type { Job } from './job.ts';
import { runStages, type Stage } from './kernel.ts';
import { RUN, scratch } from './scratch.ts';

const { fixedPoint, floorToStep } = axisRules;
const { places } = scratch;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

const coordinates = scratch.axes.map(() => new Float32Array(RUN));
const [xCoordinates, yCoordinates, zCoordinates] = coordinates;

/** The fetches of the latest run that aren't inner ones. */
export const outer = new Int32Array(RUN);
const OUTER = -1;
let hasOuter = false;

/** Coordinates from here on round to the last texel's centre. */
const innerEnd = (length: number) => length - 0.5 - 1 / 512;

const locatePlane: Stage = ({ inputs: [{ ruler: across }, { ruler: down }] }, count) => {
  const { length: width, normalized, steps } = across.axis;
  const height = down.axis.length;
  const isScaled = Number(normalized) | 0;
  const [xStride, yStride] = [across.stride | 0, down.stride | 0];
  const [xEnd, yEnd] = [innerEnd(width), innerEnd(height)];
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
      places[i] = Math.imul(column >> 8, xStride) + Math.imul(row >> 8, yStride);
    } else {
      xs[i] = OUTER;
      places[i] = 0;
      hasOuter = true;
    }
  }
};

const locateDepth: Stage = ({ inputs: [, , { ruler }] }, count) => {
  const { length, normalized, steps } = ruler.axis;
  const isScaled = Number(normalized) | 0;
  const stride = ruler.stride | 0;
  const end = innerEnd(length);
  for (let i = 0; i < count; i++) {
    let z = zCoordinates[i];
    if (isScaled) z = floorToStep(z, steps) * length;
    if (z >= 0.5 && z < end) {
      const slice = fixedPoint(z) | 0;
      zs[i] = slice & 255;
      places[i] += Math.imul(slice >> 8, stride);
    } else {
      xs[i] = OUTER;
      hasOuter = true;
    }
  }
};

/** Fills `places` and the fractions of a run's inner fetches. Returns how many are `outer`. */
export function locateInner(job: Job, start: number, count: number): number {
  for (const [axis, { values }] of job.inputs.entries()) {
    coordinates[axis].set(values.subarray(start, start + count));
  }
  hasOuter = false;
  runStages(job, job.inputs.length > 2 ? [locatePlane, locateDepth] : [locatePlane], count);
  let outers = 0;
  for (let i = 0; hasOuter && i < count; i++) if (xs[i] === OUTER) outer[outers++] = i;
  return outers;
}
