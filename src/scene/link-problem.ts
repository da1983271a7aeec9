import { encodeFragment, MAX_FRAGMENT_LENGTH } from './link.ts';
import type { Scene } from './scene.ts';
import { storedSources } from './scene-file.ts';

/** What a link to this scene would lack, or null if it holds it all. */
export function linkProblem(scene: Scene): string | null {
  const labels = storedSources(scene).map(({ label }) => `"${label}"`);
  if (labels.length > 0) return `The texels of ${labels.join(' and ')} are too large for a link.`;
  return encodeFragment(scene).length > MAX_FRAGMENT_LENGTH
    ? 'This scene is too large for a link.'
    : null;
}
