import { GATHERED, gatheredRead } from '../fetch-one.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { cellOf, corners, results } = scratch;
const [t00] = corners;

const readPoints: Stage = ({ texels }, cells) => {
  for (let cell = 0; cell < cells; cell++) t00[cell] = texels.pointRead(t00[cell]);
};

const copyPoints: Stage = (_, count) => {
  for (let i = 0; i < count; i++) results[i] = t00[cellOf[i]];
};

const readCorners: Stage = ({ texels, request }, cells) => {
  for (const corner of corners) {
    for (let cell = 0; cell < cells; cell++)
      corner[cell] = gatheredRead(texels, corner[cell], request.model);
  }
};

const copyCorners: Stage = (_, count) => {
  for (let word = 0; word < 4; word++) {
    const corner = corners[GATHERED[word]];
    for (let i = 0; i < count; i++) results[4 * i + word] = corner[cellOf[i]];
  }
};

export const pointKernel: Kernel = { prepare: [readPoints], blend: [copyPoints] };
export const gatherKernel: Kernel = { prepare: [readCorners], blend: [copyCorners] };
