import * as z from 'zod/mini';
import { list, orNull, text, whole, withDefault } from './fields.ts';

export const MAX_STEPS = 100;
export const MAX_TITLE_LENGTH = 120;
export const MAX_CAPTION_LENGTH = 2000;

/** The student picks what the probe returns or what the view shows, or has no choices to pick from. */
const QUESTION_KINDS = ['value', 'picture', 'open'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

const questionSchema = z.object({
  kind: z.enum(QUESTION_KINDS),
  /** Empty for the usual wording. */
  prompt: withDefault(text(MAX_CAPTION_LENGTH), ''),
  /** Shown with the answer. */
  why: withDefault(text(MAX_CAPTION_LENGTH), ''),
});

/** Any names are valid, so that a link opens after its step has left the lesson. */
const builtInSchema = z.object({ kind: z.literal('builtIn'), id: text(64), step: text(64) });

/** Where in a lesson a scene is. A teacher's own lesson travels whole, with a scene for each step. */
export function lessonSchema<StepScene extends z.ZodMiniType>(scene: StepScene) {
  const step = z.object({
    caption: withDefault(text(MAX_CAPTION_LENGTH), ''),
    question: orNull(questionSchema),
    scene,
  });
  const ownSchema = z.object({
    kind: z.literal('own'),
    title: withDefault(text(MAX_TITLE_LENGTH), ''),
    step: whole(0, MAX_STEPS - 1),
    // The length is checked first, so that an overlong list is refused before its scenes are read.
    steps: z.pipe(list(z.unknown(), MAX_STEPS), z.array(step)),
  });
  return orNull(
    z.discriminatedUnion('kind', [
      builtInSchema,
      ownSchema.check(z.refine((own) => own.step < own.steps.length, { path: ['step'] })),
    ]),
  );
}

/** The controls that Present mode and an embed show; null is the usual ones. */
export const controlsSchema = orNull(list(text(32), 32));
