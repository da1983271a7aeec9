import { GATHERED, gatheredRead } from '../fetch-one.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { slotOf, corners, results } = scratch;
const [t00] = corners;

const readPoints: Stage = ({ texels }, cells) => {
  for (let slot = 0; slot < 2 * cells; slot += 2) t00[slot] = texels.pointRead(t00[slot]);
};

const copyPoints: Stage = (_, count) => {
  for (let i = 0; i < count; i++) results[i] = t00[slotOf[i]];
};

const readCorners: Stage = ({ texels, request }, cells) => {
  for (const corner of corners) {
    for (let slot = 0; slot < 2 * cells; slot += 2)
      corner[slot] = gatheredRead(texels, corner[slot], request.model);
  }
};

const copyCorners: Stage = (_, count) => {
  for (let word = 0; word < 4; word++) {
    const corner = corners[GATHERED[word]];
    for (let i = 0; i < count; i++) results[4 * i + word] = corner[slotOf[i]];
  }
};

export const pointKernel: Kernel = { prepare: [readPoints], blend: [copyPoints] };
export const gatherKernel: Kernel = { prepare: [readCorners], blend: [copyCorners] };
