import type { Drawn } from '../../draw/drawn.ts';
import { tileOverlay } from '../../draw/overlay.ts';
import { type Picture, pictureCoordinates } from '../../draw/picture.ts';
import { labelledWindow, type TexelValues } from '../../draw/texel-marks.ts';
import type { Theme } from '../../draw/theme.ts';
import { CAPTION_HEIGHT, isBlocked, planTiles, type Tile } from '../../draw/tiles.ts';
import type { Coordinates } from '../../sampler/fetches.ts';
import type { Scene } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { PENDING, type Summaries, sourceOf } from '../texels/summaries.ts';
import { recipeOf, texelSource, texels, textureRef } from '../texels/texels.ts';
import type { Size } from '../widgets/use-size.ts';
import { MOST_SAMPLES, type ShownTile } from './shown-tile.ts';
import { slicesAhead } from './slices-ahead.ts';

/** Null while the worker is still making some texture's texels. */
export function tilesOf(scene: Scene, size: Size, summaries: Summaries): Tile[] | null {
  const tiles = planTiles(scene, { x: 0, y: 0, ...size }, (of, texture) =>
    sourceOf(of, texture, summaries),
  );
  return tiles.some(({ content }) => content === PENDING) ? null : tiles;
}

/** Equal for tiles that look the same, but for the probe's marks. */
export function tilesKey(tiles: readonly Tile[] | null): string {
  return JSON.stringify(
    tiles?.map(({ texture, ...tile }) => [
      tile,
      texture.id,
      recipeKey(texture),
      texture.view.range,
    ]) ?? null,
  );
}

function coordinatesOf(picture: Picture, step: number): Coordinates {
  const finest = Math.ceil(Math.sqrt((picture.rect.width * picture.rect.height) / MOST_SAMPLES));
  return pictureCoordinates(picture, step * finest);
}

async function labelsOf(texture: TextureSpec, picture: Picture): Promise<TexelValues | null> {
  const area = labelledWindow(picture, texture);
  return area && { area, values: await texels.readWindow(recipeOf(texture), area) };
}

const ahead = slicesAhead<[Drawn, TexelValues | null]>();

export function shownTile(tile: Tile, style: { theme: Theme; grid: boolean }): ShownTile<Tile> {
  const { texture, content, cell } = tile;
  const top = tile.caption === null ? 0 : CAPTION_HEIGHT;
  const area = { ...cell, y: cell.y + top, height: cell.height - top };
  if (isBlocked(content)) {
    const overlay = async () => tileOverlay(tile, { ...style, samples: null, texels: null });
    return { data: tile, area, cpu: async () => content, gpu: async () => content, overlay };
  }
  const { rect, paint, reading, viewport } = content;
  const ref = textureRef(texture, reading);
  let labels: TexelValues | null | undefined;
  return {
    data: tile,
    area,
    async cpu({ step, isRefining }, model) {
      const draw = (slice: number): Promise<[Drawn, TexelValues | null]> => {
        const picture = { ...content, slice };
        const drawn = texels.draw(ref, coordinatesOf(picture, step), model, paint);
        return Promise.all([drawn, labelsOf(texture, picture)]);
      };
      const series = (): string =>
        JSON.stringify([{ ...content, slice: 0 }, recipeKey(texture), step, model]);
      const hasSlices = viewport.through !== null && !content.sheet;
      const [drawn, found] = await (hasSlices && !isRefining
        ? ahead(series(), content.slice, draw)
        : draw(content.slice));
      labels = found;
      return { rect, paint, ...drawn };
    },
    async gpu({ step }, mode) {
      const { setup, call } = reading;
      const coordinates = coordinatesOf(content, step);
      return { rect, paint, content: { setup, call, texels: texelSource(ref), coordinates, mode } };
    },
    async overlay(samples) {
      labels ??= await labelsOf(texture, content);
      return tileOverlay(tile, { ...style, samples, texels: labels });
    },
  };
}
