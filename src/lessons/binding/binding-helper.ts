import type { Step } from '../lesson.ts';
import { fourTexels, POINT } from '../scenes.ts';
import {
  BIND_FAILS,
  READS_ZEROS,
  REFERENCE,
  referenceToF,
  WHAT_HAPPENS,
  WORKS,
} from './references.ts';

export default [
  {
    id: 'by-value',
    scene: referenceToF({ helper: 'byValue' }),
    text: 'Several textures need the same setup, so it moves into a function that takes the reference.',
    code: [
      'void bind(texture<float, 2> t, cudaArray_t a)\n{ CHECK(cudaBindTextureToArray(t, a)); }',
    ],
    points: ['helper', 'switch to by reference'],
    asks: 'picture',
    prompt: WHAT_HAPPENS,
    rivals: [WORKS, { ...READS_ZEROS, when: 'if the error is not checked' }],
    why: () =>
      'The runtime knows a reference by the address of its global variable, and a parameter passed by value is a copy at another address. Declare the parameter as `texture<float, 2> &t`.',
    warnings: ['reference-copied'],
  },
  {
    id: 'by-pointer',
    scene: referenceToF({ api: 'lowLevel', helper: 'byReference' }),
    text: 'To serve any texel type, the helper takes a pointer to the base type, `textureReference`. The caller passes `&t`.',
    code: [
      'void bind(textureReference *r, cudaArray_t a)\n{ CHECK(cudaBindTextureToArray(\n      r, a, &r->channelDesc)); }',
    ],
    points: ['helper', 'only a copy fails'],
    asks: 'picture',
    prompt: WHAT_HAPPENS,
    rivals: [BIND_FAILS, READS_ZEROS],
    why: () =>
      "The pointer is the global's own address, so the bind works. Pass `r` on as it is, never `&r`. There is no need for `cudaGetTextureReference`, whose `const` pointer can't set modes.",
  },
  {
    id: 'late-modes',
    scene: fourTexels(REFERENCE, {
      binding: { helper: 'byReference', modesSetLate: true },
      probe: [3],
    }),
    text: 'This helper binds first, and sets the filter mode afterwards. The probe is halfway between two texels.',
    code: ['cudaBindTextureToArray(t, array);\nt.filterMode = cudaFilterModeLinear;'],
    points: ['lateModes', 'untick it: nothing changes'],
    asks: 'value',
    rivals: [{ when: 'if the late mode is ignored', ...POINT }, READS_ZEROS],
    why: ({ value }, ignored) =>
      `A reference's modes apply at the next launch, so the order is no mistake: the fetch blends, and gives ${value}. A texture object would keep its old mode, and give ${ignored.value}.`,
  },
] satisfies Step[];
