import { expose, transfer } from 'comlink';
import { channelRanges } from '../../draw/display-range.ts';
import { type Drawn, drawSamples } from '../../draw/drawn.ts';
import type { Paint } from '../../draw/paint.ts';
import { thumbnail } from '../../draw/thumbnail.ts';
import { explainFetch } from '../../sampler/explain.ts';
import type { Coordinates, Model } from '../../sampler/fetches.ts';
import { fetchGrid } from '../../sampler/grid.ts';
import { bytesOf } from '../../sampler/texel-block.ts';
import { readWindow, type TexelWindow } from '../../scene/texel-window.ts';
import type { TexelRecipe } from '../../scene/texture-spec.ts';
import { exportApi } from '../export/export-api.ts';
import { kernelApi } from '../kernel/kernel-api.ts';
import { dropBlocksExcept, loadBlock } from './block-store.ts';
import { blockOf, keepOnly, type TextureRef, textureOf } from './texel-cache.ts';

type Tasks = typeof import('./block-tasks.ts');

function onUse<Name extends keyof Tasks>(name: Name): Tasks[Name] {
  const run = async (...args: unknown[]) =>
    Reflect.apply((await import('./block-tasks.ts'))[name], undefined, args);
  return run as Tasks[Name];
}

const api = {
  ...kernelApi,
  ...exportApi,
  keepOnly,
  dropBlocksExcept,
  store: onUse('store'),
  adopt: onUse('adopt'),
  overwrite: onUse('overwrite'),
  crop: onUse('crop'),
  compareList: onUse('compareList'),
  paintSlices: onUse('paintSlices'),

  async loadBlock(hash: string) {
    const bytes = await loadBlock(hash);
    // A block that is held only in memory must stay here, so the bytes go out as a Blob.
    return bytes && new Blob([bytes]);
  },

  async summarize(recipe: TexelRecipe) {
    const block = await blockOf(recipe);
    const ranges = channelRanges(block);
    return { ranges, thumbnail: thumbnail(block, ranges) };
  },

  async readWindow(recipe: TexelRecipe, area: TexelWindow) {
    return readWindow(await blockOf(recipe), area);
  },

  async readBytes(ref: TextureRef, byteOffset: number, byteLength: number) {
    const { buffer } = bytesOf((await textureOf(ref)).data).slice(
      byteOffset,
      byteOffset + byteLength,
    );
    return transfer(buffer, [buffer]);
  },

  async fetch(ref: TextureRef, coordinates: Coordinates, model: Model) {
    const words = fetchGrid(await textureOf(ref), ref.reading.call, coordinates, { model });
    return transfer(words, [words.buffer as ArrayBuffer]);
  },

  async draw(
    ref: TextureRef,
    coordinates: Coordinates,
    model: Model,
    paint: Paint,
  ): Promise<Drawn> {
    const texture = await textureOf(ref);
    const { width, height } = coordinates;
    const drawn = drawSamples(paint, () => {
      const words = fetchGrid(texture, ref.reading.call, coordinates, { model });
      return { width, height, words };
    });
    return transfer(drawn, [drawn.content.words.buffer as ArrayBuffer, drawn.pixels.buffer]);
  },

  async explain(ref: TextureRef, args: readonly number[]) {
    return explainFetch(await textureOf(ref), ref.reading.call, args);
  },
};

export type TexelWorker = typeof api;

expose(api);
