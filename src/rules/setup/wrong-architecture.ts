import { bindFails, LAUNCH } from '../failures.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const wrongArchitecture: Rule = {
  id: 'wrong-architecture',
  title: 'A binary with no code for this GPU',
  summary:
    "With the wrong `-arch`, the module that holds a reference can't be loaded. The bind is the first call to need it, so the error blames the texture.",
  evidence: 'measured',
  symptoms: { cudaErrorInvalidTexture: 10, noKernelImage: 10, zeros: 2 },
  example: {
    ...referenceExample({}),
    platform: { cuda: '11.8', arch: 'sm_75', builtFor: 'sm_80' },
  },
  check(facts) {
    const { api, arch, builtFor } = facts;
    if (!arch || !builtFor || builtFor <= arch) return;
    const isReference = api === 'reference';
    const text = 'no kernel image is available for execution on the device';
    return {
      severity: 'error',
      topic: 'builtFor',
      headline: 'the binary has no code for this GPU',
      why: `It is built with \`-arch=sm_${builtFor}\`, and the GPU is an older sm_${arch}.${isReference ? ' The texture is fine: its bind is only the first call that needs the code.' : ''}`,
      effect: isReference
        ? bindFails(facts, 'cudaErrorInvalidTexture')
        : { kind: 'fails', stage: 'launch', where: LAUNCH, error: null, text },
      fix: { label: `build with -arch=sm_${arch}`, platform: { builtFor: null } },
    };
  },
};
