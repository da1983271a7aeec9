import type { Rival, Step } from '../lesson.ts';
import { fourTexels, NORMALIZED } from '../scenes.ts';
import { READS_ZEROS, REFERENCE, referenceToF, WHAT_HAPPENS, WORKS } from './references.ts';

const BEFORE: Rival = { when: 'from the reference, before the port', ...REFERENCE };
const NO_HANDLE: Rival = { when: 'from a handle of 0', binding: { bound: false } };

export default [
  {
    id: 'removed',
    scene: referenceToF({}, { platform: { cuda: '12.0' } }),
    text: 'This program has worked for years. Today it is built with CUDA 12.',
    code: ['texture<float, 2> t;\ncudaBindTextureToArray(t, array);\n… tex2D(t, x, y) …'],
    points: ['api', 'switch to texture object'],
    asks: 'picture',
    prompt: WHAT_HAPPENS,
    rivals: [{ ...WORKS, when: 'with CUDA 11.8' }, READS_ZEROS],
    why: () =>
      'CUDA 12 removed texture references. Create an object with `cudaCreateTextureObject`, pass it to the kernel, and fetch with `tex2D<float>`. The next steps show three ways in which that changes results.',
    warnings: ['reference-removed'],
  },
  {
    id: 'default-mode',
    scene: fourTexels(NORMALIZED, { sampler: { addressMode: [null, null, null] }, probe: [5.5] }),
    text: 'The old code never set an address mode, so the port sets none either. The probe is past the end.',
    code: [
      'cudaTextureDesc desc = {};\ndesc.normalizedCoords = 1;\ndesc.filterMode = cudaFilterModeLinear;',
    ],
    points: ['addressMode[0]', 'set it to clamp'],
    asks: 'value',
    rivals: [BEFORE, NO_HANDLE],
    why: ({ axes: [x], value }, before) =>
      `A reference starts as ${before.axes[0].addressMode}, and gave ${before.value}. In a zeroed descriptor the mode is ${x.addressMode}, which gives ${value}. Set every address mode yourself.`,
  },
  {
    id: 'late-modes',
    scene: fourTexels({ binding: { modesSetLate: true }, probe: [3] }),
    text: 'The old code set the filter mode after the bind, and the port keeps that order. The probe is halfway between two texels.',
    code: ['cudaCreateTextureObject(&t, &res, &desc, 0);\ndesc.filterMode = cudaFilterModeLinear;'],
    points: ['lateModes', 'untick it'],
    asks: 'value',
    rivals: [BEFORE, NO_HANDLE],
    why: ({ value }, before) =>
      `An object copies its descriptor when it is created, so it still has point filtering: ${value}, where the reference gave ${before.value}. To change a mode, create another object.`,
    warnings: ['modes-set-after-create'],
  },
  {
    id: 'border-1d',
    scene: fourTexels({ sampler: { addressMode: ['border', 'border', null] }, probe: [3.5] }),
    text: 'This 1D texture has linear filtering and, out of habit, `border` on two axes. The port copies both lines. The probe is on the centre of the last texel.',
    points: ['addressMode[1]', 'set it to clamp'],
    asks: 'value',
    rivals: [BEFORE, NO_HANDLE],
    why: ({ sum, value }, before) =>
      `The reference ignored axis 1, and gave ${before.value}. On an object, \`tex1D\` is a 2D fetch at y = 0, on the row's edge, so half the weight goes to the border: ${sum} = ${value}.`,
    warnings: ['border-halves-1d'],
  },
] satisfies Step[];
