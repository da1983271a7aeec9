import { probeOf } from '../scene/positions.ts';
import { type Scene, selectedTexture } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { Spot } from './picture.ts';
import { followPosition, isBlocked, type Source, type SourceOf, shownTextures } from './tiles.ts';

/** The one probe, as it falls on one of the shown textures. */
export interface Probe {
  texture: TextureSpec;
  source: Source;
  spot: Spot;
}

/** One for each shown texture, the leading one first. Without a hover, the pinned probe leads. */
export function placeProbes(
  scene: Scene,
  sourceOf: SourceOf,
  hover: (Spot & { textureId: number }) | null,
): Probe[] {
  const shown = shownTextures(scene).map((texture) => {
    const source = sourceOf(scene, texture);
    return {
      texture,
      source,
      extent: isBlocked(source) ? texture.size : source.reading.written.extent,
    };
  });
  const hovered = shown.find(({ texture }) => texture.id === hover?.textureId);
  const leader = hovered ?? shown.find(({ texture }) => texture === selectedTexture(scene));
  if (!leader) return [];
  const spot =
    hovered && hover ? hover : { position: probeOf(leader.texture), lod: leader.texture.view.lod };
  return [leader, ...shown.filter((other) => other !== leader)].map((follower) => ({
    texture: follower.texture,
    source: follower.source,
    spot: {
      position: followPosition(spot.position, leader, follower),
      lod: follower === leader ? spot.lod : follower.texture.view.lod,
    },
  }));
}
