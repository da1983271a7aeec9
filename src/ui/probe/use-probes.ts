import { useEffect } from 'react';
import { create } from 'zustand';
import type { Spot } from '../../draw/picture.ts';
import { followPosition, isBlocked, type Source, shownTextures } from '../../draw/tiles.ts';
import type { FetchExplanation } from '../../sampler/explanation.ts';
import { callArguments, probeOf, writtenArguments } from '../../scene/positions.ts';
import type { Reading } from '../../scene/reading.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { usePage } from '../state/page-store.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { type Summaries, sourceOf, useSummaries } from '../texels/summaries.ts';
import { texels, textureRef } from '../texels/texels.ts';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';

/** The one probe, as it falls on one of the shown textures. */
export interface Probe {
  texture: TextureSpec;
  source: Source;
  spot: Spot;
}

export interface Explained {
  textureId: number;
  spot: Spot;
  reading: Reading;
  /** The written fetch's arguments. */
  args: number[];
  explanation: FetchExplanation;
}

/** One for each shown texture, the leading one first. Without a hover, the pinned probe leads. */
export function probesOf(
  scene: Scene,
  summaries: Summaries,
  hover: (Spot & { textureId: number }) | null,
): Probe[] {
  const shown = shownTextures(scene).map((texture) => {
    const source = sourceOf(scene, texture, summaries);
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

/** The latest explanations, which the probe pane and the views' marks share. */
export const useExplained = create<{ explained: Explained[] }>(() => ({ explained: [] }));

/** Keeps `useExplained` up to date. It draws nothing, so a hover renders only those who read it. */
export function ProbeExplainer(): null {
  const probes = probesOf(
    useShownScene(),
    useSummaries(),
    usePage(({ hover }) => hover),
  );
  const key = JSON.stringify(
    probes.map(({ texture, source, spot }) => [texture.id, recipeKey(texture), source, spot]),
  );
  const task = useKeyed(
    key,
    (): Task<Explained[]> => async (publish) => {
      const explain = async ({ texture, source, spot }: Probe): Promise<Explained[]> => {
        if (isBlocked(source)) return [];
        const { reading } = source;
        const args = writtenArguments(reading.written, spot.position, spot.lod);
        const explanation = await texels.explain(
          textureRef(texture, reading),
          callArguments(reading, args),
        );
        return [{ textureId: texture.id, spot, reading, args, explanation }];
      };
      publish((await Promise.all(probes.map(explain))).flat());
    },
  );
  const explained = useNewest(task);
  useEffect(() => useExplained.setState({ explained: explained ?? [] }), [explained]);
  return null;
}
