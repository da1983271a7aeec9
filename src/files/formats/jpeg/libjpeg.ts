import createCodec, { type Codec } from '@cornerstonejs/codec-libjpeg-turbo-8bit/decodewasmjs';
import loadWasm from '../../../../node_modules/@cornerstonejs/codec-libjpeg-turbo-8bit/dist/libjpegturbowasm_decode.wasm?load';
import { cutOff, damaged } from '../../bytes/reader.ts';
import { JPEG } from './markers.ts';

let codec: Promise<Codec> | undefined;

/** Decodes as libjpeg does by default, to grey or RGB, with no rotation or colour management. */
export async function decodeJpeg(bytes: Uint8Array, out: Uint8Array, skip = 0): Promise<void> {
  codec ??= loadWasm().then((wasmBinary) => createCodec({ wasmBinary }));
  const decoder = new (await codec).JPEGDecoder();
  try {
    decoder.getEncodedBuffer(bytes.length).set(bytes);
    decoder.decode();
    const pixels = decoder.getDecodedBuffer().subarray(skip);
    if (pixels.length < out.length) throw new RangeError();
    out.set(pixels.subarray(0, out.length));
  } catch {
    // The decoder gives no reason, so see whether the last scan reaches the end marker.
    const last = bytes.findLastIndex((b, i) => bytes[i - 1] === 0xff && (b === 0xd9 || b === 0xda));
    throw bytes[last] === 0xd9 ? damaged(JPEG, 'its data does not decode') : cutOff(JPEG);
  } finally {
    decoder.delete();
  }
}
