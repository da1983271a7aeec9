import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const moduleHasOwnReference: Rule = {
  id: 'module-has-own-reference',
  title: 'A reference bound in the host program and fetched by a PTX module',
  summary:
    'A separately loaded module has its own copy of the reference. Reach that one with `cuModuleGetTexRef`.',
  evidence: 'reported',
  symptoms: { zeros: 4 },
  example: referenceExample({ module: 'hostCopy' }),
  check({ fetches }) {
    const fetchIndex = fetches.findIndex(({ copy }) => copy === 'module');
    if (fetchIndex < 0) return;
    return {
      severity: 'error',
      topic: 'copy',
      fetchIndex,
      headline: "the module's own copy is never bound, so every fetch is 0",
      why: "The kernel is loaded as a separate PTX module, which has its own copy of the reference. The program binds the host's copy, and the module's reads 0.",
      effect: { kind: 'zeros' },
      fix: {
        label: "bind the module's copy, from cuModuleGetTexRef",
        binding: { module: 'moduleCopy' },
      },
    };
  },
};
