import type { Scene } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import { RULES } from './all-rules.ts';
import type { SetupFacts } from './facts.ts';
import { type Finding, SEVERITIES, STAGES } from './rule.ts';
import { factsOf } from './scene-facts.ts';

export interface SceneFinding extends Finding {
  textureId: number;
}

/** Effects come first, as the program would meet them; then the rest, by severity. */
function rank({ effect, severity }: Finding): number {
  return effect
    ? STAGES.indexOf(effect.stage ?? 'run')
    : STAGES.length + SEVERITIES.indexOf(severity);
}

export function checkSetup(facts: SetupFacts): Finding[] {
  return RULES.flatMap(({ id, evidence, check }) =>
    [check(facts) ?? []]
      .flat()
      .map((problem) => ({ rule: id, name: facts.name, evidence, ...problem })),
  ).sort((a, b) => rank(a) - rank(b));
}

export function textureFindings(scene: Scene, texture: TextureSpec): SceneFinding[] {
  return checkSetup(factsOf(scene, texture)).map((found) => ({ ...found, textureId: texture.id }));
}

/** Texture by texture. */
export function findingsOf(scene: Scene): SceneFinding[] {
  return scene.textures.flatMap((texture) => textureFindings(scene, texture));
}
