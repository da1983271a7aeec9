import type { Chunks } from '../../bytes/source.ts';
import { blockTooShort } from './directory.ts';

const LONGEST_RUN = 128;

/** Gives `length` bytes, in pieces of `out`. */
export async function* unpackRuns(chunks: Chunks, length: number, out: Uint8Array): Chunks {
  let [literals, repeats, filled, left] = [0, 0, 0, length];
  for await (const packed of chunks) {
    for (let at = 0; at < packed.length; at++) {
      const byte = packed[at];
      if (literals) {
        out[filled++] = byte;
        literals--;
      } else if (repeats) {
        out.fill(byte, filled, filled + repeats);
        filled += repeats;
        repeats = 0;
      } else if (byte < 128) literals = byte + 1;
      else if (byte > 128) repeats = 257 - byte;
      if (filled < left && filled + LONGEST_RUN <= out.length) continue;
      yield out.subarray(0, Math.min(filled, left));
      left -= filled;
      filled = 0;
      if (left <= 0) return;
    }
  }
  throw blockTooShort();
}
