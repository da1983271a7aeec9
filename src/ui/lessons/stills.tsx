import { type ReactNode, useMemo } from 'react';
import type { Shape } from '../../draw/shapes.ts';
import type { Theme } from '../../draw/theme.ts';
import { isBlocked } from '../../draw/tiles.ts';
import type { Scene } from '../../scene/scene.ts';
import { useTheme } from '../state/theme.ts';
import { type CpuPainted, samplesOf } from '../views/shown-tile.ts';
import { CpuTile } from '../views/view-pair.tsx';
import { ShapeCanvas } from '../widgets/canvases.tsx';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { type Size, useSize } from '../widgets/use-size.ts';
import { stillOf } from './still.ts';

interface StillDrawing {
  colours: CpuPainted | null;
  shapes: Shape[];
  /** In place of a picture. */
  message?: { headline: string; detail: string };
}

export type DrawStill = (scene: Scene, size: Size, theme: Theme) => Promise<StillDrawing>;

/** What a scene's fetches return. */
export const drawFetched: DrawStill = async (scene, size, theme) => {
  const { shown, result } = await stillOf(scene, size, { theme, grid: false });
  if (isBlocked(result)) return { colours: null, shapes: [], message: result };
  return { colours: result, shapes: await shown.overlay(samplesOf(result)) };
};

/** A picture that fills its box, and doesn't answer the pointer. */
export function StillPicture({ scene, draw }: { scene: Scene; draw: DrawStill }): ReactNode {
  const theme = useTheme();
  const [size, sizeRef] = useSize();
  const task = useMemo(
    (): Task<StillDrawing & { scene: Scene }> | null =>
      size && (async (publish) => publish({ ...(await draw(scene, size, theme)), scene })),
    [scene, size, theme, draw],
  );
  const drawing = useNewest(task);
  return (
    <span className="still" ref={sizeRef} aria-busy={drawing?.scene !== scene}>
      {drawing?.colours && <CpuTile {...drawing.colours} />}
      {drawing && size && <ShapeCanvas {...size} shapes={drawing.shapes} />}
      {drawing?.message && (
        <span className="tile-message">
          <strong>{drawing.message.headline}</strong>
          {drawing.message.detail}
        </span>
      )}
    </span>
  );
}
