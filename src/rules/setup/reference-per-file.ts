import { bindWhereFetched } from '../common-fixes.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const referencePerFile: Rule = {
  id: 'reference-per-file',
  title: 'A reference in a header, bound in one file and fetched in another',
  summary:
    'Each file that includes the header has its own copy. The bind succeeds, and the copy that the kernel fetches reads 0. Old toolkits are said to report an invalid texture reference.',
  evidence: 'measured',
  symptoms: { zeros: 9, cudaErrorInvalidTexture: 9 },
  example: referenceExample({ definedIn: 'header', fetchedIn: 'kernel' }),
  check({ fetches, rdc }) {
    const fetchIndex = fetches.findIndex(({ copy }) => copy === 'header');
    if (fetchIndex < 0) return;
    const { file } = fetches[fetchIndex];
    const copies =
      'Every file that includes the header gets its own copy of the reference. One is bound, and the kernel fetches another';
    return {
      severity: 'error',
      topic: 'copy',
      fetchIndex,
      fix: bindWhereFetched(file),
      ...(rdc
        ? {
            headline: 'two files define the reference',
            why: `${copies}. What \`-rdc=true\` makes of two definitions hasn't been measured.`,
            effect: { kind: 'undefined' },
            evidence: 'unmeasured',
          }
        : {
            headline: "the kernel's own copy is never bound, so every fetch is 0",
            why: `${copies}, which reads 0.`,
            reports:
              'CUDA 11.8 reports no error. Old toolkits are said to report "invalid texture reference".',
            effect: { kind: 'zeros' },
          }),
    };
  },
};
