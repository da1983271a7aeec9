import { type FetchName, naturalFetch } from '../sampler/fetches.ts';
import { type TexelFormat, TYPE_INFO } from '../sampler/formats.ts';
import { fetchSuits } from '../sampler/plan.ts';
import { storagesFor } from '../scene/binding-fields.ts';
import { descOf, formatOf, isSameDesc } from '../scene/channel-desc.ts';
import type { SetupFacts } from './facts.ts';

/** The format that the texture unit reads, if it is known and valid. */
export function texelFormat({ api, channelDesc, declared }: SetupFacts): TexelFormat | undefined {
  const desc = channelDesc ?? (api === 'reference' ? declared : undefined);
  return desc && formatOf(desc);
}

export function isInteger({ type }: TexelFormat): boolean {
  return TYPE_INFO[type].kind !== 'float';
}

export function readsElements({ readMode }: SetupFacts): boolean {
  return readMode === null || readMode === 'elementType';
}

export function isUnnormalized({ normalizedCoords }: SetupFacts): boolean {
  return normalizedCoords === null || normalizedCoords === false;
}

/** How many axes the address modes act on: 1 if unknown, since every texture has x. */
export function addressedAxes({ size, storage, fetches }: SetupFacts): number {
  const fetched = Math.max(1, ...fetches.map(({ fetch }) => Number(fetch[3])));
  if (!size) return fetched;
  const stored = size.length - (storage === 'layered' ? 1 : 0);
  return fetches.length ? Math.min(stored, fetched) : stored;
}

export const ADDRESS_TOPICS = ['addressMode[0]', 'addressMode[1]', 'addressMode[2]'] as const;

/** A reference that is declared as `float` binds to halves too: there is no `texture<half>`. */
export function widensHalves({ api, declared, channelDesc }: SetupFacts): boolean {
  const format = channelDesc && formatOf(channelDesc);
  if (api !== 'reference' || !declared || format?.type !== 'float16') return false;
  return isSameDesc(declared, descOf({ ...format, type: 'float32' }));
}

export function descriptorsDiffer(facts: SetupFacts): boolean {
  const { declared, channelDesc, dataIsDeclared } = facts;
  if (!declared || !channelDesc || !formatOf(channelDesc)) return false;
  return !isSameDesc(declared, channelDesc) && (dataIsDeclared === true || !widensHalves(facts));
}

/** Whether a fetch is known to give only zeros on this storage, however many axes it may have. */
export function missesStorage({ storage, size }: SetupFacts, fetch: FetchName): boolean {
  if (!storage) return false;
  const counts = [1, 2, 3].filter((axes) => storagesFor(axes).includes(storage));
  return (size && counts.length > 1 ? [size.length] : counts).every((axes) => {
    const shape = {
      resource: storage,
      size: Array(axes - (storage === 'layered' ? 1 : 0)).fill(1),
    };
    return !fetchSuits(shape, fetch);
  });
}

/** "a 3D array", "linear memory". */
export function storageName({ storage, size }: SetupFacts): string {
  if (storage === 'linear') return 'linear memory';
  if (storage === 'pitch2D') return 'pitch2D memory';
  const axes = size && `${size.length - (storage === 'layered' ? 1 : 0)}D`;
  return ['a', axes, storage !== 'array' && storage, 'array'].filter(Boolean).join(' ');
}

/** The fetch that is made for the storage, as far as that is known. */
export function suitedFetch({ storage = 'array', size }: SetupFacts): FetchName {
  const axes = size ? size.length - (storage === 'layered' ? 1 : 0) : 2;
  return naturalFetch({ resource: storage, size: Array(axes).fill(1) });
}

export function leavesRange({ fetches }: SetupFacts): boolean {
  return fetches.some((site) => site.leavesRange);
}
