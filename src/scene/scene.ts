import * as z from 'zod/mini';
import { InputError } from '../sampler/input-error.ts';
import { sizeProblem } from '../sampler/texel-block.ts';
import { platformSchema } from './binding.ts';
import { kernelSchema } from './kernel-spec.ts';
import { controlsSchema, lessonSchema } from './lesson-spec.ts';
import { pastedCodeSchema } from './pasted-code.ts';
import { type SamplerSpec, samplerSchema } from './sampler-spec.ts';
import { type TextureSpec, textureSchema } from './texture-spec.ts';
import { viewSchema } from './view-spec.ts';

export const SCENE_VERSION = 1;
/** Of a scene as JSON, in a link or a file. */
export const MAX_SCENE_BYTES = 16 * 2 ** 20;

/** A scene apart from how it is taught, as each step of a teacher's own lesson holds one. */
const stepSceneSchema = z.object({
  version: z.literal(SCENE_VERSION),
  textures: z.array(textureSchema),
  samplers: z.array(samplerSchema),
  platform: z.prefault(platformSchema, {}),
  view: z.prefault(viewSchema, {}),
  code: z.prefault(pastedCodeSchema, {}),
  kernel: z.prefault(kernelSchema, {}),
});

const sceneSchema = z.extend(stepSceneSchema, {
  lesson: lessonSchema(stepSceneSchema),
  controls: controlsSchema,
});

export type StepScene = z.output<typeof stepSceneSchema>;
export type Scene = z.output<typeof sceneSchema>;
export type SceneInput = z.input<typeof sceneSchema>;

/** Checks a scene from outside, and fills in the fields that it leaves out. */
export function parseScene(value: unknown): Scene {
  const version = (value as Partial<Scene> | null)?.version;
  if (typeof version === 'number' && version > SCENE_VERSION) throw newerFormatError(version);
  const parsed = sceneSchema.safeParse(value);
  if (!parsed.success) {
    const field = parsed.error.issues[0].path.join('.') || 'it';
    throw new InputError(`The scene is damaged: ${field} has a value that isn't allowed.`);
  }
  for (const scene of scenesIn(parsed.data)) checkConsistency(scene);
  return parsed.data;
}

export function newerFormatError(version: number): InputError {
  return new InputError(
    `This scene is from a newer Texelscope (format ${version}); this one reads up to format ${SCENE_VERSION}.`,
  );
}

/** The scene itself and, if it holds a teacher's lesson, that of each step. */
export function scenesIn(scene: Scene): StepScene[] {
  const steps = scene.lesson?.kind === 'own' ? scene.lesson.steps : [];
  return [scene, ...steps.map((step) => step.scene)];
}

function checkConsistency({ textures, samplers }: StepScene): void {
  const samplerIds = new Set(samplers.map((sampler) => sampler.id));
  const textureIds = new Set(textures.map((texture) => texture.id));
  if (samplerIds.size < samplers.length || textureIds.size < textures.length) {
    throw new InputError('The scene is damaged: two textures or samplers have one id.');
  }
  for (const texture of textures) {
    if (!samplerIds.has(texture.samplerId)) {
      throw new InputError(`The scene is damaged: "${texture.name}" has no sampler.`);
    }
    const { source } = texture;
    const problem = sizeProblem(texture) ?? (source.kind === 'block' ? sizeProblem(source) : null);
    if (problem) throw new InputError(problem);
  }
}

export function samplerOf(scene: Scene, texture: TextureSpec): SamplerSpec {
  return scene.samplers.find((sampler) => sampler.id === texture.samplerId) as SamplerSpec;
}

export function textureById(scene: Scene, id: number): TextureSpec | undefined {
  return scene.textures.find((texture) => texture.id === id);
}

/** Undefined only in a scene without textures. */
export function selectedTexture(scene: Scene): TextureSpec | undefined {
  return textureById(scene, scene.view.selected) ?? scene.textures[0];
}
