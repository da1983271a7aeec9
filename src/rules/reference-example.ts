import type { Binding } from '../scene/binding.ts';
import type { SceneExample } from './rule.ts';

/** A letter F behind a texture reference, on the last toolkit that has them. */
export function referenceExample(binding: Partial<Binding>): SceneExample {
  return {
    pattern: 'letterF',
    binding: { api: 'highLevel', ...binding },
    platform: { cuda: '11.8' },
  };
}
