import type { Step } from '../../lessons/lesson.ts';
import { vary } from '../../lessons/scenes.ts';
import { fetchedAt } from './fetched.ts';

/** A step's explanation, with the sampler's numbers in it. */
export async function explanationOf({
  scene,
  rivals = [],
  why,
}: Pick<Step, 'scene' | 'rivals' | 'why'>): Promise<string> {
  const [own, ...others] = await Promise.all(
    [{}, ...rivals].map((change) => fetchedAt(vary(scene, { model: 'hardware' }, change))),
  );
  return why(own, ...others);
}
