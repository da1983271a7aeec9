import type { CodeTexture } from '../rules/code/code-facts.ts';
import { type Place, quantityText } from '../rules/code/quantity.ts';
import { storageName } from '../rules/derived-facts.ts';
import { descName } from '../scene/channel-desc.ts';
import type { Program } from './read-program.ts';

export interface Understood extends Place {
  name: string;
  /** As in "object, float, a 2D array of w × h, linear filter, read by tex2D". */
  description: string;
}

function describe({ facts, size }: CodeTexture): string {
  const {
    api,
    storage,
    filterMode,
    normalizedCoords,
    readMode,
    addressMode = [],
    fetches,
    bound,
  } = facts;
  const desc = facts.channelDesc ?? facts.declared;
  const lengths = size?.map(quantityText).map((text) => (text.includes(' ') ? `(${text})` : text));
  const modes = [...new Set(addressMode.filter(Boolean))];
  const calls = [...new Set(fetches.map(({ fetch }) => fetch))];
  return [
    api ?? 'storage of no texture',
    desc ? descName(desc) : 'texel type unknown',
    storage
      ? storageName(facts).replace('a array', 'an array') +
        (lengths ? ` of ${lengths.join(' × ')}` : '')
      : bound
        ? 'storage unknown'
        : 'no storage seen',
    filterMode && `${filterMode} filter`,
    modes.join(' and '),
    normalizedCoords && 'normalized coordinates',
    readMode === 'normalizedFloat' && 'normalized read',
    api && (calls.length > 0 ? `read by ${calls.join(' and ')}` : 'no fetch seen'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What the checker made of each texture, so that a reader can tell "no problems" from "not read". */
export function understood({ textures }: Program): Understood[] {
  const all = textures.map((texture) => ({
    name: texture.facts.name,
    file: texture.at.file,
    line: texture.at.line,
    description: describe(texture),
  }));
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}
