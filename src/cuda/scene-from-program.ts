import type { CodeTexture } from '../rules/code/code-facts.ts';
import { resultType } from '../sampler/descriptor.ts';
import { InputError } from '../sampler/input-error.ts';
import type { TextureSketch } from '../scene/build-scene.ts';
import { buildScene } from '../scene/build-scene.ts';
import type { PastedCode } from '../scene/pasted-code.ts';
import { fetchOf, referenceTypeFor } from '../scene/resource-shape.ts';
import type { Scene } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { Program } from './read-program.ts';
import { sketchOf } from './texture-sketch.ts';
import { newestArch } from './toolkits.ts';

export interface OpenedProgram {
  scene: Scene;
  /** What the code didn't say, or the playground can't hold. One sentence each. */
  assumptions: string[];
}

const MAX_TEXTURES = 64;

const NEWEST_MEASURED_ARCH = 90;

/** In a scene, null stands for the right value: it then follows later changes to the texture. */
function nullRightValues(texture: TextureSpec, sampler: Scene['samplers'][number]): void {
  const { binding } = texture;
  const fetch = fetchOf(texture);
  const channels = fetch === 'tex2Dgather' ? 4 : texture.channels;
  if (
    binding.returns?.type === resultType({ ...texture, ...sampler }) &&
    binding.returns.channels === channels
  )
    binding.returns = null;
  if (binding.referenceType === referenceTypeFor(fetch)) binding.referenceType = null;
  if (fetch === fetchOf({ ...texture, binding: { ...binding, fetch: null } })) binding.fetch = null;
}

/** Textures share a sampler if the same lines gave them the same modes. */
function shareSamplers(scene: Scene, textures: readonly CodeTexture[]): void {
  const firstWith = new Map<string, number>();
  for (const texture of scene.textures) {
    const { at, samplerAt = at } = textures[texture.id];
    const key = JSON.stringify([
      { ...scene.samplers[texture.id], id: 0 },
      samplerAt.file,
      samplerAt.line,
    ]);
    texture.samplerId = firstWith.get(key) ?? texture.id;
    firstWith.set(key, texture.samplerId);
  }
  const used = new Set(firstWith.values());
  scene.samplers = scene.samplers.filter(({ id }) => used.has(id));
}

interface ScenePlan {
  textures: CodeTexture[];
  sketches: TextureSketch[];
  platform: { cuda: string; arch: string };
  assumptions: string[];
}

/** What a scene of the program would hold and assume; undefined if it has no texture. */
export function planScene(program: Program, code: PastedCode): ScenePlan | undefined {
  const isUsed = ({ facts }: CodeTexture) => facts.bound !== undefined || facts.fetches.length > 0;
  const usedNames = new Set(program.textures.filter(isUsed).map(({ facts }) => facts.name));
  const wanted = program.textures.filter(
    (each) => each.facts.api && (isUsed(each) || !usedNames.has(each.facts.name)),
  );
  const all = [
    ...new Map(wanted.map((each) => [JSON.stringify([each.facts, each.at.line]), each])).values(),
  ];
  if (all.length === 0) return undefined;
  const textures = all.slice(0, MAX_TEXTURES);
  const assumptions = ['The texels are a pattern, since the code holds no data.'];
  if (all.length > MAX_TEXTURES)
    assumptions.push(`Only the first ${MAX_TEXTURES} of ${all.length} textures were opened.`);
  const sketches = textures.map((texture) => {
    const assumed: string[] = [];
    const sketch = sketchOf(texture, (text) => assumed.push(text));
    if (assumed.length > 0) assumptions.push(`${sketch.name} was given ${assumed.join('; ')}.`);
    return sketch;
  });
  const cuda =
    code.cuda ?? (textures.some(({ facts }) => facts.api === 'reference') ? '11.8' : '13.0');
  if (!code.cuda) assumptions.push(`The toolkit is taken to be CUDA ${cuda}.`);
  const arch = code.arch ?? `sm_${Math.min(newestArch(Number(cuda)), NEWEST_MEASURED_ARCH)}`;
  return { textures, sketches, platform: { cuda, arch }, assumptions };
}

/** The program's textures as a scene, mistakes included. The scene keeps the code. */
export function sceneFromProgram(program: Program, code: PastedCode): OpenedProgram {
  const plan = planScene(program, code);
  if (!plan) throw new InputError('There is nothing to open: no texture was found in the code.');
  const { textures, sketches, platform, assumptions } = plan;
  const scene = buildScene(sketches, { platform, code });
  for (const texture of scene.textures) nullRightValues(texture, scene.samplers[texture.id]);
  shareSamplers(scene, textures);
  return { scene, assumptions };
}
