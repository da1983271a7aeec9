import { callText, resultTexts, vectorText } from '../../draw/walkthrough.ts';
import type { Fetched } from '../../lessons/lesson.ts';
import { outcomeOf } from '../../rules/outcome.ts';
import { outcomeMessage } from '../../rules/shown-outcome.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { valueText } from '../../scene/number-text.ts';
import { callArguments, probeOf, writtenArguments } from '../../scene/positions.ts';
import { writtenFetch } from '../../scene/reading.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { texels, textureRef } from '../texels/texels.ts';

/** The fetch at a texture's probe, as a program writes it. */
export function probeCall(scene: Scene, texture: TextureSpec): string {
  const written = writtenFetch(scene, texture);
  const args = writtenArguments(written, probeOf(texture), texture.view.lod);
  return callText(written, identifiers(scene).get(texture.id) ?? '', args);
}

function withoutTexels(call: string, value: string): Fetched {
  return { call, value, guide: value, ideal: value, texels: [], sum: '', axes: [] };
}

/** Runs the fetch at the selected texture's probe, with whatever its binding does to it. */
export async function fetchedAt(scene: Scene): Promise<Fetched> {
  const texture = selectedTexture(scene);
  if (!texture) return withoutTexels('', 'There is no texture');
  const call = probeCall(scene, texture);
  const outcome = outcomeOf(scene, texture);
  if (outcome.kind !== 'reads') {
    const { headline, detail } = outcomeMessage(outcome);
    return withoutTexels(call, `${headline}: ${detail}`);
  }
  const { reading } = outcome;
  const args = writtenArguments(reading.written, probeOf(texture), texture.view.lod);
  const { words, levels, layer } = await texels.explain(
    textureRef(texture, reading),
    callArguments(reading, args),
  );
  const weighted = levels
    .flatMap((level) => level.texels)
    .filter(({ weight }) => weight > 0)
    .map(({ position, values, weight }) => ({
      at: position ? vectorText(position.map(String)) : 'border',
      value: vectorText(values.map((value) => valueText(value, reading.setup.type))),
      weight,
    }));
  const result = (of: Uint32Array): string => vectorText(resultTexts(reading.written, of));
  return {
    call,
    value: result(words[scene.view.model]),
    guide: result(words.guide),
    ideal: result(words.ideal),
    texels: weighted,
    sum: weighted.map(({ value, weight }) => `${weight}/256 × ${value}`).join(' + '),
    axes: levels[0]?.axes ?? [],
    layer,
  };
}
