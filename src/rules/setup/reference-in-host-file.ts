import { compileFails } from '../failures.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const referenceInHostFile: Rule = {
  id: 'reference-in-host-file',
  title: 'A texture reference in a file that the host compiler builds',
  summary:
    'Only nvcc knows `texture<…>`. A `.cpp` file, and any header that it includes, goes to the host compiler.',
  evidence: 'measured',
  symptoms: { notAType: 10, notATemplate: 4 },
  example: referenceExample({ compiler: 'host', definedIn: 'header' }),
  check({ api, compiler }) {
    if (api !== 'reference' || compiler !== 'host') return;
    return {
      severity: 'error',
      topic: 'compiler',
      headline: "the host compiler doesn't know texture<>",
      why: '`texture<…>` exists only under nvcc, and a file that sees this one is built by the host compiler. Declare and bind it in a `.cu` file.',
      effect: compileFails("'texture' does not name a type", 'g++'),
      fix: { label: 'build that file with nvcc, as a .cu', binding: { compiler: 'nvcc' } },
    };
  },
};
