import type { CodeRule } from './code-rule.ts';

export const viewOfPlainMemory: CodeRule = {
  id: 'view-of-plain-memory',
  title: 'A resource view on memory that is no array',
  summary: 'It works on pitch2D, but the documentation allows a view only on arrays.',
  evidence: 'measured',
  symptoms: {},
  example: `void run(float* data, size_t pitch, cudaResourceViewDesc view) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypePitch2D;
  res.res.pitch2D.devPtr = data;
  res.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  res.res.pitch2D.pitchInBytes = pitch;
  res.res.pitch2D.width = res.res.pitch2D.height = 64;
  cudaTextureDesc modes = {};
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &res, &modes, &view);
  cudaDestroyTextureObject(tex);
}`,
  mend: ['&view', 'NULL'],
  check: ({ textures }) =>
    textures
      .filter(({ hasView, memory }) => hasView && memory)
      .map(({ facts, at }) => ({
        severity: 'note',
        name: facts.name,
        at,
        headline: 'a resource view is only meant for arrays',
        why: 'A view on pitch2D was accepted on an H100, but the documentation allows one only on arrays.',
        fix: { label: 'pass NULL for the view' },
      })),
};
