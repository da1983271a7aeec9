import type { Step } from '../lesson.ts';
import type { Change } from '../scenes.ts';
import { lone, POINT, typed } from '../scenes.ts';

const AS_FLOAT: Change = { sampler: { readMode: 'normalizedFloat' } };
const AS_STORED: Change = { sampler: { readMode: 'elementType' } };
const codes = typed([1000, 1003]);
const MAX_CODE = 65535;
const inCodes = (value: string): number => Number((Number(value) * MAX_CODE).toFixed(2));

export default [
  {
    id: 'filter',
    scene: lone({}, { texture: { ...typed([0, 102]), type: 'uint8' }, probe: [1], zoom: 1.6 }),
    text: 'These texels are bytes. The read mode `elementType` returns them as integers, and the sampler asks for linear filtering.',
    points: ['readMode', 'switch to normalizedFloat'],
    asks: 'value',
    rivals: [
      { when: 'with `normalizedFloat`', ...AS_FLOAT },
      { when: 'from float texels', texture: { type: 'float32' } },
      { when: 'with point filtering', ...POINT },
    ],
    why: (_, asFloat) =>
      `Linear filtering needs a result that is a float. Read 8- and 16-bit integers with \`normalizedFloat\`, which gives ${asFloat.value} here, and scale back up in the kernel.`,
    warnings: ['linear-filter-on-integers'],
  },
  {
    id: 'signed',
    scene: lone({}, POINT, AS_FLOAT, {
      texture: { ...typed([-128, -127, 0, 127]), type: 'int8' },
      probe: [0.5],
      zoom: 1.6,
    }),
    text: "`normalizedFloat` divides by the type's largest value, which is 127 for these signed bytes. It has nothing to do with normalized coordinates.",
    points: ['CPU reference', 'the first two texels are level'],
    asks: 'value',
    rivals: [
      { when: 'with `elementType`', ...AS_STORED },
      { when: 'from the texel that holds 0', probe: [2.5] },
    ],
    why: ({ texels, value }) =>
      `${texels[0].value} / 127 would be a little too low, so it is limited to ${value}, and the lowest two codes read alike. Floats and 32-bit integers have no normalized read at all.`,
  },
  {
    id: 'whole-codes',
    scene: lone({}, AS_FLOAT, {
      texture: { ...codes, type: 'uint16' },
      probe: [0.75],
      zoom: 1.6,
      view: { range: [999.5 / MAX_CODE, 1003.5 / MAX_CODE] },
    }),
    text: 'Two 16-bit texels, as from a CT scan, three codes apart. They are read as `normalizedFloat`, with linear filtering.',
    points: ['Probe', 'compare the result with Ideal'],
    asks: 'picture',
    rivals: [
      { when: 'with exact arithmetic', model: 'ideal' },
      { when: 'with point filtering', ...POINT },
    ],
    why: ({ value, ideal }) =>
      `The blend is rounded to 16 bits before it becomes a float, so filtered 16-bit data comes back in whole codes. Times 65535, the probe reads ${inCodes(value)}, where the exact blend is ${inCodes(ideal)}.`,
  },
  {
    id: 'floats',
    scene: lone({}, { texture: codes, probe: [0.75], zoom: 1.6 }),
    text: 'The same two values, stored as floats. The probe is a quarter of the way from one to the other.',
    points: ['format', 'this is the only real change'],
    asks: 'value',
    rivals: [
      { when: 'with point filtering', ...POINT },
      { when: 'halfway', probe: [1] },
    ],
    why: ({ sum, value }) =>
      `Float texels keep the fraction: ${sum} = ${value}. That takes twice the memory of 16-bit texels, and is worth it when differences of less than one code matter, as in gradients.`,
  },
] satisfies Step[];
