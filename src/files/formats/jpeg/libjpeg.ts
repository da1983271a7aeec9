import createCodec, { type Codec } from '@cornerstonejs/codec-libjpeg-turbo-8bit/decodewasmjs';
import loadWasm from '../../../../node_modules/@cornerstonejs/codec-libjpeg-turbo-8bit/dist/libjpegturbowasm_decode.wasm?load';
import { InputError } from '../../../sampler/input-error.ts';
import { cutOff, damaged } from '../../bytes/reader.ts';
import type { Chunks } from '../../bytes/source.ts';
import { JPEG } from './markers.ts';

let codec: Promise<Codec> | undefined;

/** A file in memory, or one that is read straight into the codec's. */
type Input = Uint8Array | { length: number; chunks: Chunks };

/** Decodes as libjpeg does by default, to grey or RGB, with no rotation or colour management. */
export async function decodeJpeg(input: Input, out: Uint8Array, skip = 0): Promise<void> {
  codec ??= loadWasm().then((wasmBinary) => createCodec({ wasmBinary }));
  const decoder = new (await codec).JPEGDecoder();
  // A view of the codec's memory doesn't outlast that memory's growth.
  const encoded = (): Uint8Array => decoder.getEncodedBuffer(input.length);
  try {
    let at = 0;
    for await (const chunk of 'chunks' in input ? input.chunks : [input]) {
      encoded().set(chunk, at);
      at += chunk.length;
    }
    decoder.decode();
    const pixels = decoder.getDecodedBuffer().subarray(skip);
    if (pixels.length < out.length) throw new RangeError();
    out.set(pixels.subarray(0, out.length));
  } catch (error) {
    throw error instanceof InputError ? error : refusalOf(encoded());
  } finally {
    decoder.delete();
  }
}

/** The decoder gives no reason, so this looks whether the last scan reaches the end marker. */
function refusalOf(bytes: Uint8Array): InputError {
  const last = bytes.findLastIndex((b, i) => bytes[i - 1] === 0xff && (b === 0xd9 || b === 0xda));
  return bytes[last] === 0xd9 ? damaged(JPEG, 'its data does not decode') : cutOff(JPEG);
}
