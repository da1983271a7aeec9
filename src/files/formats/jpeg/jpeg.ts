import type { TexelArray } from '../../../sampler/formats.ts';
import { InputError } from '../../../sampler/input-error.ts';
import { MAX_TEXEL_BYTES } from '../../../sampler/texel-block.ts';
import { damaged, Reader, readWhole } from '../../bytes/reader.ts';
import type { Source } from '../../bytes/source.ts';
import type { OpenedFile } from '../../format.ts';
import { decodeInBands } from './bands.ts';
import { decodeJpeg, JPEG } from './libjpeg.ts';
import { PROGRESSIVE } from './scans.ts';

const FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc9, 0xca];
const LOSSLESS_MARKERS = [0xc3, 0xc5, 0xc6, 0xc7, 0xcb, 0xcd, 0xce, 0xcf, 0xf7];
/** Each channel's horizontal and vertical factor, as the decoder can take them. */
const USUAL_SAMPLING = /^((11|21|12|22|41|14),11,11|22,(12,12|21,21)|(..),\4,\4)$/;

export async function open(source: Source): Promise<OpenedFile> {
  const { marker, frame } = await readFrameHeader(new Reader(source, JPEG, 2));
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
  const size = [frame.getUint16(3), frame.getUint16(1)];
  async function fill(data: TexelArray): Promise<void> {
    const bytes = await readWhole(source, MAX_TEXEL_BYTES);
    const inOnePiece = () => decodeJpeg(bytes, data as Uint8Array);
    // That is faster, but holds the file and the pixels twice: only padding RGB leaves room for it.
    const hasRoom = marker !== PROGRESSIVE && channels === 3 && bytes.length < size[0] * size[1];
    await (hasRoom ? inOnePiece() : decodeInBands(bytes, data as Uint8Array).catch(inOnePiece));
  }
  return { type: 'uint8', channels, size, notes: [], fill };
}

async function readFrameHeader(reader: Reader): Promise<{ marker: number; frame: DataView }> {
  for (;;) {
    if ((await reader.take(1))[0] !== 0xff) throw damaged(JPEG, 'a marker is missing');
    let marker = 0xff;
    while (marker === 0xff) [marker] = await reader.take(1);
    if (LOSSLESS_MARKERS.includes(marker)) {
      throw new InputError('Lossless and hierarchical JPEG are not supported.');
    }
    const length = (await reader.view(2)).getUint16(0);
    if (FRAME_MARKERS.includes(marker)) return { marker, frame: await reader.view(length - 2) };
    await reader.take(length - 2);
  }
}
