import { blockedShapes, tileOverlay } from '../../draw/overlay.ts';
import { paintSamples } from '../../draw/paint.ts';
import type { Picture } from '../../draw/picture.ts';
import { probeMarks } from '../../draw/probe-marks.ts';
import type { Probe } from '../../draw/probes.ts';
import { contains, type Rect, type Shape } from '../../draw/shapes.ts';
import { labelledWindow } from '../../draw/texel-marks.ts';
import { CAPTION_HEIGHT, isBlocked, planTiles, type Tile } from '../../draw/tiles.ts';
import { pointOf } from '../../draw/viewport.ts';
import { probeOf } from '../../scene/positions.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import { readWindow } from '../../scene/texel-window.ts';
import { HOME_CAMERA } from '../../scene/view-spec.ts';
import type { Sampling } from '../sampling.ts';
import { type Bitmap, type Box, box, THEME } from './layout.ts';
import { hasNaN } from './legend.ts';

/** At the closest of these, a margin of half a texel still shows the address modes. */
const CLOSER_ZOOMS = [1.2, 1.4, 1.6, 1.76];

function showsValues([{ texture, content }]: readonly Tile[]): boolean {
  if (isBlocked(content) || !labelledWindow(content, texture)) return false;
  const { viewport } = content;
  const probes = [probeOf(texture), ...texture.view.pins];
  return probes.every((position) => contains(viewport.rect, pointOf(viewport, position)));
}

/** The page's own tiles; but an unmoved camera comes closer, if the texels' values then fit. */
export function figureTiles(scene: Scene, area: Rect, { sourceOf }: Sampling): Tile[] {
  const tiles = planTiles(scene, area, sourceOf);
  const selected = selectedTexture(scene);
  const isHome = JSON.stringify(selected?.view.camera) === JSON.stringify(HOME_CAMERA);
  if (!isHome || tiles.length > 1 || showsValues(tiles)) return tiles;
  const closer = CLOSER_ZOOMS.map((zoom) => {
    const textures = scene.textures.map((texture) => ({
      ...texture,
      view: { ...texture.view, camera: { ...HOME_CAMERA, zoom } },
    }));
    return planTiles({ ...scene, textures }, area, sourceOf);
  });
  return closer.find(showsValues) ?? tiles;
}

interface Drawn {
  bitmap?: Bitmap;
  shapes: Shape[];
  hasNaN?: boolean;
}

function drawPicture(
  tile: Tile,
  picture: Picture,
  { spot }: Probe,
  grid: boolean,
  sampling: Sampling,
): Drawn {
  const { texture, modes, isCurrent } = tile;
  const samples = sampling.sample(texture, picture);
  const area = labelledWindow(picture, texture);
  const texels = area && { area, values: readWindow(sampling.blockOf(texture), area) };
  const { explanation } = sampling.work(texture, picture.reading, spot);
  const explained = !modes || isCurrent ? { spot, explanation } : null;
  const { width, height } = samples;
  return {
    bitmap: { rect: picture.rect, width, height, pixels: paintSamples(samples, picture.paint) },
    hasNaN: hasNaN(samples, picture.paint),
    shapes: [
      ...tileOverlay(tile, { theme: THEME, grid, samples, texels }),
      ...probeMarks(tile, picture, { theme: THEME, pinned: spot, explained, samples }),
    ],
  };
}

export function viewBox(
  { view: { grid } }: Scene,
  area: Rect,
  tiles: readonly Tile[],
  probes: readonly Probe[],
  sampling: Sampling,
): Box & { hasNaN: boolean } {
  const drawn = tiles.map((tile): Drawn => {
    const { content, cell, caption, texture } = tile;
    if (!isBlocked(content)) {
      const probe = probes.find((each) => each.texture.id === texture.id) as Probe;
      return drawPicture(tile, content, probe, grid, sampling);
    }
    const top = caption === null ? 0 : CAPTION_HEIGHT;
    const inner = { ...cell, y: cell.y + top, height: cell.height - top };
    const title = tileOverlay(tile, { theme: THEME, grid, samples: null, texels: null });
    return { shapes: [...title, ...blockedShapes(content, inner, THEME)] };
  });
  const view = box(
    { ...area, shapes: drawn.flatMap(({ shapes }) => shapes) },
    drawn.flatMap(({ bitmap }) => bitmap ?? []),
  );
  return { ...view, hasNaN: drawn.some((each) => each.hasNaN) };
}
