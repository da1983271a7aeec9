import type { Lines } from './lines.ts';

/** How one API turns filled storage into a texture. */
export interface Setup {
  /** A function of this texture's own, which `attach` calls. */
  helper?: Lines;
  attach: Lines;
  /** Destroys the object, or unbinds the reference. */
  release: Lines;
}
