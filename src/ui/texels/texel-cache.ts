import type { Texture } from '../../sampler/descriptor.ts';
import type { TexelBlock } from '../../sampler/texel-block.ts';
import { boundTexels, layoutKey } from '../../scene/bound-texels.ts';
import type { BlockSource } from '../../scene/data-source.ts';
import { blockFromBytes } from '../../scene/inline-block.ts';
import type { Reading } from '../../scene/reading.ts';
import { makeTexels, recipeKey } from '../../scene/texels.ts';
import type { TexelRecipe, TextureSpec } from '../../scene/texture-spec.ts';
import { loadBlock, releaseBlock } from './block-store.ts';

// The worker's side: the page's one copy of each texture's texels.

/** Names the texture that a reading fetches from. */
export interface TextureRef {
  recipe: TexelRecipe;
  reading: Reading;
}

type Block = TexelBlock & Pick<TextureSpec, 'channels'>;

interface Held {
  block: Promise<Block>;
  /** By layout, newest last. */
  rearranged: Map<string, Texture['data']>;
}

/** Enough for a kernel that reads one texture in several wrong ways. */
const LAYOUTS_KEPT = 3;
const LARGE = 2 ** 24;

const held = new Map<string, Held>();
let justLoaded: { hash: string; bytes: Uint8Array<ArrayBuffer> } | null = null;

/** Spares the read back from disk of a block that the scene is about to use. */
export function offerBytes(hash: string, bytes: Uint8Array<ArrayBuffer>): void {
  const isHeld = [...held.keys()].some((key) => key.includes(hash));
  if (isHeld) releaseBlock(hash, bytes);
  else justLoaded = { hash, bytes };
}

/** Undefined for a block that is inline, or that isn't stored here. */
export async function storedBlock(source: BlockSource): Promise<TexelBlock | undefined> {
  if (source.inline !== null) return undefined;
  const offered = justLoaded?.hash === source.hash ? justLoaded.bytes : undefined;
  if (offered) justLoaded = null;
  const bytes = offered ?? (await loadBlock(source.hash));
  return bytes && blockFromBytes(source, bytes);
}

async function make(recipe: TexelRecipe): Promise<Block> {
  const { source, type, channels, size } = recipe;
  if (source.kind !== 'block') return { type, channels, size, data: makeTexels(recipe) };
  const stored = await storedBlock(source);
  const data = makeTexels(recipe, stored);
  if (stored && data !== stored.data) releaseBlock(source.hash, stored.data);
  return { type, channels, size, data };
}

function hold(recipe: TexelRecipe): Held {
  const key = recipeKey(recipe);
  let entry = held.get(key);
  if (!entry) {
    entry = { block: make(recipe), rearranged: new Map() };
    held.set(key, entry);
    entry.block.catch(() => held.delete(key));
  }
  return entry;
}

export const blockOf = (recipe: TexelRecipe): Promise<Block> => hold(recipe).block;

export async function textureOf({ recipe, reading }: TextureRef): Promise<Texture> {
  const { block, rearranged } = hold(recipe);
  const own = (await block).data;
  const layout = layoutKey(reading);
  if (!layout) return { ...reading.setup, data: own };
  const data = rearranged.get(layout) ?? boundTexels(reading, own);
  rearranged.delete(layout);
  rearranged.set(layout, data);
  for (const old of [...rearranged.keys()].slice(0, -LAYOUTS_KEPT)) rearranged.delete(old);
  return { ...reading.setup, data };
}

export function keepOnly(keys: readonly string[]): void {
  const kept = new Set(keys);
  for (const [key, { block }] of held) {
    if (kept.has(key)) continue;
    held.delete(key);
    block
      .then(({ data }) => (data.byteLength > LARGE ? promptCollection() : null))
      .catch(() => undefined);
  }
}

/**
 * A task may still be reading dropped texels, so they are left to the collector. An idle worker
 * runs that only when much is allocated, and memory that is never touched costs nothing.
 */
async function promptCollection(): Promise<ArrayBuffer> {
  await new Promise((resolve) => setTimeout(resolve, 500));
  return new ArrayBuffer(2 ** 29);
}
