import type { CodeRule } from './code-rule.ts';

export const handleLost: CodeRule = {
  id: 'handle-lost',
  title: 'A new handle stored in a by-value parameter',
  summary:
    "A helper that allocates into its own copy of a handle leaves the caller's variable as it was, so the caller can neither use nor free the resource.",
  evidence: 'docs',
  symptoms: { cudaErrorInvalidResourceHandle: 7, zeros: 3 },
  example: `void allocate(cudaArray_t array, cudaChannelFormatDesc desc) {
  cudaMallocArray(&array, &desc, 64, 64);
}
int main() {
  cudaArray_t image;
  allocate(image, cudaCreateChannelDesc<float>());
  cudaFreeArray(image);
}`,
  mend: ['cudaArray_t array', 'cudaArray_t& array'],
  check: ({ lostHandles }) =>
    lostHandles.map(({ name, at, call, callers }) => ({
      severity: 'warning',
      name,
      at,
      headline: 'the handle is passed by value, and lost',
      why: `\`${call}\` stores the handle in the function's own copy. The caller's \`${callers}\` never gets it.`,
      fix: { label: 'take the parameter by C++ reference, or return the handle' },
    })),
};
