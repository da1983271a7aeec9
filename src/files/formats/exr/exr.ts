import { counted } from '../../../sampler/count-text.ts';
import { type TexelArray, TYPE_INFO } from '../../../sampler/formats.ts';
import { InputError } from '../../../sampler/input-error.ts';
import { floatFromHalfBits } from '../../../sampler/words.ts';
import { damaged, Reader } from '../../bytes/reader.ts';
import type { Source } from '../../bytes/source.ts';
import { viewOf } from '../../bytes/views.ts';
import type { OpenedFile } from '../../format.ts';
import { channelCount } from '../../limits.ts';
import { quoted } from '../../wording.ts';
import { codecOf } from './codecs.ts';
import { type Block, type Channel, EXR, type ExrHeader, readExrHeader } from './header.ts';

const MAX_BLOCK_BYTES = 2 ** 28;

export async function open(source: Source): Promise<OpenedFile> {
  const reader = new Reader(source, EXR);
  const header = await readExrHeader(reader);
  const unpack = codecOf(header.compression);
  const tableStart = reader.position;
  const picked = pickChannels(header.channels);
  const channels = channelCount(picked.length);
  const type = picked.every((channel) => channel.type === picked[0].type)
    ? picked[0].type
    : 'float32';
  const notes: string[] = [];
  const others = header.channels.length - channels;
  if (others || !/^(RG?B?|Y)A?$/.test(picked.map(({ name }) => name).join(''))) {
    const names = picked.map(({ name }) => quoted(name)).join(', ');
    notes.push(`Read ${names}${others ? `; ${counted(others, 'other channel')} left out` : ''}.`);
  }
  if (header.isMultipart) notes.push('Only the first part of the file was read.');
  async function fill(data: TexelArray): Promise<void> {
    let scratch = new Uint8Array(0);
    for await (const block of blocks(new Reader(source, EXR, tableStart), header)) {
      const target = data.subarray((block.y * header.width + block.x) * channels);
      const rowLength = block.columns * pixelBytes(header.channels);
      const size = block.rows * rowLength;
      if (size > MAX_BLOCK_BYTES) throw new InputError('The EXR has blocks too large to decode.');
      if (scratch.length < size) scratch = new Uint8Array(size);
      // A block that compression wouldn't shrink is stored as it is.
      const bytes = block.packed.length < size ? scratch.subarray(0, size) : block.packed;
      if (bytes !== block.packed) unpack(block, header.channels, bytes as Uint8Array<ArrayBuffer>);
      interleave(viewOf(bytes), header, picked, block, target);
    }
  }
  return { type, channels, size: [header.width, header.height], notes, fill };
}

/** The colour channels of the first layer that has any; failing that, all there are, if they fit. */
function pickChannels(all: Channel[]): Channel[] {
  const layers = new Set(['', ...all.map(({ name }) => name.slice(0, name.lastIndexOf('.') + 1))]);
  const byName = new Map(all.map((channel) => [channel.name.toUpperCase(), channel]));
  for (const layer of layers) {
    const named = (letters: string) =>
      [...letters].flatMap((c) => byName.get(layer.toUpperCase() + c) ?? []);
    if (named('RGB').length) return named('RGBA');
    if (named('Y').length && !named('X').length) return named('YA');
  }
  return all;
}

const pixelBytes = (channels: Channel[]): number =>
  channels.reduce((sum, { type }) => sum + TYPE_INFO[type].bytes, 0);

/** The full-resolution blocks, in the order in which they lie in the file. */
async function* blocks(reader: Reader, header: ExrHeader): AsyncGenerator<Block> {
  const { width, height, blockWidth, blockHeight, isTiled } = header;
  const across = Math.ceil(width / blockWidth);
  const count = across * Math.ceil(height / blockHeight);
  const table = await reader.view(8 * count);
  const offsets = Array.from({ length: count }, (_, i) => Number(table.getBigUint64(8 * i, true)));
  for (const index of [...offsets.keys()].sort((a, b) => offsets[a] - offsets[b])) {
    const [x, y] = [(index % across) * blockWidth, Math.floor(index / across) * blockHeight];
    if (offsets[index] < reader.position) throw damaged(EXR, 'a block is missing (incomplete)');
    await reader.seek(offsets[index] + (header.isMultipart ? 4 : 0));
    const fields = await reader.view(isTiled ? 20 : 8);
    const statedY = isTiled
      ? fields.getInt32(4, true) * blockHeight
      : fields.getInt32(0, true) - header.top;
    if (statedY !== y) throw damaged(EXR, 'a block is out of place');
    const packed = await reader.take(fields.getInt32(isTiled ? 16 : 4, true));
    yield {
      x,
      y,
      columns: Math.min(blockWidth, width - x),
      rows: Math.min(blockHeight, height - y),
      packed,
    };
  }
  await reader.finish();
}

/** Each row of a block holds its channels one after another. */
function interleave(
  view: DataView,
  header: ExrHeader,
  picked: Channel[],
  { columns, rows }: Block,
  target: TexelArray,
): void {
  const step = picked.length;
  const rowLength = columns * pixelBytes(header.channels);
  for (const [c, channel] of picked.entries()) {
    const start = columns * pixelBytes(header.channels.slice(0, header.channels.indexOf(channel)));
    const widens = channel.type === 'float16' && target instanceof Float32Array;
    for (let y = 0; y < rows; y++) {
      const at = y * rowLength + start;
      const to = y * header.width * step + c;
      if (channel.type === 'float32') {
        for (let x = 0; x < columns; x++) target[to + x * step] = view.getFloat32(at + 4 * x, true);
      } else if (channel.type === 'uint32') {
        for (let x = 0; x < columns; x++) target[to + x * step] = view.getUint32(at + 4 * x, true);
      } else if (widens) {
        for (let x = 0; x < columns; x++)
          target[to + x * step] = floatFromHalfBits(view.getUint16(at + 2 * x, true));
      } else {
        for (let x = 0; x < columns; x++) target[to + x * step] = view.getUint16(at + 2 * x, true);
      }
    }
  }
}
