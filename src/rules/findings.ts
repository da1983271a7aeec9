import { type Scene, samplerOf } from '../scene/scene.ts';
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

const SPARE_ENTRIES = 1000;
const checked = new Map<string, readonly SceneFinding[]>();

/** The same list for the same setup: a pan changes the scene on every frame, but no finding. */
export function textureFindings(scene: Scene, texture: TextureSpec): readonly SceneFinding[] {
  const { id, name, type, channels, size, binding } = texture;
  const key = JSON.stringify([
    id,
    name,
    type,
    channels,
    size,
    binding,
    samplerOf(scene, texture),
    scene.platform,
  ]);
  let findings = checked.get(key);
  if (!findings) {
    if (checked.size > SPARE_ENTRIES + 8 * scene.textures.length) checked.clear();
    findings = checkSetup(factsOf(scene, texture)).map((found) => ({ ...found, textureId: id }));
    checked.set(key, findings);
  }
  return findings;
}

/** Texture by texture. */
export function findingsOf(scene: Scene): SceneFinding[] {
  return scene.textures.flatMap((texture) => textureFindings(scene, texture));
}
