import type { Rule } from '../rule.ts';

export const modesSetAfterCreate: Rule = {
  id: 'modes-set-after-create',
  title: 'A descriptor changed after the object is created',
  summary:
    'An object copies its descriptor, so a later change has no effect. A reference is different: its modes apply at the next launch.',
  evidence: 'measured',
  symptoms: { modeIgnored: 9, noFiltering: 9, differsFromCpu: 2 },
  example: {
    pattern: 'letterF',
    sampler: { filterMode: 'linear' },
    binding: { modesSetLate: true },
  },
  check({ lateModes, size }) {
    if (!lateModes?.length) return;
    const [subject, verb] = [
      lateModes.map((mode) => `\`${mode}\``).join(', '),
      lateModes.length > 1 ? 'are' : 'is',
    ];
    return {
      severity: 'error',
      topic: 'lateModes',
      headline: 'modes that are set after its creation have no effect',
      why: `\`cudaCreateTextureObject\` copies the descriptor, and ${subject} ${verb} set only afterwards. The object keeps what the descriptor held before.`,
      fix: { label: 'set the modes before creating it', binding: { modesSetLate: false } },
      probe: size?.map((length) => length && Math.floor(length / 4)),
    };
  },
};
