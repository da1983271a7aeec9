import { NIFTI1, NIFTI2 } from 'nifti-reader-js';
import { InputError } from '../../sampler/input-error.ts';
import { damaged, Reader } from '../bytes/reader.ts';
import { baseName, type Source } from '../bytes/source.ts';
import { type OpenedFile, type ReadContext, scalingOf } from '../format.ts';
import { openStoredArray, spatialSize } from '../stored-array.ts';
import type { StoredType } from '../stored-values.ts';

const NIFTI = 'NIfTI file';
const DATA_TYPES: Record<number, [StoredType, number]> = {
  2: ['uint8', 1],
  4: ['int16', 1],
  8: ['int32', 1],
  16: ['float32', 1],
  64: ['float64', 1],
  128: ['uint8', 3],
  256: ['int8', 1],
  512: ['uint16', 1],
  768: ['uint32', 1],
  1024: ['int64', 1],
  1280: ['uint64', 1],
  2304: ['uint8', 4],
};
const COMPLEX_TYPES = [32, 1792, 2048];

/** Given no more than the header, the library leaves the extensions and the texels alone. */
async function readHeader(source: Source): Promise<{ header: NIFTI1 | NIFTI2; length: number }> {
  const start = await new Reader(source, NIFTI).take(4);
  const length = start.includes(0x5c) ? 348 : 540;
  const header = length === 348 ? new NIFTI1() : new NIFTI2();
  const bytes = new Uint8Array(length);
  await new Reader(source, NIFTI).fill(bytes);
  header.readHeader(bytes.buffer);
  return { header, length };
}

/** NIfTI-1 and NIfTI-2, in one file or as .hdr with .img, and their ancestor Analyze 7.5. */
export async function open(source: Source, context: ReadContext): Promise<OpenedFile> {
  const { header, length } = await readHeader(source);
  const { dims: dim, datatypeCode: datatype, vox_offset: voxOffset, littleEndian: little } = header;
  if (dim[0] < 1 || dim[0] > 7) throw damaged(NIFTI, `it claims ${dim[0]} dimensions`);
  if (!Number.isInteger(voxOffset) || voxOffset < 0)
    throw damaged(NIFTI, 'its data offset is invalid');
  if (!DATA_TYPES[datatype]) {
    const kind = COMPLEX_TYPES.includes(datatype) ? ' (complex)' : '';
    throw new InputError(`NIfTI datatype ${datatype}${kind} is not supported.`);
  }
  const [type, colours] = DATA_TYPES[datatype];
  const lengths = dim.slice(1, 1 + dim[0]).map((n, axis) => (axis >= 3 && n === 0 ? 1 : n));
  // The fifth dimension holds the components of a vector, each as a volume of its own.
  const components = colours === 1 && lengths[4] > 1 ? lengths.splice(4, 1)[0] : 1;
  const size = spatialSize(lengths);
  const order = components > 1 ? [1, 2, 3, 0] : undefined;
  const isOneFile = header.magic.startsWith('n+');
  const data = isOneFile
    ? source
    : context.dataFile(`${baseName(source.name).replace(/\.\w+$/, '')}.img`);
  const opened = openStoredArray(
    { type, encoding: little ? 'little' : 'big', size, channels: colours * components, order },
    data,
    isOneFile ? Math.max(voxOffset, length + 4) : voxOffset,
  );
  const scaling = colours === 1 ? scalingOf(header.scl_slope, header.scl_inter) : null;
  return { ...opened, scaling, spacing: header.pixDims.slice(1, 1 + size.length) };
}
