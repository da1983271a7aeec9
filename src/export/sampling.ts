import { channelRanges } from '../draw/display-range.ts';
import type { Samples } from '../draw/paint.ts';
import { type Picture, pictureCoordinates, type Spot } from '../draw/picture.ts';
import { type SourceOf, shownTextures } from '../draw/tiles.ts';
import { outcomeOf } from '../rules/outcome.ts';
import { outcomeMessage } from '../rules/shown-outcome.ts';
import { explainFetch } from '../sampler/explain.ts';
import type { FetchExplanation } from '../sampler/explanation.ts';
import { fetchGrid } from '../sampler/grid.ts';
import { InputError } from '../sampler/input-error.ts';
import type { TexelBlock } from '../sampler/texel-block.ts';
import { boundTexels, layoutKey } from '../scene/bound-texels.ts';
import { callArguments, writtenArguments } from '../scene/positions.ts';
import type { Reading } from '../scene/reading.ts';
import type { Scene } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { TexelsOf } from './texels-of.ts';

/** One fetch: the written arguments, and how they become its result. */
export interface Worked {
  args: number[];
  explanation: FetchExplanation;
}

/** The CPU reference, over the textures that a scene shows. */
export interface Sampling {
  sourceOf: SourceOf;
  blockOf(texture: TextureSpec): TexelBlock;
  sample(texture: TextureSpec, picture: Picture): Samples;
  work(texture: TextureSpec, reading: Reading, spot: Spot): Worked;
}

function once<T>(made: Map<string, T>, key: string, make: () => T): T {
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as T;
}

export async function samplingOf(scene: Scene, texelsOf: TexelsOf): Promise<Sampling> {
  if (scene.textures.length === 0) throw new InputError('The scene has no texture to export.');
  const blocks = new Map<number, TexelBlock>();
  for (const texture of shownTextures(scene)) {
    blocks.set(texture.id, { ...texture, data: await texelsOf(texture) });
  }
  const blockOf = ({ id }: TextureSpec): TexelBlock => blocks.get(id) as TexelBlock;
  const [ranges, layouts] = [new Map(), new Map()];
  const bound = (texture: TextureSpec, reading: Reading) => ({
    ...reading.setup,
    data: once(layouts, texture.id + layoutKey(reading), () =>
      boundTexels(reading, blockOf(texture).data),
    ),
  });
  return {
    blockOf,
    sourceOf(of, texture) {
      const outcome = outcomeOf(of, texture);
      if (outcome.kind !== 'reads') return outcomeMessage(outcome);
      return {
        reading: outcome.reading,
        get ranges() {
          return once(ranges, String(texture.id), () => channelRanges(blockOf(texture)));
        },
      };
    },
    sample(texture, picture) {
      const { reading } = picture;
      const coordinates = pictureCoordinates(picture, 1);
      const words = fetchGrid(bound(texture, reading), reading.call, coordinates, scene.view);
      return { width: coordinates.width, height: coordinates.height, words };
    },
    work(texture, reading, { position, lod }) {
      const args = writtenArguments(reading.written, position, lod);
      const explanation = explainFetch(
        bound(texture, reading),
        reading.call,
        callArguments(reading, args),
      );
      return { args, explanation };
    },
  };
}
