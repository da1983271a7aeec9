import * as z from 'zod/mini';
import {
  CHANNEL_COUNTS,
  formatName,
  TEXEL_TYPES,
  type TexelFormat,
  TYPE_INFO,
} from '../sampler/formats.ts';
import { whole } from './fields.ts';

const bits = whole(0, 64);

/** A `cudaChannelFormatDesc`, valid or not. A zeroed one is signed, with no bits. */
export const channelDescSchema = z.object({
  bits: z.tuple([bits, bits, bits, bits]),
  kind: z.enum(['signed', 'unsigned', 'float']),
});

export type ChannelDesc = z.output<typeof channelDescSchema>;

export function descOf({
  type,
  channels,
}: Pick<TexelFormat, 'type'> & { channels: number }): ChannelDesc {
  const { bytes, kind } = TYPE_INFO[type];
  const [x, y, z, w] = [0, 1, 2, 3].map((channel) => (channel < channels ? 8 * bytes : 0));
  return { bits: [x, y, z, w], kind };
}

export function isSameDesc(a: ChannelDesc, b: ChannelDesc): boolean {
  return a.kind === b.kind && a.bits.every((length, channel) => length === b.bits[channel]);
}

export const TEXEL_FORMATS: readonly TexelFormat[] = TEXEL_TYPES.flatMap((type) =>
  CHANNEL_COUNTS.map((channels) => ({ type, channels })),
);

/** Undefined for a descriptor that CUDA refuses. */
export function formatOf(desc: ChannelDesc): TexelFormat | undefined {
  const { kind, bits } = desc;
  const type = TEXEL_TYPES.find(
    (t) => TYPE_INFO[t].kind === kind && 8 * TYPE_INFO[t].bytes === bits[0],
  );
  const channels = CHANNEL_COUNTS.find((count) => count === bits.filter(Boolean).length);
  const format = type && channels && { type, channels };
  return format && isSameDesc(descOf(format), desc) ? format : undefined;
}

/** `uchar4`, or the fields of a descriptor that no type has. */
export function descName(desc: ChannelDesc): string {
  const format = formatOf(desc);
  return format ? formatName(format) : `{${desc.bits.join(', ')}, ${desc.kind}}`;
}
