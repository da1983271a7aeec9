import { InputError } from '../../sampler/input-error.ts';
import { inflatedSource } from '../bytes/inflate.ts';
import { damaged, Reader } from '../bytes/reader.ts';
import { type Chunks, type Source, streamedSource } from '../bytes/source.ts';
import { textOf } from '../bytes/views.ts';
import {
  type DataPart,
  dataFileNames,
  headerLines,
  numbersIn,
  openDataParts,
} from '../data-files.ts';
import type { OpenedFile, ReadContext } from '../format.ts';
import { type StoredArray, spatialSize } from '../stored-array.ts';
import { type StoredType, storedBytes } from '../stored-values.ts';
import { quoted } from '../wording.ts';

const NRRD = 'NRRD header';
const TYPES: [RegExp, StoredType][] = [
  [/^(signed char|int8(_t)?)$/, 'int8'],
  [/^(uchar|unsigned char|uint8(_t)?)$/, 'uint8'],
  [/^((signed )?short( int)?|int16(_t)?)$/, 'int16'],
  [/^(ushort|unsigned short( int)?|uint16(_t)?)$/, 'uint16'],
  [/^((signed )?int|int32(_t)?)$/, 'int32'],
  [/^(uint|unsigned int|uint32(_t)?)$/, 'uint32'],
  [/^(longlong|(signed )?long long( int)?|int64(_t)?)$/, 'int64'],
  [/^(ulonglong|unsigned long long( int)?|uint64(_t)?)$/, 'uint64'],
  [/^float$/, 'float32'],
  [/^double$/, 'float64'],
];
const DOMAIN_KINDS = ['domain', 'space', 'time', '???', 'none'];

/** By name, in lower case and without spaces. */
type Fields = Map<string, string>;

export async function open(source: Source, context: ReadContext): Promise<OpenedFile> {
  const reader = new Reader(source, NRRD);
  const fields = await readFields(reader);
  const lower = (name: string): string => {
    const value = fields.get(name);
    if (value === undefined) throw damaged(NRRD, `it has no "${name}" field`);
    return value.toLowerCase();
  };
  const type = TYPES.find(([pattern]) => pattern.test(lower('type')))?.[1];
  if (!type) throw new InputError(`The NRRD type ${quoted(lower('type'))} is not supported.`);
  const encoding = lower('encoding');
  if (!/^(raw|gz|gzip|hex|ascii|te?xt)$/.test(encoding)) {
    throw new InputError(
      `The NRRD encoding ${quoted(encoding)} is not supported. Save it as gzip or raw.`,
    );
  }
  const isText = /^(ascii|te?xt)$/.test(encoding);
  const endian = isText || storedBytes(type) === 1 ? 'little' : lower('endian');
  if (endian !== 'little' && endian !== 'big') throw damaged(NRRD, 'endian must be little or big');
  const sizes = numbersIn(lower('sizes'));
  if (sizes.length !== Number(lower('dimension')))
    throw damaged(NRRD, 'sizes and dimension disagree');

  const { spacing, ...axes } = readAxes(sizes, fields);
  const dataFile = fields.get('datafile');
  const parts: DataPart[] = [];
  if (dataFile === undefined)
    parts.push(await locateData(source, reader.position, encoding, fields));
  else {
    for (const name of await dataFileNames(dataFile, reader)) {
      parts.push(await locateData(context.dataFile(name), 0, encoding, fields));
    }
  }
  const array: StoredArray = { type, encoding: isText ? 'text' : endian, ...axes };
  return { ...(await openDataParts(array, parts)), spacing };
}

async function readFields(reader: Reader): Promise<Fields> {
  const fields: Fields = new Map();
  for await (const line of headerLines(reader)) {
    if (line === '') break;
    const [, name, value] = /^([a-z ]+):(?!=)(.*)/i.exec(line) ?? [];
    if (!name) continue;
    fields.set(name.replaceAll(' ', '').toLowerCase(), value.trim());
    if (/^LIST\b(?!\.)/.test(fields.get('datafile') ?? '')) break;
  }
  return fields;
}

function readAxes(
  sizes: number[],
  fields: Fields,
): { size: number[]; channels: number; order: number[]; spacing: number[] } {
  const kinds = fields.get('kinds')?.toLowerCase().split(/\s+/) ?? [];
  const directions = fields.get('spacedirections')?.match(/\([^()]*\)|none/g) ?? [];
  const spacings = numbersIn(fields.get('spacings'));
  let channelAxis = sizes.findIndex(
    (length, axis) =>
      sizes.length > 1 &&
      length <= 4 &&
      (kinds[axis] ? !DOMAIN_KINDS.includes(kinds[axis]) : directions[axis] === 'none'),
  );
  if (channelAxis < 0 && sizes.length > 3 && sizes[0] <= 4 && !sizes.slice(3).includes(1)) {
    if (!DOMAIN_KINDS.slice(0, 3).includes(kinds[0])) channelAxis = 0;
  }
  const spatial = [...sizes.keys()].filter((axis) => axis !== channelAxis);
  const size = spatialSize(spatial.map((axis) => sizes[axis]));
  const order = size.map((_, i) => i + 1);
  order.splice(Math.max(channelAxis, 0), 0, 0);
  const spacing = spatial.slice(0, size.length).map((axis) => {
    const direction = directions[axis]?.slice(1, -1).split(',', 8).map(Number);
    return direction ? Math.hypot(...direction) : spacings[axis];
  });
  return { size, channels: sizes[channelAxis] ?? 1, order, spacing };
}

/** Lines are skipped in the file, and bytes in what it decompresses to. */
async function locateData(
  source: Source,
  start: number,
  encoding: string,
  fields: Fields,
): Promise<DataPart> {
  const reader = new Reader(source, 'NRRD data', start);
  let lines = Number(fields.get('lineskip') ?? 0);
  if (lines > 0) for await (const _ of headerLines(reader)) if (--lines <= 0) break;
  const { position } = reader;
  const skip = Number(fields.get('byteskip') ?? 0);
  if (encoding.startsWith('gz'))
    return { source: inflatedSource(source, position, 'gzip data'), start: skip };
  if (encoding !== 'hex') return { source, start: skip === -1 ? -1 : position + skip };
  const decoded = streamedSource(source.name, null, () => fromHex(source.chunks(position + skip)));
  return { source: decoded, start: 0 };
}

async function* fromHex(chunks: Chunks): Chunks {
  let digits = '';
  for await (const chunk of chunks) {
    digits += textOf(chunk).replace(/\s+/g, '');
    if (/[^\da-f]/i.test(digits)) throw damaged('NRRD data', 'it is not hexadecimal');
    const bytes = new Uint8Array(digits.length >> 1);
    for (let i = 0; i < bytes.length; i++)
      bytes[i] = Number.parseInt(digits.slice(2 * i, 2 * i + 2), 16);
    digits = digits.slice(2 * bytes.length);
    yield bytes;
  }
}
