import { tileOverlay } from '../../draw/overlay.ts';
import { type Picture, pictureCoordinates } from '../../draw/picture.ts';
import { labelledWindow, type TexelValues } from '../../draw/texel-marks.ts';
import type { Theme } from '../../draw/theme.ts';
import { CAPTION_HEIGHT, isBlocked, planTiles, type Tile } from '../../draw/tiles.ts';
import type { Coordinates } from '../../sampler/fetches.ts';
import type { Scene } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import { PENDING, type Summaries, sourceOf } from '../texels/summaries.ts';
import { recipeOf, texelSource, texels, textureRef } from '../texels/texels.ts';
import type { Size } from '../widgets/use-size.ts';
import { MOST_SAMPLES, type ShownTile } from './shown-tile.ts';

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

function coordinatesOnce(picture: Picture): (step: number) => Coordinates {
  const finest = Math.ceil(Math.sqrt((picture.rect.width * picture.rect.height) / MOST_SAMPLES));
  const made = new Map<number, Coordinates>();
  return (step) => {
    const coordinates = made.get(step) ?? pictureCoordinates(picture, step * finest);
    made.set(step, coordinates);
    return coordinates;
  };
}

export function shownTile(tile: Tile, style: { theme: Theme; grid: boolean }): ShownTile<Tile> {
  const { texture, content, cell } = tile;
  const top = tile.caption === null ? 0 : CAPTION_HEIGHT;
  const area = { ...cell, y: cell.y + top, height: cell.height - top };
  if (isBlocked(content)) {
    const overlay = async () => tileOverlay(tile, { ...style, samples: null, texels: null });
    return { data: tile, area, cpu: async () => content, gpu: async () => content, overlay };
  }
  const { rect, paint, reading } = content;
  const ref = textureRef(texture, reading);
  const coordinatesAt = coordinatesOnce(content);
  const labelled = labelledWindow(content, texture);
  let labels: Promise<TexelValues | null> | undefined;
  const readLabels = async (): Promise<TexelValues | null> =>
    labelled && { area: labelled, values: await texels.readWindow(recipeOf(texture), labelled) };
  const labelsOnce = (): Promise<TexelValues | null> => (labels ??= readLabels());
  return {
    data: tile,
    area,
    async cpu({ step }, model) {
      // The overlay needs the labels, so they are asked for in the same round trip.
      const [drawn] = await Promise.all([
        texels.draw(ref, coordinatesAt(step), model, paint),
        labelsOnce(),
      ]);
      return { rect, paint, ...drawn };
    },
    async gpu({ step }, mode) {
      const { setup, call } = reading;
      const job = { setup, call, texels: texelSource(ref), coordinates: coordinatesAt(step), mode };
      return { rect, paint, content: job };
    },
    async overlay(samples) {
      return tileOverlay(tile, { ...style, samples, texels: await labelsOnce() });
    },
  };
}
