import type { Step } from '../lesson.ts';
import { BIND_FAILS, READS_ZEROS, referenceToF, WHAT_HAPPENS, WORKS } from './references.ts';

const asks = { asks: 'picture', prompt: WHAT_HAPPENS } as const;

export default [
  {
    id: 'unbound',
    scene: referenceToF({ bound: false }),
    text: 'A texture reference is a global that the host binds to some texels before a launch. This program copies its image to an array, and forgets the bind.',
    code: [
      'texture<float, 2> t;\n// no cudaBindTextureToArray(t, array)\nkernel<<<grid, block>>>(out);',
    ],
    points: ['bound', 'tick it'],
    ...asks,
    rivals: [WORKS, BIND_FAILS],
    why: ({ value }) =>
      `An unbound reference reads ${value} everywhere, and no call reports an error. So when every fetch is zero, ask whether the reference that the kernel fetches is the one that you bound.`,
    warnings: ['never-bound'],
  },
  {
    id: 'header',
    scene: referenceToF({ definedIn: 'header', fetchedIn: 'kernel' }),
    text: 'Now there is a bind, and it returns `cudaSuccess`. The reference is defined in a header that both files include.',
    code: ['// texture.h\ntexture<float, 2> t;\n// main.cu binds t; kernel.cu fetches t'],
    points: ['copy', 'bind in kernel.cu instead'],
    ...asks,
    rivals: [WORKS, BIND_FAILS],
    why: ({ value }) =>
      `Each file gets its own copy of \`t\`. main.cu binds one, and the kernel fetches the other, which reads ${value}. Bind in the file that fetches.`,
    warnings: ['reference-per-file'],
  },
  {
    id: 'extern',
    scene: referenceToF({ fetchedIn: 'kernel', rdc: true }),
    text: 'This time main.cu defines and binds the reference, and kernel.cu only declares it.',
    code: ['// kernel.cu\nextern texture<float, 2> t;\n// nvcc -rdc=true main.cu kernel.cu'],
    points: ['copy', 'untick -rdc=true'],
    ...asks,
    rivals: [{ when: 'without `-rdc=true`', binding: { rdc: false } }, BIND_FAILS],
    why: (_, separate) =>
      `With relocatable device code, the linker makes the two one reference. Without it, \`extern\` is only a compiler warning and a second copy, which reads ${separate.value}.`,
  },
  {
    id: 'module',
    scene: referenceToF({ module: 'hostCopy' }),
    text: 'Last, the kernel is loaded from a PTX file while the program runs. The host code includes the same header as the kernel did, and binds its `t`.',
    code: ['cuModuleLoad(&module, "kernel.ptx");\ncudaBindTextureToArray(t, array);'],
    points: ['copy', 'set PTX module to cuModuleGetTexRef'],
    ...asks,
    rivals: [WORKS, BIND_FAILS, READS_ZEROS],
    why: ({ value }) =>
      `The module has its own \`t\`, and users report that it reads ${value}, like any unbound copy. Get it with \`cuModuleGetTexRef\` and bind that, or pass a texture object as an argument.`,
    warnings: ['module-has-own-reference'],
  },
] satisfies Step[];
