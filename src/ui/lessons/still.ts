import type { Theme } from '../../draw/theme.ts';
import { type Blocked, shownTextures, type Tile } from '../../draw/tiles.ts';
import type { Scene } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import { type Summary, useSummaries } from '../texels/summaries.ts';
import { recipeOf, texels } from '../texels/texels.ts';
import type { CpuPainted, ShownTile } from '../views/shown-tile.ts';
import { shownTile, tilesOf } from '../views/texture-tiles.ts';
import type { Size } from '../widgets/use-size.ts';

/** One picture of a scene's selected texture, outside the live views. */
interface Still {
  shown: ShownTile<Tile>;
  result: CpuPainted | Blocked;
}

const WHOLE_PASS = { step: 1, isRefining: false, signal: new AbortController().signal };

/** The scene must have a texture. */
export async function stillOf(
  scene: Scene,
  size: Size,
  style: { theme: Theme; grid: boolean },
): Promise<Still> {
  const mode =
    scene.view.mode === 'slices' || scene.view.mode === 'levels' ? scene.view.mode : 'explore';
  const alone: Scene = { ...scene, view: { ...scene.view, mode, beside: [] } };
  const [texture] = shownTextures(alone);
  const key = recipeKey(texture);
  const summary: Summary =
    useSummaries.getState().get(key) ?? (await texels.summarize(recipeOf(texture)));
  const [tile] = tilesOf(alone, size, new Map([[key, summary]])) as Tile[];
  const shown = shownTile(tile, style);
  return { shown, result: await shown.cpu(WHOLE_PASS, scene.view.model) };
}
