import createCodec, { type Codec } from '@cornerstonejs/codec-libjpeg-turbo-8bit/decodewasmjs';
import loadWasm from '../../../node_modules/@cornerstonejs/codec-libjpeg-turbo-8bit/dist/libjpegturbowasm_decode.wasm?load';
import { InputError } from '../../sampler/input-error.ts';
import { MAX_TEXEL_BYTES } from '../../sampler/texel-block.ts';
import { cutOff, damaged, Reader, readWhole } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';
import type { OpenedFile } from '../format.ts';

const JPEG = 'JPEG';
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc9, 0xca];
const LOSSLESS_MARKERS = [0xc3, 0xc5, 0xc6, 0xc7, 0xcb, 0xcd, 0xce, 0xcf, 0xf7];
/** Each channel's horizontal and vertical factor, as the decoder can take them. */
const USUAL_SAMPLING = /^((11|21|12|22|41|14),11,11|22,(12,12|21,21)|(..),\4,\4)$/;

export async function open(source: Source): Promise<OpenedFile> {
  const frame = await readFrameHeader(new Reader(source, JPEG, 2));
  const [bits, channels] = [frame.getUint8(0), frame.getUint8(5)];
  if (bits !== 8) throw new InputError(`${bits}-bit JPEG is not supported.`);
  if (channels !== 1 && channels !== 3) {
    throw new InputError('CMYK JPEG is not supported. Save it as RGB or grey.');
  }
  const factors = Array.from({ length: channels }, (_, c) =>
    frame.getUint8(7 + 3 * c).toString(16),
  );
  if (channels === 3 && !USUAL_SAMPLING.test(factors.join())) {
    throw new InputError(
      'JPEG with this unusual chroma subsampling is not supported. Save it again.',
    );
  }
  return {
    type: 'uint8',
    channels,
    size: [frame.getUint16(3), frame.getUint16(1)],
    notes: [],
    fill: async (data) => decodeJpeg(await readWhole(source, MAX_TEXEL_BYTES), data as Uint8Array),
  };
}

async function readFrameHeader(reader: Reader): Promise<DataView> {
  for (;;) {
    if ((await reader.take(1))[0] !== 0xff) throw damaged(JPEG, 'a marker is missing');
    let marker = 0xff;
    while (marker === 0xff) [marker] = await reader.take(1);
    if (LOSSLESS_MARKERS.includes(marker)) {
      throw new InputError('Lossless and hierarchical JPEG are not supported.');
    }
    const length = (await reader.view(2)).getUint16(0);
    if (FRAME_MARKERS.includes(marker)) return reader.view(length - 2);
    await reader.take(length - 2);
  }
}

let codec: Promise<Codec> | undefined;

/** Decodes as libjpeg does by default, to grey or RGB, with no rotation or colour management. */
export async function decodeJpeg(bytes: Uint8Array, out: Uint8Array): Promise<void> {
  codec ??= loadWasm().then((wasmBinary) => createCodec({ wasmBinary }));
  const decoder = new (await codec).JPEGDecoder();
  try {
    decoder.getEncodedBuffer(bytes.length).set(bytes);
    decoder.decode();
    const pixels = decoder.getDecodedBuffer();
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
