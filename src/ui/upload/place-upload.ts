import { produce } from 'immer';
import { textureFindings } from '../../rules/findings.ts';
import { canNormalize, formatName, type TexelType, TYPE_INFO } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { exceededLimit } from '../../sampler/limits.ts';
import { sizeProblem } from '../../sampler/texel-block.ts';
import { RIGHT_BINDING } from '../../scene/binding.ts';
import { repairBinding } from '../../scene/binding-fields.ts';
import type { BlockSource, Conversion } from '../../scene/data-source.ts';
import { resourceShape } from '../../scene/resource-shape.ts';
import type { SamplerSpec } from '../../scene/sampler-spec.ts';
import { type Scene, samplerOf, textureById } from '../../scene/scene.ts';
import { addTexture, unshareSampler, unusedName } from '../../scene/texture-edits.ts';
import { MAX_NAME_LENGTH, type TextureSpec } from '../../scene/texture-spec.ts';
import { textureViewSchema } from '../../scene/view-spec.ts';

interface Placed {
  scene: Scene;
  /** What had to change to suit the texels. */
  notes: string[];
}

const nameAfter = (label: string): string =>
  label.replace(/(\.[a-z]\w{0,4})+$/i, '').slice(0, MAX_NAME_LENGTH) || 'tex';

/** Fills a texture with loaded texels, or adds one if there is none with that id. */
export function placeUpload(scene: Scene, source: BlockSource, textureId = -1): Placed {
  const { type, size, label } = source;
  const channels = source.channels === 3 ? 4 : source.channels;
  const name = nameAfter(label);
  const withTexture = produce(scene, (draft) => {
    const sampler = {
      filterMode: 'linear',
      addressMode: ['clamp', 'clamp', 'clamp'],
    } satisfies Partial<SamplerSpec>;
    draft.view.selected = textureById(scene, textureId)?.id ?? addTexture(draft, { name, sampler });
  });
  const placed = changeTexels(withTexture, withTexture.view.selected, (texture) => {
    if (
      texture.source.kind === 'block' &&
      texture.name === nameAfter(texture.source.label) &&
      texture.name !== name
    ) {
      texture.name = unusedName(scene, name);
    }
    const { colourMap } = texture.view;
    Object.assign(texture, { type, channels, size, source, edits: [] });
    texture.view = textureViewSchema.parse({ colourMap });
  });
  if (source.channels === 3) {
    const padded = formatName({ type, channels });
    placed.notes.unshift(`RGB padded to ${padded}: CUDA has no 3-channel textures.`);
  }
  return placed;
}

export function convertTexture(
  scene: Scene,
  id: number,
  type: TexelType,
  conversion: Conversion,
): Placed {
  const problem = sizeProblem({ ...(textureById(scene, id) as TextureSpec), type });
  if (problem) throw new InputError(problem);
  return changeTexels(scene, id, (texture) => {
    texture.type = type;
    texture.view.range = null;
    if (texture.source.kind === 'block') texture.source.conversion = conversion;
  });
}

/** Makes a change, and then mends what it broke. Mistakes that were there before stay, if they can. */
function changeTexels(scene: Scene, id: number, change: (texture: TextureSpec) => void): Placed {
  const notes: string[] = [];
  const edited = (from: Scene, edit: (texture: TextureSpec, draft: Scene) => void): Scene =>
    produce(from, (draft) => edit(textureById(draft, id) as TextureSpec, draft));
  const mistakesIn = (of: Scene): string[] =>
    textureFindings(of, textureById(of, id) as TextureSpec).map(({ rule }) => rule);
  const old = textureById(scene, id) as TextureSpec;
  const known = mistakesIn(scene);

  const changed = edited(scene, (texture) => {
    change(texture);
    if (texture.size.length !== old.size.length) texture.binding = repairBinding(texture);
  });
  const kept = edited(changed, (texture, draft) => suitSampler(draft, texture, notes));
  if (mistakesIn(kept).every((rule) => known.includes(rule))) return { scene: kept, notes };

  notes.length = 0;
  const rebound = edited(changed, (texture, draft) => {
    texture.binding = { ...RIGHT_BINDING, api: old.binding.api };
    if (texture.size.length === 1 && exceededLimit(resourceShape(texture))) {
      texture.binding.storage = 'linear';
      notes.push('Bound as linear memory: it is too long for a 1D array.');
    } else if (JSON.stringify(texture.binding) !== JSON.stringify(old.binding)) {
      notes.push("The binding was reset: it didn't suit these texels.");
    }
    suitSampler(draft, texture, notes);
  });
  return { scene: rebound, notes };
}

/** The least change that gives a valid read. Other textures keep the sampler as it was. */
function suitSampler(scene: Scene, texture: TextureSpec, notes: string[]): void {
  const sampler = samplerOf(scene, texture);
  const { type, binding } = texture;
  const change: Partial<SamplerSpec> = {};
  const isFiltered =
    sampler.filterMode === 'linear' ||
    (binding.storage === 'mipmapped' && sampler.mipmapFilterMode === 'linear');
  if (binding.storage === 'linear') {
    const isLeftAlone =
      sampler.filterMode === 'point' &&
      !sampler.normalizedCoords &&
      sampler.addressMode.every((mode) => !mode);
    if (!isLeftAlone)
      Object.assign(change, {
        filterMode: 'point',
        normalizedCoords: false,
        addressMode: [null, null, null],
      });
  } else if (isFiltered && canNormalize(type) && sampler.readMode !== 'normalizedFloat') {
    change.readMode = 'normalizedFloat';
    notes.push('readMode is normalizedFloat, which linear filtering of integers needs.');
  } else if (isFiltered && !canNormalize(type) && TYPE_INFO[type].kind !== 'float') {
    Object.assign(change, { filterMode: 'point', mipmapFilterMode: 'point' });
    notes.push("filterMode is point: CUDA doesn't filter 32-bit integers.");
  }
  if (!canNormalize(type) && sampler.readMode !== 'elementType') {
    change.readMode = 'elementType';
    notes.push('readMode is elementType: only 8- and 16-bit integers have a normalized read.');
  }
  // A linearly filtered 1D texture blends in the border of its second axis.
  if (texture.size.length === 1 && sampler.addressMode[1] === 'border') {
    change.addressMode ??= [sampler.addressMode[0], 'clamp', sampler.addressMode[2]];
  }
  if (Object.keys(change).length === 0) return;
  if (scene.textures.some((other) => other.id !== texture.id && other.samplerId === sampler.id)) {
    unshareSampler(scene, texture);
    notes.push('It now has a sampler of its own.');
  }
  Object.assign(samplerOf(scene, texture), change);
}
