import { bindWhereFetched } from '../common-fixes.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const externReference: Rule = {
  id: 'extern-reference',
  title: 'An `extern` reference without `-rdc=true`',
  summary:
    'Without relocatable device code, nvcc turns the `extern` into a second, unbound reference, which reads 0.',
  evidence: 'measured',
  symptoms: { externWarning: 10, zeros: 6 },
  example: referenceExample({ fetchedIn: 'kernel' }),
  check({ fetches, rdc }) {
    const fetchIndex = fetches.findIndex(({ copy }) => copy === 'extern');
    if (fetchIndex < 0 || rdc) return;
    const isKnown = rdc === false;
    return {
      severity: isKnown ? 'error' : 'note',
      topic: 'copy',
      fetchIndex,
      headline: isKnown
        ? 'extern makes a second copy, so every fetch is 0'
        : 'an extern reference needs -rdc=true',
      why: 'Without `-rdc=true`, nvcc treats `extern texture<…>` as a definition of its own. One copy is bound, and the kernel fetches the other, which reads 0.',
      effect: isKnown ? { kind: 'zeros' } : undefined,
      reports: 'nvcc gives warning 20044, and nothing fails.',
      fix: { label: 'build with -rdc=true', binding: { rdc: true } },
      otherFix: bindWhereFetched(fetches[fetchIndex].file),
    };
  },
};
