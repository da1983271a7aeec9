import { expose, transfer } from 'comlink';
import { channelRanges } from '../../draw/display-range.ts';
import { thumbnail } from '../../draw/thumbnail.ts';
import { paintSlices, type Slices } from '../../draw/volume/cells.ts';
import { explainFetch } from '../../sampler/explain.ts';
import type { Coordinates, Model } from '../../sampler/fetches.ts';
import { fetchGrid } from '../../sampler/grid.ts';
import { bytesOf, type TexelBlock } from '../../sampler/texel-block.ts';
import { describeBlock, readStoredBlock } from '../../scene/block-source.ts';
import { type Box, crop } from '../../scene/crop.ts';
import type { BlockSource } from '../../scene/data-source.ts';
import { inlineBlock } from '../../scene/inline-block.ts';
import { overwrite, type Patch } from '../../scene/overwrite.ts';
import type { ProbeList } from '../../scene/probe-list.ts';
import { readWindow, type TexelWindow } from '../../scene/texel-window.ts';
import type { TexelRecipe } from '../../scene/texture-spec.ts';
import { exportApi } from '../export/export-api.ts';
import { kernelApi } from '../kernel/kernel-api.ts';
import { compareList } from '../probe-list/compare.ts';
import { dropBlocksExcept, loadBlock, saveBlock } from './block-store.ts';
import {
  blockOf,
  keepOnly,
  offerBytes,
  storedBlock,
  type TextureRef,
  textureOf,
} from './texel-cache.ts';

const api = {
  ...kernelApi,
  ...exportApi,
  keepOnly,
  dropBlocksExcept,

  /** Keeps a block of a scene file. False if it won't outlast the page. */
  async adopt(source: BlockSource, bytes: Blob) {
    const { data } = await readStoredBlock(source, bytes);
    return saveBlock(source.hash, bytesOf(data));
  },

  async crop(recipe: TexelRecipe, box: Box, label: string) {
    return describeBlock(crop(await blockOf(recipe), box), label);
  },

  async loadBlock(hash: string) {
    const bytes = await loadBlock(hash);
    // A block that is held only in memory must stay here, so the bytes go out as a Blob.
    return bytes && new Blob([bytes]);
  },

  async store(block: TexelBlock, label: string) {
    const source = await describeBlock(block, label);
    if (source.inline !== null) return { source, isSaved: true };
    offerBytes(source.hash, bytesOf(block.data));
    return { source, isSaved: await saveBlock(source.hash, bytesOf(block.data)) };
  },

  async overwrite(recipe: TexelRecipe, patch: Patch, label: string) {
    return api.store(overwrite(await blockOf(recipe), patch), label);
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

  async compareList(ref: TextureRef, list: ProbeList) {
    const table = (await storedBlock(list.table)) ?? inlineBlock(list.table);
    return compareList(await textureOf(ref), ref.reading, list, table);
  },

  async paintSlices(ref: TextureRef, slices: Slices) {
    const pixels = paintSlices(await textureOf(ref), ref.reading, slices);
    return transfer(pixels, [pixels.buffer]);
  },

  async explain(ref: TextureRef, args: readonly number[]) {
    return explainFetch(await textureOf(ref), ref.reading.call, args);
  },
};

export type TexelWorker = typeof api;

expose(api);
