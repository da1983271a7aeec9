import { type Chunks, type Source, streamedSource } from './source.ts';
import { hasMagic } from './views.ts';

/** Short strings are collected soonest. */
const TEXT_PIECE = 2 ** 16;

export async function* textPieces(chunks: Chunks, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += TEXT_PIECE) {
      yield decoder.decode(chunk.subarray(at, at + TEXT_PIECE), { stream: true });
    }
  }
  yield decoder.decode();
}

/** The same text as UTF-8, if a byte order mark says that it is UTF-16. */
export function fromUtf16(source: Source, head: Uint8Array): Source | null {
  const label = hasMagic(head, '\xff\xfe') ? 'utf-16le' : hasMagic(head, '\xfe\xff') && 'utf-16be';
  if (!label) return null;
  return streamedSource(source.name, null, async function* (): Chunks {
    const encoder = new TextEncoder();
    const out = new Uint8Array(2 * TEXT_PIECE);
    for await (const text of textPieces(source.chunks(0), label)) {
      yield out.subarray(0, encoder.encodeInto(text, out).written);
    }
  });
}
