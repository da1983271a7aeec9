import type { RuleInfo, SceneExample } from '../rule.ts';

/** What the hardware does by design, and people take for a fault. No warning is raised for these. */
export const SURPRISES: readonly (RuleInfo & { example: SceneExample })[] = [
  {
    id: 'texel-centres',
    title: 'Texel centres lie at i + 0.5',
    summary:
      'With linear filtering, `tex2D(t, 1, 1)` is the mean of four texels. Add 0.5 to each index to read one.',
    evidence: 'measured',
    symptoms: { halfTexel: 10, shifted: 9, differsFromCpu: 9 },
    example: {
      size: [4, 4],
      pattern: 'index',
      sampler: { filterMode: 'linear' },
      view: { probe: [1, 1, 0] },
    },
  },
  {
    id: 'coarse-weights',
    title: 'Filter weights are whole 256ths',
    summary:
      'The hardware rounds each fraction to 8 bits, so a CPU interpolation differs by up to about 1/512 of the step between texels on each axis. The probe shows both values.',
    evidence: 'measured',
    symptoms: { differsFromCpu: 10 },
    example: {
      size: [4, 4],
      pattern: 'noise',
      sampler: { filterMode: 'linear' },
      view: { probe: [1.8, 2.1, 0] },
    },
  },
  {
    id: 'border-blends-in',
    title: 'Border colour blends into the edge',
    summary:
      'With border mode and linear filtering, the outer half texel fades to the border colour: at the very edge, half of the value is gone.',
    evidence: 'measured',
    symptoms: { edges: 7, halved: 5 },
    example: {
      pattern: 'letterF',
      sampler: { filterMode: 'linear', addressMode: ['border', 'border', null] },
      view: { probe: [0, 4.5, 0] },
    },
  },
];
