import { transfer } from 'comlink';
import { paintSlices as paint, type Slices } from '../../draw/volume/cells.ts';
import { bytesOf, type TexelBlock } from '../../sampler/texel-block.ts';
import { describeBlock, readStoredBlock } from '../../scene/block-source.ts';
import { type Box, crop as cropBlock } from '../../scene/crop.ts';
import type { BlockSource } from '../../scene/data-source.ts';
import { inlineBlock } from '../../scene/inline-block.ts';
import { overwrite as overwriteBlock, type Patch } from '../../scene/overwrite.ts';
import type { ProbeList } from '../../scene/probe-list.ts';
import type { TexelRecipe } from '../../scene/texture-spec.ts';
import { compareList as compare } from '../probe-list/compare.ts';
import { releaseBlock, saveBlock } from './block-store.ts';
import { blockOf, offerBytes, storedBlock, type TextureRef, textureOf } from './texel-cache.ts';

// The worker's tasks that the first screen doesn't need.

export interface Stored {
  source: BlockSource;
  /** False if the block won't outlast the page. */
  isSaved: boolean;
}

export async function store(block: TexelBlock, label: string): Promise<Stored> {
  const source = await describeBlock(block, label);
  if (source.inline !== null) return { source, isSaved: true };
  const isSaved = await saveBlock(source.hash, bytesOf(block.data));
  offerBytes(source.hash, bytesOf(block.data));
  return { source, isSaved };
}

/** Keeps a block of a scene file. */
export async function adopt(source: BlockSource, bytes: Blob): Promise<Stored> {
  const { data } = await readStoredBlock(source, bytes);
  const isSaved = await saveBlock(source.hash, bytesOf(data));
  releaseBlock(source.hash, data);
  return { source, isSaved };
}

export async function overwrite(recipe: TexelRecipe, patch: Patch, label: string): Promise<Stored> {
  return store(overwriteBlock(await blockOf(recipe), patch), label);
}

export async function crop(recipe: TexelRecipe, box: Box, label: string): Promise<BlockSource> {
  return describeBlock(cropBlock(await blockOf(recipe), box), label);
}

export async function compareList(
  ref: TextureRef,
  list: ProbeList,
): Promise<ReturnType<typeof compare>> {
  const table = (await storedBlock(list.table)) ?? inlineBlock(list.table);
  return compare(await textureOf(ref), ref.reading, list, table);
}

export async function paintSlices(
  ref: TextureRef,
  slices: Slices,
): Promise<ReturnType<typeof paint>> {
  const pixels = paint(await textureOf(ref), ref.reading, slices);
  return transfer(pixels, [pixels.buffer]);
}
