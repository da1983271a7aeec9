import { descriptorsDiffer } from '../derived-facts.ts';
import { bytesPerTexel, pitchIsWrong, readsOutsideData, widthExceedsRow } from '../memory-facts.ts';
import type { Rule } from '../rule.ts';

export const boundPastData: Rule = {
  id: 'bound-past-data',
  title: 'A texture that reaches past its data',
  summary:
    "CUDA trusts the pointer and size that it is given, so texels past the data's end read whatever lies there.",
  evidence: 'measured',
  symptoms: { garbage: 4, flaky: 5, cudaErrorIllegalAddress: 4 },
  example: { size: [32], pattern: 'index', binding: { storage: 'linear', sizeInBytes: 512 } },
  check(facts) {
    const hasOtherCause = descriptorsDiffer(facts) || widthExceedsRow(facts) || pitchIsWrong(facts);
    if (hasOtherCause || !readsOutsideData(facts)) return;
    const { sizeInBytes = 0, dataBytes = 0, offset = 0 } = facts;
    const blamesSize =
      facts.storage === 'linear' && offset + (bytesPerTexel(facts) ?? 0) <= dataBytes;
    const cause = blamesSize
      ? `${sizeInBytes} bytes are bound, and the data has ${dataBytes - offset} from the pointer on.`
      : `The pointer is ${offset} bytes into data of ${dataBytes} bytes, which leaves no room for a whole row or texel.`;
    return {
      severity: 'error',
      topic: blamesSize ? 'sizeInBytes' : 'offset',
      headline: 'it reaches past its data',
      why: `${cause} The memory beyond may hold anything.`,
      effect: { kind: 'undefined' },
      fix: blamesSize
        ? { label: `bind ${dataBytes - offset} bytes`, binding: { sizeInBytes: null } }
        : { label: 'bind the start of the data', binding: { offset: 0 } },
    };
  },
};
