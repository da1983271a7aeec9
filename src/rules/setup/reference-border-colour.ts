import { addressedAxes } from '../derived-facts.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const referenceBorderColour: Rule = {
  id: 'reference-border-colour',
  title: 'A border colour on a reference',
  summary: "The runtime's `textureReference` has no `borderColor` field, so its border is 0.",
  evidence: 'docs',
  symptoms: { edges: 2, modeIgnored: 2 },
  example: {
    ...referenceExample({}),
    sampler: { addressMode: ['border', 'border', null], borderColor: [1, 1, 1, 1] },
  },
  check(facts) {
    const { api, borderColor, addressMode = [] } = facts;
    const axis = addressMode.slice(0, addressedAxes(facts)).indexOf('border');
    if (api !== 'reference' || !borderColor?.some(Boolean) || axis < 0) return;
    return {
      severity: 'warning',
      topic: 'borderColor',
      headline: 'its border is 0, whatever the colour',
      why: `A reference has no \`borderColor\` field, so \`(${borderColor.join(', ')})\` never reaches the GPU. Only a texture object has one.`,
      fix: { label: 'set borderColor to 0', sampler: { borderColor: [0, 0, 0, 0] } },
      probe: [0, 1, 2].map((each) => (each === axis ? -1.5 : undefined)),
    };
  },
};
