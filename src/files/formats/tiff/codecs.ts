import { InputError } from '../../../sampler/input-error.ts';
import { inflate, inflateBlock } from '../../bytes/inflate.ts';
import { Reader } from '../../bytes/reader.ts';
import { seekableNearby } from '../../bytes/seekable.ts';
import { type Chunks, type Source, streamedSource } from '../../bytes/source.ts';
import { type Directory, TIFF } from './directory.ts';
import { Lzw } from './lzw.ts';
import { unpackRuns } from './packbits.ts';

export type Codec = 'lzw' | 'deflate' | 'packbits' | 'jpeg';

const CODECS: Record<number, Codec | null> = {
  1: null,
  5: 'lzw',
  7: 'jpeg',
  8: 'deflate',
  32773: 'packbits',
  32946: 'deflate',
};
const UNSUPPORTED: Record<number, string> = {
  2: 'CCITT',
  3: 'CCITT Group 3',
  4: 'CCITT Group 4',
  6: 'old-style JPEG',
  34712: 'JPEG 2000',
  34887: 'LERC',
  34925: 'LZMA',
  50000: 'ZSTD',
  50001: 'WebP',
};

/** Null for data that isn't compressed. */
export function codecOf({ compression }: Directory): Codec | null {
  const code = compression?.[0] ?? 1;
  if (code in CODECS) return CODECS[code];
  throw new InputError(
    `TIFF compression ${UNSUPPORTED[code] ?? code} is not supported. Save it with LZW, deflate or none.`,
  );
}

/** A strip or a tile. */
export interface Block {
  codec: Codec | null;
  jpegTables: ArrayLike<number> | undefined;
  offset: number;
  packedLength: number;
  length: number;
  /** Its place among the texels, if it can be unpacked there. */
  home: Uint8Array<ArrayBuffer> | null;
}

const LARGE_BLOCK = 2 ** 20;

const readerOf = (chunks: Chunks): Reader =>
  new Reader(
    streamedSource(TIFF, null, () => chunks),
    TIFF,
  );

/** Unpacks a file's blocks in turn. One may be the whole image, so no large one is copied. */
export class Unpacker {
  private readonly reader: Reader;
  private readonly lzw = new Lzw();
  private scratch = new Uint8Array(0);

  constructor(private readonly source: Source) {
    this.reader = new Reader(seekableNearby(source), TIFF);
  }

  /** A block's bytes, or a reader of them. */
  async unpack(block: Block): Promise<Reader | Uint8Array> {
    const { codec, packedLength, length } = block;
    const { reader } = this;
    await reader.seek(block.offset);
    if (!codec) return reader;
    const packed = reader.rest(packedLength);
    if (codec === 'lzw') return readerOf(this.lzw.decode(packed, length));
    if (codec === 'packbits') return readerOf(unpackRuns(packed, length, this.spare(2 ** 16)));
    if (codec === 'deflate' && length > LARGE_BLOCK) return readerOf(inflate(packed, TIFF));
    const out = block.home?.subarray(0, length) ?? this.spare(length);
    if (codec === 'deflate') inflateBlock(await reader.take(packedLength), out, TIFF);
    else await this.decodeJpeg(block, out);
    return out;
  }

  private spare(length: number): Uint8Array<ArrayBuffer> {
    if (this.scratch.length < length) this.scratch = new Uint8Array(length);
    return this.scratch.subarray(0, length);
  }

  private async decodeJpeg(
    { jpegTables, offset, packedLength }: Block,
    out: Uint8Array,
  ): Promise<void> {
    const { decodeJpegFile } = await import('../jpeg/decode.ts');
    // The shared tables are a JPEG of their own: drop their end marker and the block's start marker.
    const head = Uint8Array.from(jpegTables ?? []).subarray(0, -2);
    const dropped = head.length && 2;
    const small = packedLength > LARGE_BLOCK ? null : await this.reader.take(packedLength);
    const { source } = this;
    async function* chunks(start: number): Chunks {
      const skip = dropped + Math.max(start - head.length, 0);
      yield head.subarray(start);
      if (small) yield small.subarray(skip);
      else yield* new Reader(source, TIFF, offset + skip).rest(packedLength - skip);
    }
    const size = head.length + packedLength - dropped;
    await decodeJpegFile({ name: TIFF, size, seekable: true, chunks }, out);
  }
}
