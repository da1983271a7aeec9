import { FloatType, HalfFloatType, RedFormat, RGBAFormat } from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import type { TexelArray } from '../../../sampler/formats.ts';
import { InputError } from '../../../sampler/input-error.ts';
import { bytesOf } from '../../bytes/views.ts';
import { type Block, type Channel, COMPRESSIONS, type ExrHeader } from './header.ts';

const ints = (...values: number[]): number[] => [...bytesOf(Int32Array.from(values))];
const text = (name: string): number[] => [...new TextEncoder().encode(name), 0];

/**
 * Decodes one PIZ, PXR24, B44 or DWA block with three.js. Its loader takes only whole files with
 * R, G and B or Y, so it is given each block as a small file, with the channels renamed.
 */
export function decodeBlock(
  header: ExrHeader,
  picked: Channel[],
  block: Block,
  target: TexelArray,
): void {
  const { compression, channels } = header;
  const [{ type }] = picked;
  const mustAgree = compression === 'PXR24' ? picked : channels;
  if (
    mustAgree.some((channel) => channel.type !== type) ||
    channels.some((channel) => channel.type === 'uint32')
  ) {
    throw new InputError(
      `EXR with ${compression} compression and integer or mixed channel types is not supported. Save it with ZIP.`,
    );
  }
  const passes = picked.length > 2 ? [picked] : picked.map((channel) => [channel]);
  for (const pass of passes) {
    const letters = pass.length > 1 ? 'RGBA' : 'Y';
    const names = channels.map((channel, i) => letters[pass.indexOf(channel)] ?? `other${i}`);
    // DWA picks each channel's method by its name.
    if (compression.startsWith('DWA') && channels.some(({ name }, i) => name !== names[i])) {
      throw new InputError(
        'EXR with DWA compression is supported only for RGB, RGBA or Y. Save it with ZIP.',
      );
    }
    const loader = new EXRLoader();
    loader.setDataType(type === 'float16' ? HalfFloatType : FloatType);
    loader.setOutputFormat(pass.length > 1 ? RGBAFormat : RedFormat);
    const data = loader.parse(smallFile(header, names, block)).data as TexelArray;
    const [fromStep, toStep] = [letters.length, picked.length];
    for (const [c, channel] of pass.entries()) {
      for (let y = 0; y < block.rows; y++) {
        // The loader gives the bottom row first.
        const from = (block.rows - 1 - y) * block.columns * fromStep + c;
        const to = y * header.width * toStep + picked.indexOf(channel);
        for (let x = 0; x < block.columns; x++) target[to + x * toStep] = data[from + x * fromStep];
      }
    }
  }
}

/** One tile as large as the image, since a tile may have any height. */
function smallFile(
  header: ExrHeader,
  names: string[],
  { columns, rows, packed }: Block,
): ArrayBuffer {
  const attribute = (name: string, type: string, value: number[]) => [
    ...text(name),
    ...text(type),
    ...ints(value.length),
    ...value,
  ];
  const list = header.channels.flatMap(({ fields }, i) => [...text(names[i]), ...fields]);
  const start = [
    ...ints(20000630, 0x202),
    ...attribute('channels', 'chlist', [...list, 0]),
    ...attribute('compression', 'compression', [COMPRESSIONS.indexOf(header.compression)]),
    ...attribute('dataWindow', 'box2i', ints(0, 0, columns - 1, rows - 1)),
    ...attribute('tiles', 'tiledesc', [...ints(columns, rows), 0]),
    0,
    ...ints(0, 0),
    ...ints(0, 0, 0, 0, packed.length),
  ];
  const file = new Uint8Array(start.length + packed.length);
  file.set(start);
  file.set(packed, start.length);
  return file.buffer;
}
