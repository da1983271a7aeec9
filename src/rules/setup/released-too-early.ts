import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const releasedTooEarly: Rule = {
  id: 'released-too-early',
  title: 'A texture unbound or destroyed too early',
  summary:
    'A reference that is unbound before the launch reads 0, though one on linear memory once killed its kernel. An object that is destroyed before its kernel ends appeared to work, but is undefined by the docs.',
  evidence: 'measured',
  symptoms: { zeros: 5, flaky: 9 },
  example: referenceExample({ life: 'released' }),
  check({ api, life, storage }) {
    if (life !== 'released' || !api) return;
    if (api === 'reference') {
      const fix = { label: 'unbind it after the launch', binding: { life: 'kept' } } as const;
      if (storage === 'linear') {
        return {
          severity: 'error',
          topic: 'life',
          headline: 'it is unbound before the launch',
          why: '`cudaUnbindTexture` comes before the kernel. An unbound reference usually reads 0, but on linear memory that is not safe to count on.',
          effect: { kind: 'undefined', stage: 'launch' },
          reports: 'In one run, the kernel died with `cudaErrorIllegalAddress`.',
          fix,
        };
      }
      return {
        severity: 'error',
        topic: 'life',
        headline: 'it is unbound before the launch, so every fetch is 0',
        why: '`cudaUnbindTexture` comes before the kernel, and a reference that is not bound reads 0.',
        effect: { kind: 'zeros', stage: 'launch' },
        fix,
      };
    }
    return {
      severity: 'warning',
      topic: 'life',
      headline: 'it is destroyed while the kernel may still read it',
      why: 'A launch returns before its kernel ends, and `cudaDestroyTextureObject` comes with no wait between. That appeared to work when it was tried, but the result is undefined.',
      effect: { kind: 'undefined' },
      evidence: 'docs',
      fix: { label: 'wait for the kernel, then destroy it', binding: { life: 'kept' } },
    };
  },
};
