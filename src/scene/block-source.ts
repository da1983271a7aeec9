import { xxhash128 } from 'hash-wasm';
import { bytesOf, type TexelBlock } from '../sampler/texel-block.ts';
import type { BlockSource } from './data-source.ts';
import { blockFromBytes, damagedTexels, packInline } from './inline-block.ts';

/** Describes a block for a scene. If `inline` is null, the caller keeps the bytes under `hash`. */
export async function describeBlock(block: TexelBlock, label: string): Promise<BlockSource> {
  return {
    kind: 'block',
    label: label.slice(0, 300),
    type: block.type,
    channels: block.channels,
    size: [...block.size],
    hash: await xxhash128(bytesOf(block.data)),
    inline: packInline(block),
    conversion: 'keep',
    scaling: null,
    spacing: null,
  };
}

/** A block from a scene file, once its bytes are seen to be the ones that the scene names. */
export async function readStoredBlock(source: BlockSource, stored: Blob): Promise<TexelBlock> {
  const bytes = new Uint8Array(await stored.arrayBuffer());
  if ((await xxhash128(bytes)) !== source.hash) throw damagedTexels(source.label);
  return blockFromBytes(source, bytes);
}
