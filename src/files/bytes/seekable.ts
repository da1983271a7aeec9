import { InputError } from '../../sampler/input-error.ts';
import { MAX_TEXEL_BYTES } from '../../sampler/texel-block.ts';
import { Reader } from './reader.ts';
import type { Chunks, Source } from './source.ts';

const PAGE = 2 ** 16;
const MAX_PAGES = (1.25 * MAX_TEXEL_BYTES) / PAGE;
const RECENT_PAGES = 32;
const MAX_RESTARTS = 4;

/** For any number of readers: it keeps all that has been inflated, so that going back is cheap. */
export const seekable = (source: Source): Source => paged(source, Number.POSITIVE_INFINITY);

/**
 * For one reader only, since it reuses old pages. It starts again to go back further than those
 * that it has, and a file that needs that often is kept whole.
 */
export const seekableNearby = (source: Source): Source => paged(source, RECENT_PAGES);

function paged(source: Source, mostPages: number): Source {
  if (source.seekable) return source;
  let reader = new Reader(source, 'file');
  let pages: Uint8Array[] = [];
  let [firstKept, restarts] = [0, 0];

  function blankPage(): Uint8Array {
    const oldest = restarts < MAX_RESTARTS && pages.length === mostPages && pages.shift();
    if (!oldest) return new Uint8Array(PAGE);
    firstKept++;
    return oldest;
  }

  async function pageAt(index: number): Promise<Uint8Array | undefined> {
    if (index < firstKept) {
      reader = new Reader(source, 'file');
      [pages, firstKept] = [[], 0];
      restarts++;
    }
    while (firstKept + pages.length <= index) {
      if (firstKept + pages.length > MAX_PAGES)
        throw new InputError('The file is too large once unpacked.');
      const page = blankPage();
      const length = await reader.fillSome(page);
      if (!length) return undefined;
      pages.push(page.subarray(0, length));
    }
    return pages[index - firstKept];
  }

  async function* chunks(start: number): Chunks {
    for (let index = Math.floor(start / PAGE), skip = start % PAGE; ; index++, skip = 0) {
      const page = await pageAt(index);
      if (!page) return;
      yield page.subarray(skip);
    }
  }
  return { ...source, seekable: true, chunks };
}
