import { InputError } from '../../../sampler/input-error.ts';
import { damaged } from '../../bytes/reader.ts';
import type { Chunks } from '../../bytes/source.ts';
import { blockTooShort, TIFF } from './directory.ts';

const [CLEAR, END, FIRST_FREE, CODES] = [256, 257, 258, 4096];
const PIECE = 2 ** 16;

/** A code's string is a piece of the output since the last clear, so only that much is kept. */
export class Lzw {
  private readonly starts = new Int32Array(CODES);
  private readonly lengths = new Int32Array(CODES);
  private out = new Uint8Array(4 * PIECE);

  /** Gives `length` bytes. */
  async *decode(chunks: Chunks, length: number): Chunks {
    const { starts, lengths } = this;
    let { out } = this;
    let [held, heldBits, width, free, filled, left] = [0, 0, 9, FIRST_FREE, 0, length];
    let previousLength = 0;
    for await (const packed of chunks) {
      if (left === length && !filled && !heldBits && packed[0] === 0 && packed[1] & 1)
        throw new InputError('Old-style LZW in TIFF is not supported.');
      for (let at = 0; at < packed.length; at++) {
        held = (held << 8) | packed[at];
        heldBits += 8;
        if (heldBits < width) continue;
        heldBits -= width;
        const code = (held >> heldBits) & ((1 << width) - 1);
        if (code === END) throw blockTooShort();
        if (code === CLEAR) {
          width = 9;
          free = FIRST_FREE;
          previousLength = 0;
          if (filled < PIECE) continue;
          yield out.subarray(0, filled);
          left -= filled;
          filled = 0;
          continue;
        }
        if (previousLength && free < CODES) {
          starts[free] = filled - previousLength;
          lengths[free++] = previousLength + 1;
          if (free + 1 === 1 << width && width < 12) width++;
        }
        if (filled + CODES > out.length) out = this.grown();
        if (code < CLEAR) {
          out[filled++] = code;
          previousLength = 1;
        } else {
          if (code >= free) throw damaged(TIFF, 'its LZW data is invalid');
          previousLength = lengths[code];
          const end = filled + previousLength;
          for (let from = starts[code]; filled < end; ) out[filled++] = out[from++];
        }
        if (filled >= left) return yield out.subarray(0, left);
      }
    }
    throw blockTooShort();
  }

  private grown(): Uint8Array<ArrayBuffer> {
    const out = new Uint8Array(2 * this.out.length);
    out.set(this.out);
    this.out = out;
    return out;
  }
}
