import { bindFails } from '../failures.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const referenceCopied: Rule = {
  id: 'reference-copied',
  title: 'A reference passed by value, or declared as a local',
  summary:
    'The runtime knows a reference by the address of its file-scope variable, so binding any other copy fails. Passing it by C++ reference works.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidTexture: 8, zeros: 5 },
  example: referenceExample({ helper: 'byValue' }),
  check(facts) {
    const { api, helper } = facts;
    if (api !== 'reference' || (helper !== 'byValue' && helper !== 'local')) return;
    const isLocal = helper === 'local';
    return {
      severity: 'error',
      topic: 'helper',
      headline: isLocal
        ? "a local reference can't be bound"
        : 'the helper binds a copy of the reference',
      why: `The runtime knows a reference by the address of its file-scope variable, and ${isLocal ? 'a local' : 'a parameter passed by value'} has another. If the error goes unchecked, every fetch is 0.`,
      effect: bindFails(facts, 'cudaErrorInvalidTexture'),
      fix: isLocal
        ? { label: 'bind the one at file scope', binding: { helper: 'none' } }
        : { label: 'pass it by C++ reference', binding: { helper: 'byReference' } },
    };
  },
};
