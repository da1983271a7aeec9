import { MAX_TEXEL_BYTES } from '../../../sampler/texel-block.ts';
import { sizeWithin } from '../../bytes/reader.ts';
import { type Source, withChunksOf } from '../../bytes/source.ts';
import { decodeInBands } from './bands.ts';
import { decodeJpeg } from './libjpeg.ts';
import { type Frame, readFrame } from './scans.ts';

/** A slice or a strip of up to this many bytes needs little memory, however it is decoded. */
const SMALL = 2 ** 19;
/** Many scans are read side by side, and each holds a chunk of the file. */
const CHUNK = 2 ** 18;

/** One piece is faster, but holds the file and the pixels twice: only padding RGB leaves room. */
function hasRoom({ scans, components, width, height }: Frame, fileBytes: number): boolean {
  return scans.length === 1 && components.length === 3 && fileBytes < width * height;
}

export async function decodeJpegFile(file: Source, out: Uint8Array): Promise<void> {
  const source = withChunksOf(file, CHUNK);
  const size = await sizeWithin(source, MAX_TEXEL_BYTES);
  try {
    const frame = out.length > SMALL && (await readFrame(source));
    if (frame && !hasRoom(frame, size)) return await decodeInBands(source, frame, out);
  } catch {
    // A damaged or odd file is left for libjpeg to judge.
  }
  await decodeJpeg({ length: size, chunks: source.chunks(0) }, out);
}
