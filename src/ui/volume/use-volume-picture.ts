import { type RefObject, useMemo, useRef } from 'react';
import type { Paint } from '../../draw/paint.ts';
import { cellPlaces, placesAlong, type Region } from '../../draw/volume/cells.ts';
import { Unable } from '../../gpu/context.ts';
import type { VolumeFrame } from '../../gpu/volume/volume-renderer.ts';
import { probeOf } from '../../scene/positions.ts';
import type { Reading } from '../../scene/reading.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { texels, textureRef } from '../texels/texels.ts';
import { afterCpu, rest } from '../views/turns.ts';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { useVolumeStatus, withVolumeRenderer } from './volume-canvas.ts';

const QUICK_MS = 25;
const SLICE_SIDE = 256;
/** The cells are fetched in parts, so that the flat views' work gets in between. */
const SLICES_A_CALL = 6;

export interface Subject {
  texture: TextureSpec;
  reading: Reading;
  paint: Paint;
  region: Region;
}

type Look = Pick<VolumeFrame, 'eye' | 'pixelRatio' | 'showsVoxels' | 'threshold'>;

/** The latest value that `make` gave, with the key that it was made for. */
function useMade<T>(
  key: string,
  isSlow: RefObject<boolean>,
  make: (signal: AbortSignal) => Promise<T>,
): { value: T | undefined; isCurrent: boolean } {
  type Made = { key: string; value: T };
  const task = useKeyed(
    key,
    (): Task<Made> => async (publish, signal) => {
      await afterCpu(signal);
      // A slow GPU holds up the whole page's frames, so only orbiting is followed at once.
      if (isSlow.current) await rest(signal).then(() => signal.throwIfAborted());
      publish({ key, value: await make(signal) });
    },
  );
  const made = useNewest(task);
  return { value: made?.value, isCurrent: made?.key === key };
}

type Contents = Partial<Pick<VolumeFrame, 'slice' | 'cells'>> & { isCurrent: boolean };

function useContents(
  { texture, reading, paint, region }: Subject,
  isSlow: RefObject<boolean>,
): Contents {
  const { lod, sliceAxis } = texture.view;
  const ref = textureRef(texture, reading);
  const place = probeOf(texture)[sliceAxis];
  const key = JSON.stringify([recipeKey(texture), reading, paint, lod]);

  const slice = useMade(`${key} ${sliceAxis} ${place}`, isSlow, async () => {
    const places = [0, 1, 2].map((axis) => placesAlong(region, axis, SLICE_SIDE));
    places[sliceAxis] = [place];
    const pixels = await texels.paintSlices(ref, { places, sliceAxis, lod, paint });
    return { pixels, side: SLICE_SIDE, axis: sliceAxis, place };
  });
  const cells = useMade(key, isSlow, async (signal) => {
    const [xs, ys, zs] = cellPlaces(region);
    const sliceBytes = 4 * xs.length * ys.length;
    const pixels = new Uint8Array(sliceBytes * zs.length);
    for (let z = 0; z < zs.length; z += SLICES_A_CALL) {
      signal.throwIfAborted();
      const places = [xs, ys, zs.slice(z, z + SLICES_A_CALL)];
      pixels.set(
        await texels.paintSlices(ref, { places, sliceAxis: 2, lod, paint }),
        z * sliceBytes,
      );
    }
    return { pixels, extent: String(region.extent) };
  });
  return {
    slice: slice.value,
    // Older cells stand in while new ones are fetched, if they are of the same shape.
    cells: cells.value?.extent === String(region.extent) ? cells.value.pixels : undefined,
    isCurrent: slice.isCurrent && cells.isCurrent,
  };
}

export interface Progress {
  /** The canvas holds a picture of a volume of this shape. */
  isShown: boolean;
  isBusy: boolean;
  /** Why there is no picture. */
  why?: string;
}

/** Draws on the volume's canvas when something changes: coarsely first, on a slow GPU. */
export function useVolumePicture(subject: Subject, look: Look | null): Progress {
  const { status } = useVolumeStatus();
  const isSlow = useRef(false);
  const { cells, slice, isCurrent } = useContents(subject, isSlow);
  const { region } = subject;
  type Drawn = { task: unknown; region: Region; isFull: boolean; why?: string };

  const task = useMemo((): Task<Drawn> | null => {
    if (status?.kind !== 'ready' || !look || !cells || !slice) return null;
    const frame = { ...look, region, cells, slice };
    const own: Task<Drawn> = async (publish, signal) => {
      try {
        const { isFull, ms } = await withVolumeRenderer((renderer) => renderer.drawQuickly(frame));
        isSlow.current = !isFull || ms > QUICK_MS;
        publish({ task: own, region, isFull });
        if (isFull) return;
        await rest(signal);
        await withVolumeRenderer((renderer) => renderer.drawFully(frame, signal));
        publish({ task: own, region, isFull: true });
      } catch (error) {
        if (!(error instanceof Unable)) throw error;
        publish({ task: own, region, isFull: true, why: error.message });
      }
    };
    return own;
  }, [status, look, region, cells, slice]);

  const drawn = useNewest(task);
  const isDrawn = drawn?.task === task;
  const why = status?.kind === 'unable' ? status.why : isDrawn ? drawn.why : undefined;
  return {
    isShown: !why && drawn?.region === region,
    isBusy: !why && !(isCurrent && isDrawn && drawn.isFull),
    why,
  };
}
