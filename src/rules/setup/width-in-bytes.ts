import { bytesPerTexel, memoryEffect, widthExceedsRow } from '../memory-facts.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const widthInBytes: Rule = {
  id: 'width-in-bytes',
  title: 'A pitch2D width in bytes',
  summary:
    "The width counts texels. A larger one reads past each row's data, and a reference's bind fails if the row no longer fits in the pitch.",
  evidence: 'measured',
  symptoms: { cudaErrorInvalidValue: 7, garbage: 5, edges: 3, sheared: 3 },
  example: referenceExample({ storage: 'pitch2D', width: 32 }),
  check(facts) {
    if (!widthExceedsRow(facts)) return;
    const { size = [], dataRowBytes = 0 } = facts;
    const texels = Math.floor(dataRowBytes / (bytesPerTexel(facts) ?? 1));
    const { effect, sequel } = memoryEffect(facts);
    return {
      severity: 'error',
      topic: 'size',
      headline:
        size[0] === dataRowBytes ? 'the width is given in bytes' : 'the width runs past the row',
      why: `The width is ${size[0]}, and it counts texels: a row has ${texels}, in ${dataRowBytes} bytes.${sequel}`,
      effect,
      fix: { label: `set the width to ${texels}`, binding: { width: null } },
      probe: [texels + 0.5],
    };
  },
};
