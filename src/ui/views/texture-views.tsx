import { lazy, type ReactNode, useEffect, useRef } from 'react';
import type { Picture } from '../../draw/picture.ts';
import { spotAt } from '../../draw/picture.ts';
import { probeMarks } from '../../draw/probe-marks.ts';
import { isBlocked, type Tile } from '../../draw/tiles.ts';
import { revealing } from '../../draw/viewport.ts';
import { isApproximate } from '../../sampler/fetches.ts';
import { probeOf } from '../../scene/positions.ts';
import { writtenFetch } from '../../scene/reading.ts';
import { textureById } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { probesOf, useExplained } from '../probe/use-probes.ts';
import { usePage } from '../state/page-store.ts';
import { getShownScene, useShownScene } from '../state/shown-scene.ts';
import { useTheme } from '../state/theme.ts';
import { useSummaries } from '../texels/summaries.ts';
import { Guard } from '../widgets/guard.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { useSize } from '../widgets/use-size.ts';
import { DisplayControls } from './display-controls.tsx';
import { type Frame, rangeShown } from './shown-tile.ts';
import { SliceControls } from './slice-controls.tsx';
import { textureKey } from './texture-keys.ts';
import { type PinnedIn, texturePointer } from './texture-pointer.ts';
import { shownTile, tilesKey, tilesOf } from './texture-tiles.ts';
import { useAfterCpu } from './use-after-cpu.ts';
import { moveCamera, pinProbe } from './view-actions.ts';
import { ViewModes } from './view-modes.tsx';
import { ViewPair } from './view-pair.tsx';
import type { Marks } from './view-pane.tsx';

const VolumeView = lazy(() => import('../volume/volume-view.tsx'));

function mainPicture(tiles: readonly Tile[] | null, id: number): Picture | undefined {
  const pictures = tiles?.filter(
    ({ texture, content }) => texture.id === id && !isBlocked(content),
  );
  const content = (pictures?.find(({ isCurrent }) => isCurrent) ?? pictures?.[0])?.content;
  return content && !isBlocked(content) ? content : undefined;
}

/** The views of the selected texture, and of those beside it. */
export function TextureViews({ texture }: { texture: TextureSpec }): ReactNode {
  const scene = useShownScene();
  const summaries = useSummaries();
  const theme = useTheme();
  const { explained } = useExplained();
  const [size, sizeRef] = useSize();
  const cpuFrame = useRef<Frame<Tile>>(undefined);
  const { grid } = scene.view;

  const hasVolume =
    usePage((page) => page.showsVolume) &&
    scene.view.mode === 'explore' &&
    writtenFetch(scene, texture).extent.length === 3;

  const isVolumeDue = useAfterCpu(hasVolume);

  const tiles = size && tilesOf(scene, size, summaries);
  const shown = useKeyed(
    tilesKey(tiles) + theme.text + grid,
    () => tiles?.map((tile) => shownTile(tile, { theme, grid })) ?? null,
  );
  const picture = mainPicture(tiles, texture.id);

  const spots = new Map(
    probesOf(scene, summaries, null).map((probe) => [probe.texture.id, probe.spot]),
  );
  const pinnedIn: PinnedIn = (tile, { lod }) =>
    spots.get(tile.texture.id) ?? { position: probeOf(tile.texture), lod };
  const marks: Marks<Tile> = (drawn, samples) => {
    const current = textureById(scene, drawn.texture.id);
    if (!current || !samples || isBlocked(drawn.content)) return [];
    const own = explained.find(({ textureId }) => textureId === current.id);
    const fits =
      own?.reading.written.fetch === drawn.content.reading.written.fetch &&
      (!drawn.modes || drawn.isCurrent);
    const pinned = pinnedIn(drawn, drawn.content);
    return probeMarks({ ...drawn, texture: current }, drawn.content, {
      theme,
      pinned,
      explained: fits ? own : null,
      samples,
    });
  };

  // A probe that is typed, or set by a warning, may lie out of sight.
  const probeKey = String([texture.id, texture.view.probe]);
  const revealed = useRef(probeKey);
  useEffect(() => {
    if (!picture || revealed.current === probeKey) return;
    const isSameTexture = revealed.current.startsWith(`${texture.id},`);
    revealed.current = probeKey;
    if (isSameTexture && !picture.sheet)
      moveCamera((camera) => revealing(camera, picture.viewport, probeOf(texture)));
  });

  const currentTiles = (): Tile[] => (size && tilesOf(getShownScene(), size, summaries)) ?? [];
  const rangeInView = () => {
    const frame = cpuFrame.current;
    const result = frame?.results.find(
      (found, index) => !isBlocked(found) && frame.tiles[index].data.texture.id === texture.id,
    );
    return rangeShown(result);
  };

  return (
    <div className="views">
      <div className="toolbar row wrap spread">
        <ViewModes />
        <DisplayControls texture={texture} picture={picture} rangeInView={rangeInView} />
      </div>
      <SliceControls texture={texture} />
      <ViewPair
        {...{ size, sizeRef, marks }}
        tiles={shown}
        isApproximate={picture && isApproximate(picture.reading.setup, picture.reading.call)}
        input={{
          ...texturePointer(currentTiles, pinnedIn),
          key: (event) => picture !== undefined && textureKey(event, texture, picture),
        }}
        onProbe={({ texture: { id }, content }, point) =>
          !isBlocked(content) && pinProbe(id, spotAt(content, point))
        }
        isMain={(tile) => tile.isCurrent}
        cpuFrameRef={cpuFrame}
      >
        {hasVolume && (
          <Guard name="The 3D view" fallback={<div />}>
            {isVolumeDue ? <VolumeView texture={texture} /> : <div aria-busy />}
          </Guard>
        )}
      </ViewPair>
    </div>
  );
}
