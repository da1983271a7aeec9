import { transfer, wrap } from 'comlink';
import type { TexelSource } from '../../gpu/job.ts';
import type { TexelBlock } from '../../sampler/texel-block.ts';
import { layoutKey } from '../../scene/bound-texels.ts';
import type { BlockSource } from '../../scene/data-source.ts';
import type { Reading } from '../../scene/reading.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TexelRecipe } from '../../scene/texture-spec.ts';
import { reportProblem } from '../state/notices.ts';
import type { Stored } from './block-tasks.ts';
import { startWorker } from './start-worker.ts';
import type { TextureRef } from './texel-cache.ts';
import type { TexelWorker } from './texel-worker.ts';
import workerUrl from './texel-worker.ts?worker&url';

/** The worker that owns the texels and runs the CPU reference. */
export const texels = wrap<TexelWorker>(startWorker(workerUrl));

export function recipeOf({ type, channels, size, source, edits }: TexelRecipe): TexelRecipe {
  return { type, channels, size, source, edits };
}

export function textureRef(texture: TexelRecipe, reading: Reading): TextureRef {
  return { recipe: recipeOf(texture), reading };
}

/** How the GPU gets its copy. */
export function texelSource(ref: TextureRef): TexelSource {
  return {
    key: recipeKey(ref.recipe) + layoutKey(ref.reading),
    read: (byteOffset, byteLength) => texels.readBytes(ref, byteOffset, byteLength),
  };
}

/** Says so if the browser refused to keep the block. */
export function savedSource({ source, isSaved }: Stored): BlockSource {
  if (!isSaved) {
    reportProblem(
      `This browser's storage is full or blocked, so "${source.label}" won't survive a reload. Save a scene file to keep it.`,
    );
  }
  return source;
}

/** Hands a block over, and gives the source by which a scene names it. */
export async function storeBlock(block: TexelBlock, label: string): Promise<BlockSource> {
  return savedSource(
    await texels.store(transfer(block, [block.data.buffer as ArrayBuffer]), label),
  );
}
