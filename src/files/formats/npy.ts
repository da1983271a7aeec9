import { TEXEL_TYPES, type TexelArray } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { damaged, Reader } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';
import { textOf } from '../bytes/views.ts';
import type { OpenedFile, ReadOptions } from '../format.ts';
import { openStoredArray, spatialSize } from '../stored-array.ts';
import { type StoredType, WIDE_TYPES } from '../stored-values.ts';
import { quoted } from '../wording.ts';

const NPY = 'NumPy file';
const KINDS: Record<string, string> = { b: 'uint', u: 'uint', i: 'int', f: 'float' };
const OTHER_KINDS: Record<string, string> = { c: 'complex', O: 'object', U: 'string', S: 'string' };

interface NpyHeader {
  type: StoredType;
  encoding: 'little' | 'big';
  /** As NumPy gives it: slowest axis first. */
  shape: number[];
  isFortran: boolean;
  isBool: boolean;
  dataStart: number;
}

export async function readNpyHeader(source: Source): Promise<NpyHeader> {
  const reader = new Reader(source, NPY, 6);
  const [version] = await reader.take(2);
  const field = await reader.view(version === 1 ? 2 : 4);
  const length = version === 1 ? field.getUint16(0, true) : field.getUint32(0, true);
  if (length > 2 ** 20) throw damaged(NPY, 'its header is too long');
  const header = textOf(await reader.take(length));
  const descr = /descr['"]\s*:\s*(?:['"]([^'"]*)|\[)/.exec(header);
  const order = /fortran_order['"]\s*:\s*(True|False)/.exec(header);
  const shape = /shape['"]\s*:\s*\(([\d\s,L]*)\)/.exec(header);
  if (!descr || !order || !shape)
    throw damaged(NPY, 'its header lacks descr, fortran_order or shape');
  if (descr[1] === undefined) {
    throw new InputError('A structured array is not supported. Save one field as a plain array.');
  }
  const [, byteOrder, kind, bytes] = /^([<>|=]?)(.)(\d*)/.exec(descr[1]) ?? [];
  const type = [...TEXEL_TYPES, ...WIDE_TYPES].find(
    (t) => t === `${KINDS[kind]}${8 * Number(bytes)}`,
  );
  if (!type) {
    const dtype = `${OTHER_KINDS[kind] ?? ''} dtype ${quoted(descr[1])}`.trim();
    throw new InputError(`The ${dtype} is not supported: a texture holds integers or floats.`);
  }
  return {
    type,
    encoding: byteOrder === '>' ? 'big' : 'little',
    shape: (shape[1].match(/\d+/g) ?? []).map(Number),
    isFortran: order[1] === 'True',
    isBool: kind === 'b',
    dataStart: reader.position,
  };
}

export async function open(source: Source, options: ReadOptions): Promise<OpenedFile> {
  const { type, encoding, shape, isFortran, isBool, dataStart } = await readNpyHeader(source);
  const lengths = shape.length ? shape.toReversed() : [1];
  const isOpen = shape.length === 3 && lengths[0] <= 4;
  const lastAxis = isOpen ? (options.lastAxis ?? (lengths[0] >= 3 ? 'channels' : 'x')) : undefined;
  const hasChannels = lastAxis === 'channels' || (shape.length > 3 && lengths[0] <= 4);
  const channels = hasChannels ? (lengths.shift() as number) : 1;
  const size = spatialSize(lengths);
  const order = isFortran ? [channels, ...size].map((_, i) => size.length - i) : undefined;
  const opened = openStoredArray({ type, encoding, size, channels, order }, source, dataStart);
  if (!isBool) return { ...opened, lastAxis };
  async function fill(data: TexelArray): Promise<void> {
    await opened.fill(data);
    // Any byte but 0 is true: Pillow's masks hold 255.
    for (let i = 0; i < data.length; i++) data[i] = (data[i] + 255) >> 8;
  }
  return { ...opened, lastAxis, notes: ['Booleans stored as 0 and 1.'], fill };
}
