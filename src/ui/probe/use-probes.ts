import { useEffect } from 'react';
import { create } from 'zustand';
import type { Spot } from '../../draw/picture.ts';
import { type Probe, placeProbes } from '../../draw/probes.ts';
import { isBlocked } from '../../draw/tiles.ts';
import type { FetchExplanation } from '../../sampler/explanation.ts';
import { callArguments, writtenArguments } from '../../scene/positions.ts';
import type { Reading } from '../../scene/reading.ts';
import type { Scene } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import { usePage } from '../state/page-store.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { type Summaries, sourceOf, useSummaries } from '../texels/summaries.ts';
import { texels, textureRef } from '../texels/texels.ts';
import { cpuDone } from '../views/turns.ts';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';

export interface Explained {
  textureId: number;
  spot: Spot;
  reading: Reading;
  /** The written fetch's arguments. */
  args: number[];
  explanation: FetchExplanation;
}

export function probesOf(
  scene: Scene,
  summaries: Summaries,
  hover: (Spot & { textureId: number }) | null,
): Probe[] {
  return placeProbes(scene, (of, texture) => sourceOf(of, texture, summaries), hover);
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
    (): Task<Explained[]> => async (publish, signal) => {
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
      const explained = await Promise.all(probes.map(explain));
      await cpuDone(signal);
      publish(explained.flat());
    },
  );
  const explained = useNewest(task);
  useEffect(() => useExplained.setState({ explained: explained ?? [] }), [explained]);
  return null;
}
