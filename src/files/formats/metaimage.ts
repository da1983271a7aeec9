import { InputError } from '../../sampler/input-error.ts';
import { inflatedSource } from '../bytes/inflate.ts';
import { damaged, Reader } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';
import {
  type DataPart,
  dataFileNames,
  headerLines,
  numbersIn,
  openDataParts,
} from '../data-files.ts';
import { type OpenedFile, type ReadContext, scalingOf } from '../format.ts';
import { spatialSize } from '../stored-array.ts';
import type { StoredType } from '../stored-values.ts';
import { quoted } from '../wording.ts';

const META = 'MetaImage header';
const TYPES = new Map<string, StoredType>([
  ['MET_CHAR', 'int8'],
  ['MET_UCHAR', 'uint8'],
  ['MET_SHORT', 'int16'],
  ['MET_USHORT', 'uint16'],
  ['MET_INT', 'int32'],
  ['MET_UINT', 'uint32'],
  ['MET_LONG', 'int32'],
  ['MET_ULONG', 'uint32'],
  ['MET_LONG_LONG', 'int64'],
  ['MET_ULONG_LONG', 'uint64'],
  ['MET_FLOAT', 'float32'],
  ['MET_DOUBLE', 'float64'],
]);

export async function open(source: Source, context: ReadContext): Promise<OpenedFile> {
  const reader = new Reader(source, META);
  const fields = new Map<string, string>();
  for await (const line of headerLines(reader)) {
    const [, name, value] = /^\s*(\w+)\s*[=:](.*)/.exec(line) ?? [];
    if (name) fields.set(name, value.trim());
    if (name === 'ElementDataFile') break;
  }
  const required = (name: string): string => {
    const value = fields.get(name);
    if (!value) throw damaged(META, `it has no ${name}`);
    return value;
  };
  const isTrue = (name: string): boolean => /^[t1]/i.test(fields.get(name) ?? '');
  const type = TYPES.get(required('ElementType').replace(/_ARRAY$/, ''));
  if (!type)
    throw new InputError(`The ElementType ${quoted(required('ElementType'))} is not supported.`);
  const lengths = numbersIn(required('DimSize'));
  if (lengths.length !== Number(required('NDims')))
    throw damaged(META, 'DimSize and NDims disagree');
  const size = spatialSize(lengths);

  const skip = Number(fields.get('HeaderSize') ?? 0);
  const locate = (data: Source, start: number): DataPart =>
    isTrue('CompressedData')
      ? { source: inflatedSource(data, Math.max(start, skip), 'compressed data'), start: 0 }
      : { source: data, start: skip || start };
  const dataFile = required('ElementDataFile');
  const parts = /^local$/i.test(dataFile)
    ? [locate(source, reader.position)]
    : (await dataFileNames(dataFile, reader)).map((name) => locate(context.dataFile(name), 0));
  const isText = fields.has('BinaryData') && !isTrue('BinaryData');
  const isBig = isTrue('BinaryDataByteOrderMSB') || isTrue('ElementByteOrderMSB');
  const channels = Number(fields.get('ElementNumberOfChannels') ?? 1);
  const encoding = isText ? 'text' : isBig ? 'big' : 'little';
  return {
    ...(await openDataParts({ type, encoding, size, channels }, parts)),
    spacing: numbersIn(fields.get('ElementSpacing') ?? fields.get('ElementSize')).slice(
      0,
      size.length,
    ),
    scaling: scalingOf(
      Number(fields.get('ElementToIntensityFunctionSlope') ?? 1),
      Number(fields.get('ElementToIntensityFunctionOffset')),
    ),
  };
}
