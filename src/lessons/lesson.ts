import type { AxisSteps } from '../sampler/explanation.ts';
import type { QuestionKind } from '../scene/lesson-spec.ts';
import type { Scene } from '../scene/scene.ts';
import type { Change } from './scenes.ts';

/** What the page finds at a scene's probe. Each number in an explanation comes from here. */
export interface Fetched {
  /** As a program writes it. */
  call: string;
  /** What the hardware returns or, if the program gets no result, why not. */
  value: string;
  /** The value under the Programming Guide's formula, and with nothing rounded. */
  guide: string;
  ideal: string;
  /** The texels with a weight, which is in 256ths. */
  texels: { at: string; value: string; weight: number }[];
  /** Those texels as a weighted sum. */
  sum: string;
  axes: AxisSteps[];
  layer?: number;
}

/** The same scene, set up another way. What it gives is one of the wrong choices. */
export interface Rival extends Change {
  /** Ends the sentence "You get that …". */
  when: string;
}

/** In its texts, `backticks` mark code. */
export interface Step {
  /** Links name a step by this, so it stays the same when the step is reworded or moved. */
  id: string;
  scene: Scene;
  text: string;
  /** Fragments of CUDA, side by side. */
  code?: readonly string[];
  /** A control's `data-topic` or a pane's name, and what to do with it once the answer shows. */
  points: readonly [target: string, advice: string];
  /** Without it, the step shows its explanation at once. */
  asks?: QuestionKind;
  /** In place of the usual wording. */
  prompt?: string;
  rivals?: readonly Rival[];
  /** Gets the step's own fetch, then each rival's. */
  why(own: Fetched, ...rivals: Fetched[]): string;
  /** The rules that this scene breaks on purpose. */
  warnings?: readonly string[];
}
