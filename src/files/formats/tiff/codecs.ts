import { InputError } from '../../../sampler/input-error.ts';
import { inflateBlock } from '../../bytes/inflate.ts';
import { damaged } from '../../bytes/reader.ts';
import { type Directory, TIFF } from './directory.ts';

/** Fills `out` from one strip or tile. */
export type Codec = (packed: Uint8Array, out: Uint8Array<ArrayBuffer>) => void | Promise<void>;

export const JPEG_COMPRESSION = 7;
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
export function codecOf({ compression, jpegTables }: Directory): Codec | null {
  const code = compression?.[0] ?? 1;
  if (code === 1) return null;
  if (code === 5) return decodeLzw;
  if (code === 8 || code === 32946) return decodeDeflate;
  if (code === 32773) return unpackRuns;
  if (code === JPEG_COMPRESSION) return (packed, out) => decodeJpegBlock(packed, out, jpegTables);
  throw new InputError(
    `TIFF compression ${UNSUPPORTED[code] ?? code} is not supported. Save it with LZW, deflate or none.`,
  );
}

export const decodeDeflate: Codec = (packed, out) => inflateBlock(packed, out, TIFF);

const tooShort = (): InputError => damaged(TIFF, 'a compressed block is too short');

function unpackRuns(packed: Uint8Array, out: Uint8Array): void {
  let filled = 0;
  for (let at = 0; at < packed.length - 1 && filled < out.length; ) {
    const code = packed[at++];
    if (code < 128) {
      for (const end = Math.min(at + code + 1, packed.length); at < end; )
        out[filled++] = packed[at++];
    } else if (code > 128) {
      out.fill(packed[at++], filled, filled + 257 - code);
      filled += 257 - code;
    }
  }
  if (filled < out.length) throw tooShort();
}

const [CLEAR, END, FIRST_FREE, CODES] = [256, 257, 258, 4096];
/** A code's string is a piece of the output so far, so the table holds only where it is. */
const starts = new Int32Array(CODES);
const lengths = new Int32Array(CODES);

function decodeLzw(packed: Uint8Array, out: Uint8Array): void {
  if (packed[0] === 0 && packed[1] & 1)
    throw new InputError('Old-style LZW in TIFF is not supported.');
  let [at, held, heldBits, width, free, filled] = [0, 0, 0, 9, FIRST_FREE, 0];
  let previousLength = 0;
  while (filled < out.length) {
    for (; heldBits < width; heldBits += 8) {
      if (at === packed.length) throw tooShort();
      held = (held << 8) | packed[at++];
    }
    heldBits -= width;
    const code = (held >> heldBits) & ((1 << width) - 1);
    if (code === END) throw tooShort();
    if (code === CLEAR) {
      width = 9;
      free = FIRST_FREE;
      previousLength = 0;
      continue;
    }
    if (previousLength && free < CODES) {
      starts[free] = filled - previousLength;
      lengths[free++] = previousLength + 1;
      if (free + 1 === 1 << width && width < 12) width++;
    }
    if (code < CLEAR) {
      out[filled++] = code;
      previousLength = 1;
    } else {
      if (code >= free) throw damaged(TIFF, 'its LZW data is invalid');
      previousLength = lengths[code];
      const end = Math.min(filled + previousLength, out.length);
      for (let from = starts[code]; filled < end; ) out[filled++] = out[from++];
    }
  }
}

/** The shared tables are a JPEG of their own: drop their end marker and the block's start marker. */
async function decodeJpegBlock(
  packed: Uint8Array,
  out: Uint8Array,
  tables?: ArrayLike<number>,
): Promise<void> {
  const { decodeJpeg } = await import('../jpeg/libjpeg.ts');
  if (!tables) return decodeJpeg(packed, out);
  const joined = new Uint8Array(tables.length + packed.length - 4);
  joined.set(tables);
  joined.set(packed.subarray(2), tables.length - 2);
  return decodeJpeg(joined, out);
}
