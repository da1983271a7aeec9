// A short cut for the hardware's linear filter. An inner fetch lies between the outermost texel
// centres on every axis, where no address mode acts and the texels are neighbours in the data.
import * as axisRules from '../axis.ts';
import type { Input, Job } from './job.ts';
import { runStages, type Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { fixedPoint, floorToStep } = axisRules;
const { places, LENGTH } = scratch;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

const coordinates = scratch.axes.map(() => new Float32Array(LENGTH));
const [xCoordinates, yCoordinates, zCoordinates] = coordinates;

/** The fetches of the latest run that aren't inner ones. */
export const outer = new Int32Array(LENGTH);
let outers = 0;

const measure = ({
  ruler: { axis, stride },
}: Input): { isScaled: number; steps: number; length: number; stride: number; end: number } => ({
  isScaled: Number(axis.normalized) | 0,
  steps: axis.steps,
  length: axis.length,
  stride: stride | 0,
  /** Coordinates from here on round to the last texel's centre. */
  end: axis.length - 0.5 - 1 / 512,
});

const isInner = (scaled: number, end: number): boolean => scaled >= 0.5 && scaled < end;

/** Stores an inner coordinate's fraction, and returns its lower texel's offset. */
const split = (scaled: number, stride: number, fractions: Int32Array, i: number): number => {
  // It is positive, so truncation floors it.
  const position = fixedPoint(scaled) | 0;
  fractions[i] = position & 255;
  return Math.imul(position >> 8, stride);
};

const listOuter = (i: number, listed: number): number => {
  places[i] = 0;
  outer[listed] = i;
  return (listed + 1) | 0;
};

const locateXY: Stage = ({ inputs }, count) => {
  const across = measure(inputs[0]);
  const down = measure(inputs[1]);
  let listed = 0;
  for (let i = 0; i < count; i++) {
    let x = xCoordinates[i];
    let y = yCoordinates[i];
    if (across.isScaled) {
      x = floorToStep(x, across.steps) * across.length;
      y = floorToStep(y, down.steps) * down.length;
    }
    if (!isInner(x, across.end) || !isInner(y, down.end)) listed = listOuter(i, listed);
    else places[i] = split(x, across.stride, xs, i) + split(y, down.stride, ys, i);
  }
  outers = listed;
};

const locateXYZ: Stage = ({ inputs }, count) => {
  const across = measure(inputs[0]);
  const down = measure(inputs[1]);
  const deep = measure(inputs[2]);
  let listed = 0;
  for (let i = 0; i < count; i++) {
    let x = xCoordinates[i];
    let y = yCoordinates[i];
    let z = zCoordinates[i];
    if (across.isScaled) {
      x = floorToStep(x, across.steps) * across.length;
      y = floorToStep(y, down.steps) * down.length;
      if (deep.isScaled) z = floorToStep(z, deep.steps) * deep.length;
    }
    if (!isInner(x, across.end) || !isInner(y, down.end) || !isInner(z, deep.end)) {
      listed = listOuter(i, listed);
    } else {
      const inSlice = split(x, across.stride, xs, i) + split(y, down.stride, ys, i);
      places[i] = inSlice + split(z, deep.stride, zs, i);
    }
  }
  outers = listed;
};

/** Fills `places` and the fractions of a run's inner fetches. Returns how many are `outer`. */
export function locateInner(job: Job, start: number, count: number): number {
  const { inputs } = job;
  for (let axis = 0; axis < inputs.length; axis++) {
    coordinates[axis].set(inputs[axis].values.subarray(start, start + count));
  }
  runStages(job, [inputs.length > 2 ? locateXYZ : locateXY], count);
  return outers;
}
