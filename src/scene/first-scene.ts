import { buildScene } from './build-scene.ts';
import type { Scene } from './scene.ts';

/** What a first visit shows. The curve has a mistake on purpose. */
export function firstScene(): Scene {
  const smooth = {
    filterMode: 'linear',
    normalizedCoords: true,
    readMode: 'normalizedFloat',
  } as const;
  return buildScene([
    {
      name: 'image',
      type: 'uint8',
      channels: 4,
      pattern: 'letterF',
      sampler: { ...smooth, addressMode: ['wrap', 'mirror', null] },
      view: { probe: [8.24, 2.8, 0] },
    },
    {
      name: 'curve',
      size: [10],
      sampler: { filterMode: 'linear', addressMode: ['clamp', 'border', null] },
    },
    {
      name: 'volume',
      type: 'uint8',
      size: [32, 32, 32],
      pattern: 'phantom',
      sampler: { ...smooth, addressMode: ['border', 'border', 'border'] },
    },
  ]);
}
