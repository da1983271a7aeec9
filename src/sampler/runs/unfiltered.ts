import { GATHERED, gatheredRead } from '../fetch-one.ts';
import type { Kernel } from './job.ts';
import { scratch } from './scratch.ts';

const { cellOf, corners } = scratch;
const [t00] = corners;

export const pointKernel: Kernel = {
  prepare({ texels }, cells) {
    for (let cell = 0; cell < cells; cell++) t00[cell] = texels.pointRead(t00[cell]);
  },
  blend({ words, stride }, count, at) {
    for (let i = 0; i < count; i++) words[at + i * stride] = t00[cellOf[i]];
    return 0;
  },
};

export const gatherKernel: Kernel = {
  prepare({ texels, request }, cells) {
    for (const corner of corners) {
      for (let cell = 0; cell < cells; cell++)
        corner[cell] = gatheredRead(texels, corner[cell], request.model);
    }
  },
  blend({ words }, count, at) {
    for (let word = 0; word < 4; word++) {
      const corner = corners[GATHERED[word]];
      for (let i = 0; i < count; i++) words[at + 4 * i + word] = corner[cellOf[i]];
    }
    return 0;
  },
};
