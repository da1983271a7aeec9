import { fetchedCopy } from '../../rules/scene-facts.ts';
import { type Api, type Binding, RIGHT_BINDING } from '../../scene/binding.ts';
import { bindingOf } from '../../scene/binding-fields.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { type WrittenFetch, writtenFetch } from '../../scene/reading.ts';
import type { SamplerSpec } from '../../scene/sampler-spec.ts';
import type { Scene } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { storedText } from '../words.ts';
import { variableName } from './names.ts';
import { type Port, portTexture } from './port.ts';

/** One texture, as code sets it up. */
export interface Plan extends Port {
  /** The texture's identifier, from which the names of its functions come. */
  stem: string;
  /** The variable that is bound, and the one that is fetched. */
  name: string;
  fetchedName: string;
  /** The name of one of its local variables. */
  local(word: string): string;
  texture: TextureSpec;
  binding: Binding;
  sampler: SamplerSpec;
  written: WrittenFetch;
}

/** Without `api`, each texture keeps its own. */
export function plansOf(scene: Scene, api?: Api, textures = scene.textures): Plan[] {
  const stems = identifiers(scene);
  return textures.map((original) => {
    const port = portTexture(scene, original, api ?? original.binding.api);
    const [texture] = port.scene.textures;
    const stem = stems.get(texture.id) as string;
    const name = variableName(stem);
    return {
      ...port,
      stem,
      name,
      fetchedName: name,
      local: (word) => word,
      texture,
      binding: bindingOf(texture),
      sampler: port.scene.samplers[0],
      written: writtenFetch(port.scene, texture),
    };
  });
}

/** For a program of one file. If the kernel's file had a copy of its own, a second reference does. */
export function inOneFile(plan: Plan): Plan {
  const { binding, stem } = plan;
  const copy = fetchedCopy(binding);
  const hasOwnCopy = copy !== 'same' && !(copy === 'extern' && binding.rdc);
  const { definedIn, boundIn, fetchedIn, rdc, module, compiler } = RIGHT_BINDING;
  return {
    ...plan,
    fetchedName: hasOwnCopy ? `${stem}_kernelCopy` : plan.name,
    binding: { ...binding, definedIn, boundIn, fetchedIn, rdc, module, compiler },
  };
}

/** For a function that sets up several textures. */
export function withOwnLocals(plan: Plan): Plan {
  return { ...plan, local: (word) => `${plan.stem}_${word}` };
}

/** In ASCII, which every compiler and terminal takes. */
export const shapeText = ({ texture }: Plan): string => storedText(texture).replaceAll('×', 'x');
