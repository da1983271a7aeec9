import type { Binding } from '../../scene/binding.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Rival } from '../lesson.ts';
import { type Change, lone, POINT } from '../scenes.ts';

/** A texture reference, on the last toolkit that has them. */
export const REFERENCE: Change = { binding: { api: 'highLevel' }, platform: { cuda: '11.8' } };

export const referenceToF = (binding: Partial<Binding>, ...changes: Change[]): Scene =>
  lone(
    { pattern: 'letterF' },
    POINT,
    REFERENCE,
    { binding, probe: [1.5, 1.5], zoom: 1.3 },
    ...changes,
  );

const IN_ORDER: Partial<Binding> = {
  bound: true,
  definedIn: 'main',
  fetchedIn: 'main',
  module: 'none',
  compiler: 'nvcc',
  helper: 'none',
  lookup: 'address',
  channelDesc: null,
};

/** A rival that mends whatever a step gets wrong, and then does this. */
const instead = (when: string, binding: Partial<Binding>): Rival => ({
  when,
  binding: { ...IN_ORDER, ...binding },
  sampler: { readMode: 'elementType' },
  platform: { cuda: '11.8', builtFor: null },
});

export const WORKS = instead('when the setup is right', {});
export const READS_ZEROS = instead('from a reference that was never bound', { bound: false });
export const BIND_FAILS = instead('when a copy of the reference is bound', { helper: 'byValue' });
export const BUILD_FAILS = instead('when the host compiler meets `texture<…>`', {
  compiler: 'host',
});

export const WHAT_HAPPENS = 'What does the kernel read?';
