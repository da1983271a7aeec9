import { InputError } from '../../sampler/input-error.ts';
import { MAX_TEXEL_BYTES } from '../../sampler/texel-block.ts';
import { Reader } from './reader.ts';
import type { Chunks, Source } from './source.ts';

const PAGE = 2 ** 16;
const MAX_PAGES = (1.25 * MAX_TEXEL_BYTES) / PAGE;

/** For formats that jump about: keeps what has been inflated so far, so that going back is cheap. */
export function seekable(source: Source): Source {
  if (source.seekable) return source;
  const reader = new Reader(source, 'file');
  const pages: Uint8Array[] = [];
  async function* chunks(start: number): Chunks {
    for (let index = Math.floor(start / PAGE), skip = start % PAGE; ; index++, skip = 0) {
      while (pages.length <= index) {
        if (pages.length > MAX_PAGES) throw new InputError('The file is too large once unpacked.');
        const page = new Uint8Array(PAGE);
        const length = await reader.fillSome(page);
        if (!length) return;
        pages.push(page.subarray(0, length));
      }
      yield pages[index].subarray(skip);
    }
  }
  return { ...source, seekable: true, chunks };
}
