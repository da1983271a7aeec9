import { addressedAxes } from '../derived-facts.ts';
import type { SetupFacts } from '../facts.ts';
import { compileFails } from '../failures.ts';
import { referenceExample } from '../reference-example.ts';
import type { Fix, Rule } from '../rule.ts';

export const referenceRemoved: Rule = {
  id: 'reference-removed',
  title: 'A texture reference with CUDA 12 or later',
  summary:
    'CUDA 12.0 removed `texture<…>` and the calls that bind it. Texture objects replace them.',
  evidence: 'measured',
  symptoms: { notATemplate: 10, notAType: 6 },
  example: { ...referenceExample({}), platform: { cuda: '13.0' } },
  check(facts) {
    const { api, cuda } = facts;
    if (api !== 'reference' || (cuda !== undefined && cuda < 12)) return;
    const advice = {
      topic: 'api',
      fix: portToObject(facts),
      otherFix: { label: 'build with CUDA 11.8', platform: { cuda: '11.8' } },
    } as const;
    if (cuda === undefined) {
      return {
        ...advice,
        severity: 'note',
        headline: 'texture references need CUDA 11 or older',
        why: 'CUDA 12.0 removed `texture<…>` and the calls that bind it.',
        reports: 'From CUDA 12 on, nvcc says "texture is not a template".',
      };
    }
    return {
      ...advice,
      severity: 'error',
      headline: `CUDA ${cuda.toFixed(1)} has no texture references`,
      why: 'CUDA 12.0 removed `texture<…>` and the calls that bind it. A texture object does the same job.',
      effect: compileFails('texture is not a template'),
    };
  },
};

/** Keeps the results: a zeroed descriptor wraps where a reference clamps, and heeds axis 1 in 1D. */
export function portToObject(facts: SetupFacts): Fix {
  const { addressMode = [], referenceType, storage, borderColor } = facts;
  const axes = [0, 1, 2].slice(0, storage === 'linear' ? 0 : Math.max(addressedAxes(facts), 2));
  const clamped = axes.filter(
    (axis) => !addressMode[axis] || (axis === 1 && referenceType === '1D'),
  );
  return {
    label: 'port it to a texture object',
    binding: { api: 'object', modesSetLate: false, returns: null, zeroed: true },
    addressMode: Object.fromEntries(clamped.map((axis) => [axis, 'clamp'])),
    sampler: borderColor?.some(Boolean) ? { borderColor: [0, 0, 0, 0] } : undefined,
  };
}
