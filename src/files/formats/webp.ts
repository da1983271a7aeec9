import loadWasm from '@jsquash/webp/codec/dec/webp_dec.wasm?load';
import decode, { init } from '@jsquash/webp/decode.js';
import type { TexelArray } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { bytesOf, MAX_TEXEL_BYTES } from '../../sampler/texel-block.ts';
import { cutOff, damaged, Reader, readWhole } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';
import { hasMagic } from '../bytes/views.ts';
import type { OpenedFile } from '../format.ts';

const WEBP = 'WebP';

let ready: Promise<void> | undefined;

export async function open(source: Source): Promise<OpenedFile> {
  const header = await new Reader(source, WEBP).view(30);
  const { size, hasAlpha } = readHeader(header);
  async function fill(data: TexelArray): Promise<void> {
    const bytes = await readWhole(source, MAX_TEXEL_BYTES);
    if (bytes.length < header.getUint32(4, true) + 8) throw cutOff(WEBP);
    ready ??= loadWasm().then((wasmBinary) => init({ wasmBinary }));
    await ready;
    const { data: rgba } = await decode(bytes.buffer).catch(() => {
      throw damaged(WEBP, 'its data does not decode');
    });
    if (hasAlpha) return data.set(rgba);
    for (let from = 0, to = 0; to < data.length; from += 4) {
      data[to++] = rgba[from];
      data[to++] = rgba[from + 1];
      data[to++] = rgba[from + 2];
    }
  }
  return { type: 'uint8', channels: hasAlpha ? 4 : 3, size, notes: [], fill };
}

function readHeader(header: DataView): { size: number[]; hasAlpha: boolean } {
  if (hasMagic(bytesOf(header), 'VP8L', 12)) {
    const bits = header.getUint32(21, true);
    const size = [1 + (bits & 0x3fff), 1 + ((bits >> 14) & 0x3fff)];
    return { size, hasAlpha: Boolean(bits & (1 << 28)) };
  }
  if (hasMagic(bytesOf(header), 'VP8X', 12)) {
    const flags = header.getUint8(20);
    if (flags & 2) throw new InputError('Animated WebP is not supported. Save one frame.');
    const size = [23, 26].map((at) => 1 + (header.getUint32(at, true) >>> 8));
    return { size, hasAlpha: Boolean(flags & 16) };
  }
  return { size: [26, 28].map((at) => header.getUint16(at, true) & 0x3fff), hasAlpha: false };
}
