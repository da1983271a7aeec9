import { InputError } from '../../../sampler/input-error.ts';
import { inflateBlock } from '../../bytes/inflate.ts';
import { damaged } from '../../bytes/reader.ts';
import { type Block, type Channel, EXR } from './header.ts';
import { unpackPiz } from './piz.ts';

/** Fills `out` with the block as it would be stored without compression. */
type Codec = (block: Block, channels: Channel[], out: Uint8Array<ArrayBuffer>) => void;

const unpackZip = fromDifferences((packed, out) => inflateBlock(packed, out, EXR));
const CODECS: Record<string, Codec> = {
  NONE: () => {
    throw damaged(EXR, 'a block is too short');
  },
  RLE: fromDifferences(unpackRuns),
  ZIPS: unpackZip,
  ZIP: unpackZip,
  PIZ: unpackPiz,
  PXR24: unpackPxr24,
};

export function codecOf(compression: string): Codec {
  if (compression in CODECS) return CODECS[compression];
  throw new InputError(`EXR compression ${compression} is not supported. Save it with ZIP or PIZ.`);
}

/** RLE and ZIP both store differences, of all even bytes and then all odd ones. */
function fromDifferences(
  unpack: (packed: Uint8Array, out: Uint8Array<ArrayBuffer>) => void,
): Codec {
  return ({ packed }, _channels, out) => {
    const differences = new Uint8Array(out.length);
    unpack(packed, differences);
    for (let first = 0, value = 128, from = 0; first < 2; first++) {
      for (let to = first; to < out.length; to += 2) {
        value = (value + differences[from++] - 128) & 255;
        out[to] = value;
      }
    }
  };
}

function unpackRuns(packed: Uint8Array, out: Uint8Array): void {
  let [at, filled] = [0, 0];
  while (at < packed.length) {
    const code = packed[at++];
    if (code < 128) for (let i = 0; i <= code; i++) out[filled++] = packed[at];
    else for (let i = 0; i < 256 - code; i++) out[filled++] = packed[at + i];
    at += code < 128 ? 1 : 256 - code;
  }
  if (filled !== out.length || at !== packed.length) throw damaged(EXR, 'its RLE data is invalid');
}

/** Each row of a channel is differences, a byte plane at a time. Floats lack their lowest byte. */
function unpackPxr24({ packed, columns, rows }: Block, channels: Channel[], out: Uint8Array): void {
  const planeCounts = channels.map(({ type }) => ({ float16: 2, float32: 3, uint32: 4 })[type]);
  const planes = new Uint8Array(rows * columns * planeCounts.reduce((sum, count) => sum + count));
  inflateBlock(packed, planes, EXR);
  for (let y = 0, from = 0, to = 0; y < rows; y++) {
    for (const count of planeCounts) {
      for (let x = 0, value = 0; x < columns; x++) {
        let difference = 0;
        for (let plane = 0; plane < count; plane++)
          difference = (difference << 8) | planes[from + plane * columns + x];
        value = (value + difference) | 0;
        if (count === 3) out[to++] = 0;
        for (let byte = 0; byte < count; byte++) out[to++] = value >> (8 * byte);
      }
      from += count * columns;
    }
  }
}
