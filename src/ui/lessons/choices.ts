import { paintSamples } from '../../draw/paint.ts';
import { LIGHT } from '../../draw/theme.ts';
import { isBlocked } from '../../draw/tiles.ts';
import type { Rival } from '../../lessons/lesson.ts';
import { LINEAR, POINT, vary } from '../../lessons/scenes.ts';
import { ADDRESS_MODES } from '../../sampler/descriptor.ts';
import { valuesOf } from '../../sampler/words.ts';
import type { QuestionKind } from '../../scene/lesson-spec.ts';
import { shortText } from '../../scene/number-text.ts';
import { probeOf } from '../../scene/positions.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import { fetchedAt } from './fetched.ts';
import { stillOf } from './still.ts';

export interface Choice {
  /** The scene that gives it. */
  scene: Scene;
  /** A value or a failure; for a picture, what it shows in words. */
  text: string;
  /** How a wrong choice comes about. Null for the right one. */
  when: string | null;
}

interface Result {
  text: string;
  /** Equal for results that a student can't tell apart. */
  looks: string;
}

const MOST_CHOICES = 4;
const SAMPLED = { width: 150, height: 110 };
const DESCRIBED_SAMPLES = 9;

/** Slips that suit any scene: for a teacher's questions, and for a step whose settings have changed. */
function commonRivals(scene: Scene): Rival[] {
  const texture = selectedTexture(scene);
  const moved = (by: number) =>
    texture && probeOf(texture).map((place, axis) => place + (axis < texture.size.length ? by : 0));
  return [
    { when: 'with point filtering', ...POINT },
    { when: 'with linear filtering', ...LINEAR },
    ...ADDRESS_MODES.map((address): Rival => {
      const repeats = address === 'wrap' || address === 'mirror';
      const sampler = repeats ? { normalizedCoords: true } : {};
      return { when: `with a working \`${address}\``, address, sampler };
    }),
    { when: 'half a texel further on', probe: moved(0.5) },
    { when: 'half a texel further back', probe: moved(-0.5) },
    { when: 'from a texture that is bound', binding: { bound: true } },
    { when: 'from a texture that was never bound', binding: { bound: false } },
  ];
}

async function valueResult(scene: Scene): Promise<Result> {
  const { value } = await fetchedAt(scene);
  return { text: value, looks: value };
}

async function pictureResult(scene: Scene): Promise<Result> {
  const { result } = await stillOf(scene, SAMPLED, { theme: LIGHT, grid: false });
  if (isBlocked(result)) {
    const text = `${result.headline}: ${result.detail}`;
    return { text, looks: text };
  }
  const { width, height, words } = result.content;
  if (words.every((word) => word === 0)) return { text: 'Zeros, no error', looks: '0' };
  const values = valuesOf(words, result.paint.type);
  const stride = values.length / (width * height);
  const along = (length: number, sampleAt: (place: number) => number): string =>
    Array.from({ length: DESCRIBED_SAMPLES }, (_, i) => {
      const place = Math.floor(((i + 0.5) * length) / DESCRIBED_SAMPLES);
      return shortText(values[sampleAt(place) * stride], height > 1 ? 2 : 6);
    }).join(', ');
  const across = `From left to right: ${along(width, (x) => (height >> 1) * width + x)}.`;
  const down = `From top to bottom: ${along(height, (y) => y * width + (width >> 1))}.`;
  return {
    text: height > 1 ? `${across} ${down}` : across,
    // A plot shows each value; an image only its colour.
    looks: (height > 1 ? paintSamples(result.content, result.paint) : words).join(),
  };
}

/** Gives nothing away, and is the same on every visit. */
function shuffleKey(text: string): number {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1), 7);
}

/** The right answer for this scene, among distinct wrong ones. The scene must have a texture. */
export async function choicesFor(
  asked: Scene,
  kind: QuestionKind,
  rivals: readonly Rival[] = [],
): Promise<Choice[]> {
  const scene = vary(asked, { model: 'hardware' });
  const found = new Map<string, Choice>();
  const add = async (rival: Rival | null): Promise<void> => {
    if (found.size === MOST_CHOICES) return;
    const varied = vary(scene, rival ?? {});
    const { text, looks } = await (kind === 'value' ? valueResult : pictureResult)(varied);
    if (!found.has(looks)) found.set(looks, { scene: varied, text, when: rival?.when ?? null });
  };
  for (const rival of [null, ...rivals]) await add(rival);
  if (found.size < 2) for (const rival of commonRivals(scene)) await add(rival);
  const seed = String([...found.values()].map(({ when }) => when));
  const rank = ({ text }: Choice): number =>
    Number.isFinite(Number(text)) ? Number(text) : 2 ** 33 + shuffleKey(text + seed);
  return [...found.values()].sort((a, b) => rank(a) - rank(b));
}
