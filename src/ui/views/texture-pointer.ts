import { type Picture, roundedSpotAt, type Spot, viewportOf } from '../../draw/picture.ts';
import { contains, type Point } from '../../draw/shapes.ts';
import { isBlocked, type Tile, withModes } from '../../draw/tiles.ts';
import { panned, pointOf, zoomed } from '../../draw/viewport.ts';
import type { Position } from '../../scene/view-spec.ts';
import { setPage, usePage } from '../state/page-store.ts';
import { editTexture, getScene, replaceScene } from '../state/scene-store.ts';
import { type Drag, distance, type ViewInput } from './use-gestures.ts';
import { moveCamera, pinProbe } from './view-actions.ts';

/** Pixels within which a press takes hold of the probe, or of a line's end. */
const REACH = 14;

type PictureTile = Tile & { content: Picture };

/** The pinned probe, as each tile shows it. */
export type PinnedIn = (tile: Tile, picture: Picture) => Spot;

function dragLine({ texture, content }: PictureTile, ends: readonly Position[], end: number): Drag {
  const { through } = content.viewport;
  return {
    move(point) {
      const { position } = roundedSpotAt(content, point);
      if (through !== null) position[through] = ends[end][through];
      const profile: [Position, Position] = end === 0 ? [position, ends[1]] : [ends[0], position];
      editTexture(texture.id, ({ view }) => Object.assign(view, { profile }), 'profile');
    },
    end: () => setPage({ isDrawingLine: false, detailsTab: 'profile' }),
  };
}

function startDrag(tile: PictureTile, pinned: Spot, start: Point, withShift: boolean): Drag {
  const { texture, content: picture } = tile;
  const { viewport, sheet } = picture;
  const isImage = viewport.down !== null && !sheet && !tile.modes;
  if (isImage && (withShift || usePage.getState().isDrawingLine)) {
    const { position } = roundedSpotAt(picture, start);
    pinProbe(texture.id, pinned, 'profile');
    return dragLine(tile, [position, position], 1);
  }
  const ends = (isImage && texture.view.profile) || [];
  const end = ends.findIndex((position) => distance(pointOf(viewport, position), start) < REACH);
  if (end >= 0) return dragLine(tile, ends, end);
  const probe = pointOf(viewportOf(picture, pinned), pinned.position);
  const gap = viewport.down === null ? Math.abs(probe.x - start.x) : distance(probe, start);
  if (gap < REACH || sheet) {
    const isOver = (point: Point): boolean => !sheet || contains(picture.rect, point);
    return {
      move: (point) =>
        isOver(point) && pinProbe(texture.id, roundedSpotAt(picture, point), 'probe'),
    };
  }
  return { move: (_, by) => moveCamera((camera) => panned(camera, viewport, by)) };
}

/** `currentTiles` lays the scene out afresh, since several events can come between two renders. */
export function texturePointer(currentTiles: () => readonly Tile[], pinnedIn: PinnedIn): ViewInput {
  const tileAt = (point: Point): Tile | undefined =>
    currentTiles().find(({ cell }) => contains(cell, point));
  const pictureAt = (point: Point): PictureTile | undefined => {
    const tile = tileAt(point);
    if (!tile || isBlocked(tile.content)) return undefined;
    const { rect, viewport } = tile.content;
    return contains(rect, point) || contains(viewport.rect, point)
      ? (tile as PictureTile)
      : undefined;
  };
  return {
    hover(point) {
      const tile = point && pictureAt(point);
      setPage({
        hover: tile ? { ...roundedSpotAt(tile.content, point), textureId: tile.texture.id } : null,
      });
    },
    click(point) {
      const [under, tile] = [tileAt(point), pictureAt(point)];
      const scene = getScene();
      if (under?.modes && !under.isCurrent)
        replaceScene(withModes(scene, under.texture, under.modes));
      else if (tile) pinProbe(tile.texture.id, roundedSpotAt(tile.content, point));
    },
    drag(start, withShift) {
      const tile = pictureAt(start);
      return tile && startDrag(tile, pinnedIn(tile, tile.content), start, withShift);
    },
    zoom(about, factor, by) {
      const picture = pictureAt(about)?.content;
      if (!picture || picture.sheet) return;
      moveCamera((camera) =>
        zoomed(panned(camera, picture.viewport, by), picture.viewport, factor, about),
      );
    },
  };
}
