import type { TexelArray } from '../../../sampler/formats.ts';
import { InputError } from '../../../sampler/input-error.ts';
import { bytesOf, MAX_TEXEL_BYTES } from '../../../sampler/texel-block.ts';
import { cutOff, Reader, sizeWithin } from '../../bytes/reader.ts';
import type { Source } from '../../bytes/source.ts';
import { hasMagic, textOf, viewOf } from '../../bytes/views.ts';
import type { OpenedFile } from '../../format.ts';
import { decodeLossless } from './lossless.ts';
import { addAlpha, decodeLossy } from './lossy.ts';
import { undecodable, WEBP } from './prefix-code.ts';

const CHUNK_HEADER = 8;
const LOSSLESS_SIGNATURE = 0x2f;

export async function open(source: Source): Promise<OpenedFile> {
  const header = await new Reader(source, WEBP).view(30);
  const { size, hasAlpha } = readHeader(header);
  const channels = hasAlpha ? 4 : 3;
  async function fill(data: TexelArray): Promise<TexelArray | undefined> {
    const fileBytes = await sizeWithin(source, MAX_TEXEL_BYTES);
    if (fileBytes < header.getUint32(4, true) + CHUNK_HEADER) throw cutOff(WEBP);
    const { kind, image, alpha } = await findImage(source, fileBytes);
    // Colours and alpha are never needed together.
    const buffer = new Uint8Array(Math.max(image.length, alpha?.length ?? 0));
    const read = async ({ start, length }: Span): Promise<Uint8Array> => {
      await new Reader(source, WEBP, start).fill(buffer.subarray(0, length));
      return buffer.subarray(0, length);
    };
    if (kind === 'VP8L') return void fillLossless(await read(image), size, channels, data);
    const decoded = await decodeLossy(await read(image), size, channels);
    if (hasAlpha && alpha) addAlpha(await read(alpha), size, decoded);
    return decoded;
  }
  return { type: 'uint8', channels, size, notes: [], fill };
}

type Span = { start: number; length: number };

async function findImage(
  source: Source,
  fileBytes: number,
): Promise<{ kind: string; image: Span; alpha?: Span }> {
  const reader = new Reader(source, WEBP);
  let alpha: Span | undefined;
  for (let start = 12 + CHUNK_HEADER; start < fileBytes; ) {
    await reader.seek(start - CHUNK_HEADER);
    const fields = await reader.view(CHUNK_HEADER);
    const kind = textOf(bytesOf(fields).subarray(0, 4));
    const length = Math.min(fields.getUint32(4, true), fileBytes - start);
    if (kind === 'VP8L' || kind === 'VP8 ') return { kind, image: { start, length }, alpha };
    if (kind === 'ALPH') alpha = { start, length };
    start += length + (length & 1) + CHUNK_HEADER;
  }
  throw undecodable();
}

function fillLossless(image: Uint8Array, size: number[], channels: number, data: TexelArray): void {
  if (image.length < 5 || image[0] !== LOSSLESS_SIGNATURE) throw undecodable();
  const bits = viewOf(image).getUint32(1, true);
  const version = bits >>> 29;
  if (version || String(losslessSize(bits)) !== String(size)) throw undecodable();
  decodeLossless(image.subarray(5), size, (row, y) => {
    for (let x = 0, at = y * row.length * channels; x < row.length; x++) {
      data[at++] = row[x] >> 16;
      data[at++] = row[x] >> 8;
      data[at++] = row[x];
      if (channels === 4) data[at++] = row[x] >> 24;
    }
  });
}

const losslessSize = (bits: number): number[] => [1 + (bits & 0x3fff), 1 + ((bits >> 14) & 0x3fff)];

function readHeader(header: DataView): { size: number[]; hasAlpha: boolean } {
  if (hasMagic(bytesOf(header), 'VP8L', 12)) {
    const bits = header.getUint32(21, true);
    return { size: losslessSize(bits), hasAlpha: Boolean(bits & (1 << 28)) };
  }
  if (hasMagic(bytesOf(header), 'VP8X', 12)) {
    const flags = header.getUint8(20);
    if (flags & 2) throw new InputError('Animated WebP is not supported. Save one frame.');
    const size = [23, 26].map((at) => 1 + (header.getUint32(at, true) >>> 8));
    return { size, hasAlpha: Boolean(flags & 16) };
  }
  return { size: [26, 28].map((at) => header.getUint16(at, true) & 0x3fff), hasAlpha: false };
}
