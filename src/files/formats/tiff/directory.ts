import { InputError } from '../../../sampler/input-error.ts';
import { bytesOf } from '../../../sampler/texel-block.ts';
import { damaged, Reader } from '../../bytes/reader.ts';
import type { Source } from '../../bytes/source.ts';

export const TIFF = 'TIFF';

export const blockTooShort = (): InputError => damaged(TIFF, 'a compressed block is too short');

const TAG_NAMES = {
  254: 'subfileType',
  256: 'width',
  257: 'height',
  258: 'bits',
  259: 'compression',
  262: 'photometric',
  266: 'fillOrder',
  270: 'description',
  273: 'offsets',
  277: 'samples',
  278: 'rowsPerStrip',
  279: 'byteCounts',
  282: 'xResolution',
  283: 'yResolution',
  284: 'planar',
  317: 'predictor',
  320: 'colourMap',
  322: 'tileWidth',
  323: 'tileHeight',
  324: 'offsets',
  325: 'byteCounts',
  339: 'sampleFormat',
  347: 'jpegTables',
  32997: 'depth',
} as const;

/** The tags of one page that matter here. */
export type Directory = Partial<
  Record<(typeof TAG_NAMES)[keyof typeof TAG_NAMES], ArrayLike<number>>
>;

const FIELD_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
const RATIONAL = 5;
const MAX_PAGES = 2 ** 16;
const MAX_TAG_BYTES = 2 ** 26;

export async function readDirectories(
  source: Source,
): Promise<{ directories: Directory[]; little: boolean }> {
  const reader = new Reader(source, TIFF);
  const start = await reader.view(4);
  const little = start.getUint8(0) === 0x49;
  const word = start.getUint16(2, little) === 43 ? 8 : 4;
  const whole = (view: DataView, at: number, bytes: number): number => {
    if (bytes === 8) return Number(view.getBigUint64(at, little));
    return bytes === 4 ? view.getUint32(at, little) : view.getUint16(at, little);
  };
  let tagBytes = 0;

  async function readValues(entries: DataView, at: number): Promise<ArrayLike<number>> {
    const type = whole(entries, at + 2, 2);
    const [bytes, count] = [FIELD_BYTES[type], whole(entries, at + 4, word)];
    tagBytes += bytes * count;
    if (!bytes || tagBytes > MAX_TAG_BYTES) throw damaged(TIFF, 'a tag is invalid');
    let view: DataView = new DataView(entries.buffer, at + 4 + word, word);
    if (bytes * count > word) {
      await reader.seek(whole(view, 0, word));
      view = await reader.view(bytes * count);
    }
    if (bytes === 1) return bytesOf(view).subarray(0, count);
    return Array.from({ length: count }, (_, i) =>
      type === RATIONAL
        ? whole(view, 8 * i, 4) / whole(view, 8 * i + 4, 4)
        : whole(view, bytes * i, bytes),
    );
  }

  const directories: Directory[] = [];
  const seen = new Set<number>();
  await reader.seek(word);
  for (let offset = whole(await reader.view(word), 0, word); offset; ) {
    if (seen.has(offset)) throw damaged(TIFF, 'its pages form a loop');
    if (seen.add(offset).size > MAX_PAGES)
      throw new InputError(`The TIFF has too many pages: the limit is ${MAX_PAGES}.`);
    await reader.seek(offset);
    const countBytes = word === 8 ? 8 : 2;
    const count = whole(await reader.view(countBytes), 0, countBytes);
    if (count > 4096) throw damaged(TIFF, 'a page has too many tags');
    const entryBytes = 4 + 2 * word;
    const entries = await reader.view(count * entryBytes + word);
    const directory: Directory = {};
    for (let at = 0; at < count * entryBytes; at += entryBytes) {
      const name = TAG_NAMES[whole(entries, at, 2) as keyof typeof TAG_NAMES];
      const isLaterText = name === 'description' && directories.length > 0;
      if (name && !isLaterText) directory[name] ??= await readValues(entries, at);
    }
    directories.push(directory);
    offset = whole(entries, count * entryBytes, word);
  }
  return { directories, little };
}
