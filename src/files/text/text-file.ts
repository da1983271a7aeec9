import { InputError } from '../../sampler/input-error.ts';
import type { Source } from '../bytes/source.ts';
import { GridReader } from './grid-reader.ts';
import type { Floats, NumberGrid, NumberList } from './number-list.ts';

const MAX_TEXT_BYTES = 500e6;
const PIECE = 2 ** 16;

export async function readGridFile<Values extends Floats>(
  source: Source,
  Typed: new (length: number) => Values,
): Promise<NumberGrid<NumberList<Values>>> {
  const reader = new GridReader(Typed);
  const decoder = new TextDecoder();
  let length = 0;
  for await (const chunk of source.chunks(0)) {
    length += chunk.length;
    if (Math.max(length, source.size ?? 0) > MAX_TEXT_BYTES) {
      throw new InputError('The text is too large: the limit is 500 MB. Save it as .npy.');
    }
    for (let at = 0; at < chunk.length; at += PIECE) {
      reader.add(decoder.decode(chunk.subarray(at, at + PIECE), { stream: true }));
    }
  }
  reader.add(decoder.decode());
  return reader.finish();
}
