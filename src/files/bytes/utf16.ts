import { type Chunks, type Source, streamedSource } from './source.ts';
import { hasMagic } from './views.ts';

/** The same text as UTF-8, if a byte order mark says that it is UTF-16. */
export function fromUtf16(source: Source, head: Uint8Array): Source | null {
  const label = hasMagic(head, '\xff\xfe') ? 'utf-16le' : hasMagic(head, '\xfe\xff') && 'utf-16be';
  if (!label) return null;
  return streamedSource(source.name, null, async function* (): Chunks {
    const [decoder, encoder] = [new TextDecoder(label), new TextEncoder()];
    for await (const chunk of source.chunks(0)) {
      yield encoder.encode(decoder.decode(chunk, { stream: true }));
    }
    yield encoder.encode(decoder.decode());
  });
}
