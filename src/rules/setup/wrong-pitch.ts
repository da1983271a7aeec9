import { PITCH_ALIGNMENT } from '../../scene/memory-layout.ts';
import { rightPitch } from '../common-fixes.ts';
import { memoryEffect, pitchIsWrong, rowBytes, rowExceedsPitch } from '../memory-facts.ts';
import type { Rule } from '../rule.ts';

export const wrongPitch: Rule = {
  id: 'wrong-pitch',
  title: "A pitch that differs from the data's",
  summary:
    "Each row then starts in the wrong place, which shears the picture. An object even accepts a pitch below the row's bytes, and its rows overlap.",
  evidence: 'measured',
  symptoms: { sheared: 10, garbage: 6, shifted: 5, someZeros: 4, cudaErrorInvalidValue: 3 },
  example: {
    size: [34, 24],
    pattern: 'letterF',
    binding: { storage: 'pitch2D', rows: 'packed', pitch: 128 },
  },
  check(facts) {
    const { pitch = 0, dataPitch, size } = facts;
    const isOneRow = size?.[1] === 1;
    const isRefused = pitch % PITCH_ALIGNMENT > 0 && !(isOneRow && facts.api === 'reference');
    if (!pitchIsWrong(facts) || isRefused) return;
    const { effect, sequel } = memoryEffect(facts);
    if (isOneRow && !effect) return;
    const truth = dataPitch
      ? `the data's rows are ${dataPitch} bytes apart`
      : `a row takes ${rowBytes(facts)} bytes`;
    const hint =
      pitch === size?.[0] && pitch !== rowBytes(facts) ? ' A pitch counts bytes, not texels.' : '';
    return {
      severity: 'error',
      topic: 'pitch',
      headline: rowExceedsPitch(facts) ? 'the rows overlap' : 'each row starts in the wrong place',
      why: `The pitch is given as ${pitch} bytes, and ${truth}.${hint}${sequel}`,
      effect,
      fix: rightPitch(facts),
      probe: [0.5, size?.[1] && size[1] - 0.5],
    };
  },
};
