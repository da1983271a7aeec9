import type { TexelBlock } from '../sampler/texel-block.ts';
import type { BlockSource } from './data-source.ts';
import { bytesOf, packInline } from './inline-block.ts';

/** Describes a block for a scene. If `inline` is null, the caller keeps the bytes under `hash`. */
export async function describeBlock(block: TexelBlock, label: string): Promise<BlockSource> {
  return {
    kind: 'block',
    label: label.slice(0, 300),
    type: block.type,
    channels: block.channels,
    size: [...block.size],
    hash: await hashOf(bytesOf(block.data)),
    inline: packInline(block),
    conversion: 'keep',
    scaling: null,
    spacing: null,
  };
}

/** Web Crypto copies what it hashes, so large blocks go through it in pieces. */
const PIECE = 2 ** 22;

export async function hashOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digests = new Uint8Array(32 * Math.ceil(bytes.length / PIECE));
  for (let piece = 0; piece * PIECE < bytes.length; piece++) {
    const part = bytes.subarray(piece * PIECE, (piece + 1) * PIECE);
    digests.set(new Uint8Array(await crypto.subtle.digest('SHA-256', part)), 32 * piece);
  }
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', digests), 0, 12);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
