import { actingSampler, lateModes } from '../scene/acting-sampler.ts';
import type { Binding } from '../scene/binding.ts';
import { bindingOf } from '../scene/binding-fields.ts';
import { descOf } from '../scene/channel-desc.ts';
import { memoryLayout } from '../scene/memory-layout.ts';
import { writtenFetch } from '../scene/reading.ts';
import { referenceTypeFor, resourceShape } from '../scene/resource-shape.ts';
import type { Scene } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { FetchFacts, SetupFacts } from './facts.ts';

/** 90 for `sm_90`. */
export function archNumber(arch: string): number {
  return Number(arch.slice('sm_'.length));
}

/** How the copy of a reference that is fetched relates to the one that is bound. */
export function fetchedCopy({
  module,
  definedIn,
  boundIn,
  fetchedIn,
}: Binding): FetchFacts['copy'] {
  if (module === 'hostCopy') return 'module';
  if (boundIn === fetchedIn) return 'same';
  return definedIn === 'header' ? 'header' : 'extern';
}

function memoryFacts(texture: TextureSpec, binding: Binding): Partial<SetupFacts> {
  const { storage, pointer, returnedOffset } = binding;
  if (storage !== 'linear' && storage !== 'pitch2D') return { size: texture.size };
  const { width, height, sizeInBytes, pitch, ...data } = memoryLayout(texture);
  const told =
    storage === 'linear' ? { size: [width], sizeInBytes } : { size: [width, height], pitch };
  return { ...data, ...told, pointer, returnedOffset };
}

export function factsOf(scene: Scene, texture: TextureSpec): SetupFacts {
  const binding = bindingOf(texture);
  const { storage, zeroed, bound, life, compiler, rdc, helper, lookup, component } = binding;
  const { cuda, arch, builtFor } = scene.platform;
  const { id: _, ...modes } = actingSampler(scene, texture);
  const { levels } = resourceShape(texture);
  const { fetch, returns } = writtenFetch(scene, texture);
  const common = {
    name: texture.name,
    cuda: Number(cuda),
    arch: archNumber(arch),
    builtFor: archNumber(builtFor ?? arch),
    storage,
    channelDesc: binding.channelDesc ?? descOf(texture),
    declared: descOf(texture),
    dataIsDeclared: true,
    levels,
    maxMipmapLevelClamp: binding.maxMipmapLevelClamp ?? levels - 1,
    bound,
    life,
    ...memoryFacts(texture, binding),
    ...modes,
  };
  // The views show coordinates outside the texture.
  const site = { fetch, component, leavesRange: true };
  if (binding.api === 'object') {
    const late = lateModes(scene, texture);
    return { ...common, api: 'object', zeroed, lateModes: late, fetches: [{ ...site, returns }] };
  }
  return {
    ...common,
    api: 'reference',
    referenceType: binding.referenceType ?? referenceTypeFor(fetch),
    compiler,
    rdc,
    helper,
    lookup,
    fetches: [{ ...site, copy: fetchedCopy(binding), file: `${binding.fetchedIn}.cu` }],
  };
}
