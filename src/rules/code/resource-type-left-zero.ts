import type { CodeProblem, CodeRule } from './code-rule.ts';

export const resourceTypeLeftZero: CodeRule = {
  id: 'resource-type-left-zero',
  title: 'resType says array, and the resource is a pointer',
  summary:
    'A `resType` of 0 means an array. CUDA then takes the device pointer for an array handle, and the host process crashes.',
  evidence: 'measured',
  symptoms: { crash: 10 },
  example: `void run(float* data, int n) {
  cudaResourceDesc res = {};
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc modes = {};
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &res, &modes, NULL);
  cudaDestroyTextureObject(tex);
}`,
  mend: ['res = {};', 'res = {cudaResourceTypeLinear};'],
  check: ({ textures }) =>
    textures.flatMap(({ facts: { name }, at, places, filledInstead }): CodeProblem[] => {
      if (!filledInstead) return [];
      const type =
        filledInstead === 'linear' ? 'cudaResourceTypeLinear' : 'cudaResourceTypePitch2D';
      return [
        {
          severity: 'error',
          name,
          at: places.storage ?? at,
          headline: 'resType takes its pointer for an array',
          why: `\`res.${filledInstead}\` is filled in, but \`resType\` says that the resource is an array, as it does when left at 0.`,
          effect: {
            kind: 'fails',
            stage: 'bind',
            where: 'cudaCreateTextureObject',
            error: null,
            text: 'Segmentation fault',
          },
          fix: { label: `set resType to ${type}` },
        },
      ];
    }),
};
