import type { Step } from '../lesson.ts';
import { fourTexels, POINT } from '../scenes.ts';
import { READS_ZEROS, REFERENCE, referenceToF, WHAT_HAPPENS, WORKS } from './references.ts';

export default [
  {
    id: 'same',
    scene: fourTexels(REFERENCE, { binding: { api: 'lowLevel' }, probe: [3] }),
    text: 'The runtime has two ways to bind a reference. Both programs set `t.filterMode` to linear; this scene uses the low-level one.',
    code: [
      '// high-level: C++ templates\ncudaBindTextureToArray(t, a);',
      '// low-level: plain C\nconst textureReference *r;\ncudaGetTextureReference(&r, &t);\ncudaBindTextureToArray(r, a, &desc);',
    ],
    points: ['api', 'switch to high-level'],
    asks: 'value',
    rivals: [
      { when: 'if the filter mode is lost', ...POINT },
      READS_ZEROS,
      { when: 'with the high-level call', binding: { api: 'highLevel' } },
    ],
    why: ({ value }, _, __, high) =>
      `Low-level gives ${value}, and high-level ${high.value}. The high-level call only fills in the channel descriptor and calls the other. Neither has a setting that the other lacks.`,
  },
  {
    id: 'descriptor',
    scene: referenceToF({ api: 'lowLevel', channelDesc: { bits: [32, 0, 0, 0], kind: 'signed' } }),
    text: 'With the low-level calls you write the descriptor yourself. Here it says `int`, for the array and the bind, and the reference is declared as `float`.',
    code: ['texture<float, 2> t;\ndesc = cudaCreateChannelDesc<int>();'],
    points: ['channelDesc', 'switch to as declared'],
    asks: 'picture',
    prompt: WHAT_HAPPENS,
    rivals: [WORKS, { ...READS_ZEROS, when: 'if the error is not checked' }],
    why: () =>
      'The declared type and the descriptor must agree, even when both have 32 bits. Use `t.channelDesc` for the array and the bind, and they always will.',
    warnings: ['descriptor-differs-from-type'],
  },
  {
    id: 'by-name',
    scene: referenceToF({ api: 'lowLevel', lookup: 'name' }),
    text: 'Early manuals look the reference up by its name, in quotes. This program does so under CUDA 11.8.',
    code: ['cudaGetTextureReference(&r, "t");'],
    points: ['lookup', 'switch to address'],
    asks: 'picture',
    prompt: WHAT_HAPPENS,
    rivals: [WORKS, READS_ZEROS],
    why: () =>
      'A name string still compiles, but no longer finds anything: pass `&t`. And although the low-level calls are plain C, the declaration of `t` still needs nvcc.',
    warnings: ['reference-looked-up-by-name'],
  },
] satisfies Step[];
