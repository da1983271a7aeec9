import { type TexelFormat, TYPE_INFO } from '../sampler/formats.ts';
import { formatOf } from '../scene/channel-desc.ts';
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
