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

/** What the back ends and the overlay need of a picture. Each part is made once. */
interface Inputs {
  coordinatesAt(step: number): Coordinates;
  labels(): Promise<TexelValues | null>;
}

function inputsOf(texture: TextureSpec, picture: Picture): Inputs {
  const finest = Math.ceil(Math.sqrt((picture.rect.width * picture.rect.height) / MOST_SAMPLES));
  const made = new Map<number, Coordinates>();
  let labels: Promise<TexelValues | null> | undefined;
  async function readLabels(): Promise<TexelValues | null> {
    const area = labelledWindow(picture, texture);
    return area && { area, values: await texels.readWindow(recipeOf(texture), area) };
  }
  return {
    coordinatesAt(step) {
      const coordinates = made.get(step) ?? pictureCoordinates(picture, step * finest);
      made.set(step, coordinates);
      return coordinates;
    },
    labels: () => (labels ??= readLabels()),
  };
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
  const own = inputsOf(texture, content);
  /** These may have come with a slice that was drawn ahead. */
  let labels: TexelValues | null | undefined;
  return {
    data: tile,
    area,
    async cpu({ step, isRefining }, model) {
      const draw = (slice: number): Promise<[Drawn, TexelValues | null]> => {
        const inputs = slice === content.slice ? own : inputsOf(texture, { ...content, slice });
        const drawn = texels.draw(ref, inputs.coordinatesAt(step), model, paint);
        return Promise.all([drawn, inputs.labels()]);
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
      const coordinates = own.coordinatesAt(step);
      return { rect, paint, content: { setup, call, texels: texelSource(ref), coordinates, mode } };
    },
    async overlay(samples) {
      labels ??= await own.labels();
      return tileOverlay(tile, { ...style, samples, texels: labels });
    },
  };
}
