import type { CodeProblem, CodeRule } from './code-rule.ts';

export const fetchOfWrittenMemory: CodeRule = {
  id: 'fetch-of-written-memory',
  title: 'A kernel fetches what it writes',
  summary:
    "The texture cache doesn't see writes of the same launch, so a fetch of a written address is undefined.",
  evidence: 'docs',
  symptoms: { flaky: 7, differsFromCpu: 3 },
  example: `__global__ void k(cudaTextureObject_t tex, float* out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  out[x] = tex1Dfetch<float>(tex, x + 1);
}
void run(float* data, float* out, int n) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc modes = {};
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &res, &modes, NULL);
  k<<<grid, block>>>(tex, data);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(tex);
}`,
  mend: ['(tex, data)', '(tex, out)'],
  check: ({ textures }) =>
    textures.flatMap(({ facts, writtenAt, isUpdatedInPlace: isOwn }): CodeProblem[] => {
      if (!writtenAt) return [];
      return [
        {
          severity: isOwn ? 'note' : 'warning',
          name: facts.name,
          at: writtenAt,
          headline: 'the kernel writes the memory that it fetches',
          why: `A fetch of an address that the same launch has written may give the old value or the new.${isOwn ? ' Here each thread seems to touch only its own texels, which is safe if it reads first.' : ''}`,
          effect: { kind: 'undefined' },
          fix: { label: 'write to a second buffer, and swap the two' },
        },
      ];
    }),
};
