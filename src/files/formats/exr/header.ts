import { InputError } from '../../../sampler/input-error.ts';
import { bytesOf } from '../../../sampler/texel-block.ts';
import { cutOff, damaged, type Reader } from '../../bytes/reader.ts';
import { textOf } from '../../bytes/views.ts';

export const EXR = 'EXR';
const PIXEL_TYPES = ['uint32', 'float16', 'float32'] as const;
const COMPRESSIONS = [
  'NONE',
  'RLE',
  'ZIPS',
  'ZIP',
  'PIZ',
  'PXR24',
  'B44',
  'B44A',
  'DWAA',
  'DWAB',
] as const;
const BLOCK_ROWS = [1, 1, 1, 16, 32, 16];
const [DEEP, MULTIPART] = [0x800, 0x1000];
const NEEDED = ['channels', 'compression', 'dataWindow', 'tiles'];

export interface Channel {
  name: string;
  type: (typeof PIXEL_TYPES)[number];
}

export interface ExrHeader {
  /** In the file's order. */
  channels: Channel[];
  compression: string;
  width: number;
  height: number;
  top: number;
  isTiled: boolean;
  blockWidth: number;
  blockHeight: number;
  isMultipart: boolean;
}

/** Some rows, or a tile. */
export interface Block {
  x: number;
  y: number;
  columns: number;
  rows: number;
  packed: Uint8Array;
}

/** Reads the first part's header, and leaves the reader at its table of offsets. */
export async function readExrHeader(reader: Reader): Promise<ExrHeader> {
  const flags = (await reader.view(8)).getUint32(4, true);
  if (flags & DEEP) throw new InputError('Deep EXR is not supported.');
  const attributes = await readAttributes(reader);
  const isMultipart = Boolean(flags & MULTIPART);
  while (isMultipart && (await readAttributes(reader)).size);
  const [list, method, window, tiles] = NEEDED.map((name) => attributes.get(name));
  if (!list || !method || !window) throw damaged(EXR, 'its header is incomplete');
  const compression = COMPRESSIONS[method.getUint8(0)] ?? String(method.getUint8(0));
  const [left, top, right, bottom] = [0, 4, 8, 12].map((at) => window.getInt32(at, true));
  const [width, height] = [right - left + 1, bottom - top + 1];
  const isTiled = tiles !== undefined && (isMultipart || Boolean(flags & 0x200));
  const blockWidth = isTiled ? tiles.getUint32(0, true) : width;
  const blockHeight = isTiled ? tiles.getUint32(4, true) : (BLOCK_ROWS[method.getUint8(0)] ?? 1);
  if (!blockWidth || !blockHeight) throw damaged(EXR, 'it has no size');
  return {
    channels: readChannels(list),
    compression,
    width,
    height,
    top,
    isTiled,
    blockWidth,
    blockHeight,
    isMultipart,
  };
}

async function readAttributes(reader: Reader): Promise<Map<string, DataView>> {
  const attributes = new Map<string, DataView>();
  for (let name = await reader.textUntil(0); name !== ''; name = await reader.textUntil(0)) {
    if (name === null) throw cutOff(EXR);
    await reader.textUntil(0);
    const length = (await reader.view(4)).getUint32(0, true);
    if (reader.position + length > 2 ** 26) throw damaged(EXR, 'its header is too long');
    if (NEEDED.includes(name)) attributes.set(name, await reader.view(length));
    else await reader.seek(reader.position + length);
  }
  return attributes;
}

function readChannels(list: DataView): Channel[] {
  const bytes = bytesOf(list);
  const channels: Channel[] = [];
  for (let at = 0; bytes[at]; ) {
    const end = bytes.indexOf(0, at) + 1;
    const type = PIXEL_TYPES[bytes[end]];
    if (!end || end + 16 > bytes.length || !type)
      throw damaged(EXR, 'its list of channels is invalid');
    if (list.getUint32(end + 8, true) !== 1 || list.getUint32(end + 12, true) !== 1) {
      throw new InputError('EXR with subsampled (luminance and chroma) channels is not supported.');
    }
    channels.push({
      name: textOf(bytes.subarray(at, end - 1)),
      type,
    });
    at = end + 16;
  }
  return channels;
}
