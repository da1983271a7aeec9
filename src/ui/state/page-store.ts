import { create } from 'zustand';
import type { Spot } from '../../draw/picture.ts';

/** What the page shows that is no part of the scene. */
interface PageState {
  /** The fetch under the pointer. */
  hover: (Spot & { textureId: number }) | null;
  /** The open tab below the views. */
  detailsTab: string;
  /** The views and the probe show the selected texture with its mistakes fixed. */
  showsFixed: boolean;
  showsVolume: boolean;
  showsShortcuts: boolean;
  isPresenting: boolean;
  /** The next drag in a view draws the profile's line. */
  isDrawingLine: boolean;
}

export const usePage = create<PageState>(() => ({
  hover: null,
  detailsTab: 'warnings',
  showsFixed: false,
  showsVolume: true,
  showsShortcuts: false,
  isPresenting: false,
  isDrawingLine: false,
}));

export const setPage = usePage.setState;
