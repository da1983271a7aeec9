import { create } from 'zustand';
import { HOME_ORBIT, type Orbit } from '../../gpu/volume/orbit.ts';

/** How the 3D view looks. It outlasts the pane, and is no part of the scene. */
interface VolumeLook {
  orbit: Orbit;
  style: 'volume' | 'voxels';
  /** Values at or below this part of the display range are clear. */
  threshold: number;
}

export const useVolumeLook = create<VolumeLook>(() => ({
  orbit: HOME_ORBIT,
  style: 'volume',
  threshold: 0.1,
}));

export const setVolumeLook = useVolumeLook.setState;
