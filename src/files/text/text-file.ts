import { InputError } from '../../sampler/input-error.ts';
import type { Source } from '../bytes/source.ts';
import { textPieces } from '../bytes/text.ts';
import { GridReader } from './grid-reader.ts';
import type { Floats, NumberGrid, NumberList } from './number-list.ts';

const MAX_TEXT_BYTES = 500e6;

export async function readGridFile<Values extends Floats>(
  source: Source,
  Typed: new (length: number) => Values,
): Promise<NumberGrid<NumberList<Values>>> {
  const reader = new GridReader(Typed);
  let length = 0;
  for await (const piece of textPieces(source.chunks(0), 'utf-8')) {
    length += piece.length;
    if (Math.max(length, source.size ?? 0) > MAX_TEXT_BYTES) {
      throw new InputError('The text is too large: the limit is 500 MB. Save it as .npy.');
    }
    reader.add(piece);
  }
  return reader.finish();
}
