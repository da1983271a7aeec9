import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from 'pako';
import { cutOff, damaged } from './reader.ts';
import { type Chunks, type Source, streamedSource } from './source.ts';

/** zlib's `windowBits` for a zlib or gzip wrapper, and for none. */
const WRAPPED = 32 + 15;
const BARE = -15;
const GZIP_FIRST_BYTE = 0x1f;
const FIRST_OUTPUT = 2 ** 12;
const LARGEST_OUTPUT = 2 ** 18;

/** Inflates only as far as it is read, and verifies the checksum on reaching it. */
export async function* inflate(chunks: Chunks, what: string, isBare = false): Chunks {
  const stream = new ZStream();
  zlibInflateInit2(stream, isBare ? BARE : WRAPPED);
  stream.output = new Uint8Array(FIRST_OUTPUT);
  let hasEnded = false;
  for await (const chunk of chunks) {
    stream.input = chunk;
    stream.next_in = 0;
    stream.avail_in = chunk.length;
    let isFull = false;
    while (stream.avail_in > 0 || (isFull && !hasEnded)) {
      if (hasEnded) {
        // bgzip and `cat` join gzip members; anything else after the end is padding.
        if (isBare || chunk[stream.next_in] !== GZIP_FIRST_BYTE) return;
        zlibInflateReset(stream);
      }
      if (isFull && stream.output.length < LARGEST_OUTPUT) {
        stream.output = new Uint8Array(8 * stream.output.length);
      }
      stream.next_out = 0;
      stream.avail_out = stream.output.length;
      const status = zlibInflate(stream, Z_NO_FLUSH);
      hasEnded = status === Z_STREAM_END;
      if (!hasEnded && status !== Z_OK && status !== Z_BUF_ERROR) {
        throw damaged(what, stream.msg || 'it does not inflate');
      }
      isFull = stream.avail_out === 0;
      if (stream.next_out) yield stream.output.subarray(0, stream.next_out);
    }
  }
  if (!hasEnded) throw cutOff(what);
}

/** What the zlib or gzip data at `start` holds. */
export function inflatedSource(source: Source, start: number, what: string): Source {
  return streamedSource(source.name, null, (largest) =>
    inflate(source.chunks(start, largest), what),
  );
}

let blockStream: ZStream | undefined;

/** Fills `output` from one block of zlib data. */
export function inflateBlock(
  input: Uint8Array,
  output: Uint8Array<ArrayBuffer>,
  what: string,
): void {
  // A file may have tens of thousands of blocks, and a new stream allocates its window and tables.
  if (blockStream) zlibInflateReset(blockStream);
  else {
    blockStream = new ZStream();
    zlibInflateInit2(blockStream, WRAPPED);
  }
  Object.assign(blockStream, { input, next_in: 0, avail_in: input.length });
  Object.assign(blockStream, { output, next_out: 0, avail_out: output.length });
  const status = zlibInflate(blockStream, Z_NO_FLUSH);
  if (blockStream.avail_out > 0 || (status !== Z_STREAM_END && status !== Z_OK)) {
    throw damaged(what, blockStream.msg || 'a compressed block is too short');
  }
}
