import type { Rule } from '../rule.ts';

export const neverBound: Rule = {
  id: 'never-bound',
  title: 'A texture that is never bound or created',
  summary: 'A reference that was never bound, and an object handle of 0, read 0 everywhere.',
  evidence: 'measured',
  symptoms: { zeros: 10, cudaErrorInvalidTextureBinding: 10 },
  example: { pattern: 'letterF', binding: { bound: false } },
  check({ api, bound }) {
    if (bound !== false) return;
    const isReference = api === 'reference';
    return {
      severity: 'error',
      topic: 'bound',
      headline: `it is never ${isReference ? 'bound' : 'created'}, so every fetch is 0`,
      why: isReference
        ? 'The kernel runs with a reference that is not bound to any memory, and such a reference reads 0.'
        : 'The kernel gets a handle of 0, which `cudaCreateTextureObject` never filled in. A texture that is not bound to any memory reads 0.',
      effect: { kind: 'zeros', stage: 'bind' },
      fix: {
        label: `${isReference ? 'bind' : 'create'} it before the launch`,
        binding: { bound: true },
      },
    };
  },
};
