import { RESOURCES, type Resource } from '../sampler/descriptor.ts';
import { type Binding, RIGHT_BINDING } from './binding.ts';
import type { TextureSpec } from './texture-spec.ts';

const DIMENSIONS: Record<Resource, readonly number[]> = {
  array: [1, 2, 3],
  pitch2D: [2],
  linear: [1],
  layered: [2, 3],
  mipmapped: [1, 2, 3],
};

/** The storage that exists for a texture with this many axes. */
export function storagesFor(axes: number): Resource[] {
  return RESOURCES.filter((storage) => DIMENSIONS[storage].includes(axes));
}

/** Memory that is bound by its address, as opposed to an array. */
export const isMemory = (storage: Resource | undefined): boolean =>
  storage === 'linear' || storage === 'pitch2D';

const isObject = ({ api }: Binding): boolean => api === 'object';
const isReference = ({ api }: Binding): boolean => api !== 'object';
const isPitched = ({ storage }: Binding): boolean => storage === 'pitch2D';
const isMipmapped = ({ storage }: Binding): boolean => storage === 'mipmapped';
const hasPointer = ({ storage }: Binding): boolean => isMemory(storage);
const bindsOwnCopy = (binding: Binding): boolean =>
  isReference(binding) && binding.module !== 'moduleCopy';
const isOneProgram = (binding: Binding): boolean =>
  isReference(binding) && binding.module === 'none';

const CONDITIONS: Partial<Record<keyof Binding, (binding: Binding) => boolean>> = {
  levels: isMipmapped,
  maxMipmapLevelClamp: isMipmapped,
  pointer: hasPointer,
  offset: hasPointer,
  sizeInBytes: ({ storage }) => storage === 'linear',
  rows: isPitched,
  pitch: isPitched,
  width: isPitched,
  component: ({ fetch }) => fetch === 'tex2Dgather',
  returns: isObject,
  zeroed: isObject,
  referenceType: isReference,
  definedIn: isOneProgram,
  boundIn: isOneProgram,
  fetchedIn: isOneProgram,
  rdc: isOneProgram,
  module: isReference,
  compiler: bindsOwnCopy,
  helper: bindsOwnCopy,
  lookup: (binding) => binding.api === 'lowLevel' && bindsOwnCopy(binding),
  returnedOffset: (binding) => isReference(binding) && hasPointer(binding),
};

/** Whether a field means anything under this API and storage. */
export function hasField(binding: Binding, field: keyof Binding): boolean {
  return CONDITIONS[field]?.(binding) ?? true;
}

/** The binding that acts: storage that suits the texture's axes, and defaults in unused fields. */
export function bindingOf({ binding, size }: Pick<TextureSpec, 'binding' | 'size'>): Binding {
  const storage = DIMENSIONS[binding.storage].includes(size.length) ? binding.storage : 'array';
  const suited = { ...binding, storage };
  const unused = (Object.keys(CONDITIONS) as (keyof Binding)[]).filter((f) => !hasField(suited, f));
  return Object.assign(suited, Object.fromEntries(unused.map((f) => [f, RIGHT_BINDING[f]])));
}

/** The binding to store after the number of axes has changed, so that the change is no mistake. */
export function repairBinding({ binding, size }: Pick<TextureSpec, 'binding' | 'size'>): Binding {
  return bindingOf({ binding: { ...binding, fetch: null, referenceType: null }, size });
}
