import { InputError } from '../../../sampler/input-error.ts';
import { Reader } from '../../bytes/reader.ts';
import type { Source } from '../../bytes/source.ts';
import { viewOf } from '../../bytes/views.ts';
import type { OpenedFile } from '../../format.ts';
import { decodeJpegFile } from './decode.ts';
import { FRAMES, JPEG, readMarker, readSegment } from './markers.ts';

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
  const size = [frame.getUint16(3), frame.getUint16(1)];
  const fill: OpenedFile['fill'] = (data) => decodeJpegFile(source, data as Uint8Array);
  return { type: 'uint8', channels, size, notes: [], fill };
}

async function readFrameHeader(reader: Reader): Promise<DataView> {
  for (;;) {
    const marker = await readMarker(reader);
    if (LOSSLESS_MARKERS.includes(marker)) {
      throw new InputError('Lossless and hierarchical JPEG are not supported.');
    }
    const body = await readSegment(reader);
    if (FRAMES.includes(marker)) return viewOf(body);
  }
}
