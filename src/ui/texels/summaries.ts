import { create } from 'zustand';
import type { Range } from '../../draw/display-range.ts';
import { type Blocked, isBlocked, type Source } from '../../draw/tiles.ts';
import { outcomeOf } from '../../rules/outcome.ts';
import { outcomeMessage } from '../../rules/shown-outcome.ts';
import type { Scene } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TexelRecipe, TextureSpec } from '../../scene/texture-spec.ts';
import { recipeOf, texels } from './texels.ts';

export type Summary = { ranges: Range[]; thumbnail: Uint8ClampedArray<ArrayBuffer> } | Blocked;
export type Summaries = ReadonlyMap<string, Summary>;

/** What the worker found in each texture's texels, by recipe key. */
export const useSummaries = create<Summaries>(() => new Map());

/** The source that each summary was asked for: missing texels are sought again when it is reloaded. */
const asked = new Map<string, TexelRecipe['source']>();

function update(change: (summaries: Map<string, Summary>) => void): void {
  const summaries = new Map(useSummaries.getState());
  change(summaries);
  useSummaries.setState(summaries, true);
}

async function summarize(key: string, recipe: TexelRecipe): Promise<void> {
  asked.set(key, recipe.source);
  const summary = await texels
    .summarize(recipeOf(recipe))
    .catch((error: Error): Blocked => ({ headline: 'No texels', detail: error.message }));
  if (asked.has(key)) update((summaries) => summaries.set(key, summary));
}

/** Has the worker hold these textures' texels, first things first, and let go of all others. */
export function holdTexels(textures: readonly TexelRecipe[]): void {
  const wanted = new Map(textures.map((texture) => [recipeKey(texture), texture]));
  const unwanted = [...asked.keys()].filter((key) => !wanted.has(key));
  if (unwanted.length > 0) {
    void texels.keepOnly([...wanted.keys()]);
    update((summaries) => {
      for (const key of unwanted) {
        asked.delete(key);
        summaries.delete(key);
      }
    });
  }
  for (const [key, texture] of wanted) {
    const summary = useSummaries.getState().get(key);
    const isReloaded = summary && isBlocked(summary) && asked.get(key) !== texture.source;
    if (!asked.has(key) || isReloaded) void summarize(key, texture);
  }
}

export function useSummary(texture: TexelRecipe): Summary | undefined {
  const key = recipeKey(texture);
  return useSummaries((summaries) => summaries.get(key));
}

export const PENDING: Blocked = { headline: 'Preparing texels…', detail: '' };

/** What the views draw for a texture; `PENDING` until the worker has its texels. */
export function sourceOf(scene: Scene, texture: TextureSpec, summaries: Summaries): Source {
  const outcome = outcomeOf(scene, texture);
  if (outcome.kind !== 'reads') return outcomeMessage(outcome);
  const summary = summaries.get(recipeKey(texture)) ?? PENDING;
  return isBlocked(summary) ? summary : { reading: outcome.reading, ranges: summary.ranges };
}
