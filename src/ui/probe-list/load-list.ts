import { argumentNames } from '../../scene/positions.ts';
import { tableBlock } from '../../scene/probe-list.ts';
import { writtenFetch } from '../../scene/reading.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { editTexture, getScene } from '../state/scene-store.ts';
import { storeBlock } from '../texels/texels.ts';
import { runLoad } from '../upload/decoding.ts';

export function loadList(texture: TextureSpec, blob: File): Promise<void> {
  const written = writtenFetch(getScene(), texture);
  const { fetch, returns } = written;
  const names = argumentNames(written);
  const listed = {
    fetch,
    argumentNames: names,
    channels: returns.channels,
    returnsFloat: returns.type === 'float32',
  };
  return runLoad({
    label: blob.name,
    decode: (decoder) => decoder.readList({ name: blob.name, blob }, listed),
    async use({ numbers, columns, valuesAreBits }) {
      const table = await storeBlock(tableBlock(numbers, columns), blob.name);
      editTexture(texture.id, (draft) => {
        draft.probeList = { table, argumentCount: names.length, valuesAreBits };
      });
    },
  });
}
