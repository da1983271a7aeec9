import type { CodeRule } from './code-rule.ts';
import { objectOfArray } from './example-programs.ts';

export const objectNeverDestroyed: CodeRule = {
  id: 'object-never-destroyed',
  title: 'A texture object that is never destroyed',
  summary:
    'Each object holds on to driver resources until it is destroyed, so one made for every frame or call adds up.',
  evidence: 'reported',
  symptoms: { flaky: 2 },
  example: `void run(cudaArray_t array) {
${objectOfArray()}
  show(tex);
}`,
  mend: ['show(tex);', 'show(tex);\n  cudaDestroyTextureObject(tex);'],
  check: ({ leaks }) =>
    leaks.map(({ name, at, repeats }) => ({
      severity: repeats ? 'warning' : 'note',
      name,
      at,
      headline: repeats
        ? `a new object is made ${repeats}, and never destroyed`
        : 'the object is never destroyed',
      why: repeats
        ? 'Its handle is dropped or overwritten without `cudaDestroyTextureObject`, so the objects pile up.'
        : 'It lasts until the process ends, which does no harm unless it is made again and again.',
      fix: { label: 'destroy it once its kernels have finished' },
    })),
};
