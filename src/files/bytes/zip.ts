import { InputError } from '../../sampler/input-error.ts';
import { MAX_TEXEL_BYTES } from '../../sampler/texel-block.ts';
import { inflate } from './inflate.ts';
import { cutOff, damaged, measure, Reader } from './reader.ts';
import { seekable } from './seekable.ts';
import { type Chunks, type Source, streamedSource, withChunksOf } from './source.ts';
import { textOf, viewOf } from './views.ts';

const ZIP = 'zip file';
const END_SIGNATURE = 0x06054b50;
const ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
const ENTRY_SIGNATURE = 0x02014b50;
const IN_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);
export const MAX_FILES = 20_000;

interface ZipEntry {
  name: string;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

/** The files in an archive, from its directory. None is inflated until it is read. */
export async function zipEntries(packed: Source): Promise<Source[]> {
  const archive = seekable(packed);
  const reader = new Reader(archive, ZIP);
  const count = await seekDirectory(reader, await measure(archive, 2 * MAX_TEXEL_BYTES));
  if (count > MAX_FILES) {
    throw new InputError(`The zip file holds too many files: the limit is ${MAX_FILES}.`);
  }
  const entries: ZipEntry[] = [];
  for (let i = 0; i < count; i++) entries.push(await readEntry(reader));
  if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'content.xml')) {
    throw new InputError('A workbook or document is not supported. Save the sheet as CSV.');
  }
  return entries.filter(({ name }) => !/[/\\]$/.test(name)).map((e) => entrySource(archive, e));
}

/** Gives the number of entries. */
async function seekDirectory(reader: Reader, size: number): Promise<number> {
  const tailLength = Math.min(size, 2 ** 16 + 42);
  await reader.seek(size - tailLength);
  const tail = await reader.view(tailLength);
  let end = tailLength - 22;
  while (end >= 0 && tail.getUint32(end, true) !== END_SIGNATURE) end--;
  if (end < 0) throw cutOff(ZIP);
  if (end < 20 || tail.getUint32(end - 20, true) !== ZIP64_LOCATOR_SIGNATURE) {
    await reader.seek(tail.getUint32(end + 16, true));
    return tail.getUint16(end + 10, true);
  }
  await reader.seek(Number(tail.getBigUint64(end - 12, true)));
  const record = await reader.view(56);
  await reader.seek(Number(record.getBigUint64(48, true)));
  return Number(record.getBigUint64(32, true));
}

async function readEntry(reader: Reader): Promise<ZipEntry> {
  const fields = await reader.view(46);
  if (fields.getUint32(0, true) !== ENTRY_SIGNATURE) throw damaged(ZIP, 'its directory is broken');
  if (fields.getUint16(8, true) & 1) throw new InputError('The zip file is encrypted.');
  const name = textOf(await reader.take(fields.getUint16(28, true)));
  const extra = await reader.view(fields.getUint16(30, true));
  await reader.take(fields.getUint16(32, true));
  const [size, packedSize, offset] = widen(
    [24, 20, 42].map((at) => fields.getUint32(at, true)),
    extra,
  );
  const [method, crc] = [fields.getUint16(10, true), fields.getUint32(16, true)];
  return { name, method, crc, size, packedSize, offset };
}

/** Numbers that don't fit 32 bits stand in the extra field with the id 1. */
function widen(numbers: number[], extra: DataView): number[] {
  if (!numbers.includes(IN_ZIP64)) return numbers;
  let at = 0;
  const last = extra.byteLength - 4 - 8 * numbers.filter((n) => n === IN_ZIP64).length;
  while (at <= last && extra.getUint16(at, true) !== 1) at += 4 + extra.getUint16(at + 2, true);
  if (at > last) throw damaged(ZIP, 'its directory is broken');
  let wide = 0;
  return numbers.map((n) =>
    n === IN_ZIP64 ? Number(extra.getBigUint64(at + 4 + 8 * wide++, true)) : n,
  );
}

function entrySource(archive: Source, entry: ZipEntry): Source {
  async function* packedChunks(start: number, largest?: number): Chunks {
    const reader = new Reader(withChunksOf(archive, largest), ZIP, entry.offset);
    const local = await reader.view(30);
    await reader.seek(
      reader.position + local.getUint16(26, true) + local.getUint16(28, true) + start,
    );
    yield* reader.rest(entry.packedSize - start);
  }
  // A zip entry is a gzip member without its wrapper; putting that back has the checksum verified.
  async function* asGzip(largest?: number): Chunks {
    if (entry.method !== DEFLATED) {
      throw new InputError(`Zip compression method ${entry.method} is not supported: use deflate.`);
    }
    yield GZIP_HEADER;
    yield* packedChunks(0, largest);
    const trailer = new Uint8Array(8);
    viewOf(trailer).setUint32(0, entry.crc, true);
    viewOf(trailer).setUint32(4, entry.size, true);
    yield trailer;
  }
  const { name, size } = entry;
  if (entry.method === STORED) return { name, size, seekable: true, chunks: packedChunks };
  return streamedSource(name, size, (largest) => inflate(asGzip(largest), ZIP));
}
