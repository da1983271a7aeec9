import { bindFails } from '../failures.ts';
import type { Rule } from '../rule.ts';

export const descriptorNotZeroed: Rule = {
  id: 'descriptor-not-zeroed',
  title: "A texture descriptor that isn't zeroed",
  summary:
    'The fields that a program leaves unset hold stray bytes, which the create call refuses.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidValue: 9, flaky: 8 },
  example: { pattern: 'letterF', binding: { zeroed: false } },
  check(facts) {
    if (facts.zeroed !== false) return;
    return {
      severity: 'error',
      topic: 'zeroed',
      headline: 'the texture descriptor holds stray bytes',
      why: 'A `cudaTextureDesc` has more fields than most programs set. Unless it is zeroed first, the rest hold whatever was on the stack, so this may work in one build and fail in the next.',
      effect: bindFails(facts, 'cudaErrorInvalidValue'),
      fix: { label: 'zero the descriptor first', binding: { zeroed: true } },
    };
  },
};
