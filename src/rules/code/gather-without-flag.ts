import type { CodeProblem, CodeRule } from './code-rule.ts';

export const gatherWithoutFlag: CodeRule = {
  id: 'gather-without-flag',
  title: 'A gather from an array without the gather flag',
  summary: 'It works on an H100, but the documentation asks for `cudaArrayTextureGather`.',
  evidence: 'measured',
  symptoms: {},
  example: `__global__ void k(cudaTextureObject_t tex, float* out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  out[x] = tex2Dgather<float4>(tex, x, 1).x;
}
void run(int w, int h) {
  cudaArray_t array;
  cudaChannelFormatDesc desc = cudaCreateChannelDesc<float>();
  cudaMallocArray(&array, &desc, w, h);
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeArray;
  res.res.array.array = array;
  cudaTextureDesc modes = {};
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &res, &modes, NULL);
  k<<<grid, block>>>(tex, out);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(tex);
}`,
  mend: ['w, h)', 'w, h, cudaArrayTextureGather)'],
  check: ({ textures }) =>
    textures.flatMap(({ facts, array }): CodeProblem[] => {
      if (array?.canGather !== false || !facts.fetches.some(({ fetch }) => fetch === 'tex2Dgather'))
        return [];
      return [
        {
          severity: 'note',
          name: facts.name,
          at: array.at,
          headline: 'its array lacks the gather flag',
          why: '`tex2Dgather` works on a plain array on an H100, but the documentation asks for the flag.',
          fix: { label: 'allocate it with cudaArrayTextureGather' },
        },
      ];
    }),
};
