import { vi } from 'vitest';

// The texel worker's own code, run in this thread.
vi.mock('comlink', () => {
  let api = {};
  return {
    expose: (exposed) => (api = exposed),
    wrap: () => new Proxy({}, { get: (_, name) => api[name] }),
    transfer: (value) => value,
  };
});
vi.stubGlobal('Worker', class {});
await import('../../src/ui/texels/texel-worker.ts');

export const { choicesFor } = await import('../../src/ui/lessons/choices.ts');
export const { explanationOf } = await import('../../src/ui/lessons/explanation.ts');
export const { fetchedAt } = await import('../../src/ui/lessons/fetched.ts');
