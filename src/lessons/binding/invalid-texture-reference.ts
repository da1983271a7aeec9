import type { Step } from '../lesson.ts';
import { lone } from '../scenes.ts';
import {
  BIND_FAILS,
  READS_ZEROS,
  REFERENCE,
  referenceToF,
  WHAT_HAPPENS,
  WORKS,
} from './references.ts';

const asks = { asks: 'picture', prompt: WHAT_HAPPENS } as const;

export default [
  {
    id: 'architecture',
    scene: lone({ name: 'flow', channels: 4, size: [16, 16, 16], pattern: 'flow' }, REFERENCE, {
      sampler: { normalizedCoords: true },
      platform: { arch: 'sm_75', builtFor: 'sm_80' },
      zoom: 1.3,
    }),
    text: "This program binds a 3D flow field, and works on a colleague's sm_80 GPU. You build it with the same Makefile, and run it on an older sm_75 GPU.",
    code: ['// nvcc -arch=sm_80 flow.cu\nCHECK(cudaBindTextureToArray(flow, volume));'],
    points: ['builtFor', 'switch to that GPU'],
    ...asks,
    rivals: [{ ...WORKS, when: "on the colleague's GPU" }, READS_ZEROS],
    why: () =>
      'The texture is fine. The binary has no code for this GPU, and the bind is the first call that needs that code, so it takes the blame. When only one machine fails, check `-arch` first.',
    warnings: ['wrong-architecture'],
  },
  {
    id: 'local',
    scene: referenceToF({ helper: 'local' }),
    text: 'Now `-arch` is right. To avoid a global, the function that binds declares a `t` of its own.',
    code: [
      'void setUp(cudaArray_t a) {\n  texture<float, 2> t;\n  CHECK(cudaBindTextureToArray(t, a));\n}',
    ],
    points: ['helper', 'switch to no helper'],
    ...asks,
    rivals: [WORKS, { ...READS_ZEROS, when: 'if the error is not checked' }],
    why: () =>
      '"Invalid texture reference" means that the runtime finds no loaded reference at that address. Only one at file scope is registered: never a local, or a copy.',
    warnings: ['reference-copied'],
  },
  {
    id: 'other-file',
    scene: referenceToF({ definedIn: 'header', fetchedIn: 'kernel' }),
    text: 'A common reply to this error is that the reference is used in two files. Try it: a header defines `t`, main.cu binds it, and kernel.cu fetches it.',
    points: ['copy', 'bind in kernel.cu instead'],
    ...asks,
    rivals: [WORKS, BIND_FAILS],
    why: ({ value }) =>
      `That is a mistake too, but under CUDA 11.8 it gives no error: the bind succeeds, and the kernel's own copy reads ${value}. Nor does binding twice cause the error; the last bind wins.`,
    warnings: ['reference-per-file'],
  },
] satisfies Step[];
