import { InputError } from '../../sampler/input-error.ts';
import { bytesOf } from '../../sampler/texel-block.ts';
import { damaged, Reader } from '../bytes/reader.ts';
import { baseName, type Source } from '../bytes/source.ts';
import { hasMagic } from '../bytes/views.ts';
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

interface Fields {
  dim: number[];
  pixdim: number[];
  datatype: number;
  voxOffset: number;
  slope: number;
  intercept: number;
}

const eight = (read: (i: number) => number): number[] =>
  Array.from({ length: 8 }, (_, i) => read(i));

function version1(view: DataView, little: boolean): Fields {
  return {
    dim: eight((i) => view.getInt16(40 + 2 * i, little)),
    pixdim: eight((i) => view.getFloat32(76 + 4 * i, little)),
    datatype: view.getInt16(70, little),
    voxOffset: view.getFloat32(108, little),
    slope: view.getFloat32(112, little),
    intercept: view.getFloat32(116, little),
  };
}

function version2(view: DataView, little: boolean): Fields {
  return {
    dim: eight((i) => Number(view.getBigInt64(16 + 8 * i, little))),
    pixdim: eight((i) => view.getFloat64(104 + 8 * i, little)),
    datatype: view.getInt16(12, little),
    voxOffset: Number(view.getBigInt64(168, little)),
    slope: view.getFloat64(176, little),
    intercept: view.getFloat64(184, little),
  };
}

/** NIfTI-1 and NIfTI-2, in one file or as .hdr with .img, and their ancestor Analyze 7.5. */
export async function open(source: Source, context: ReadContext): Promise<OpenedFile> {
  const view = await new Reader(source, NIFTI).view(348);
  const little = view.getUint8(0) !== 0;
  const length = view.getUint32(0, little);
  const { dim, pixdim, datatype, voxOffset, slope, intercept } = (
    length === 348 ? version1 : version2
  )(view, little);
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
  const isOneFile = hasMagic(bytesOf(view), 'n+', length === 348 ? 344 : 4);
  const data = isOneFile
    ? source
    : context.dataFile(`${baseName(source.name).replace(/\.\w+$/, '')}.img`);
  const opened = openStoredArray(
    { type, encoding: little ? 'little' : 'big', size, channels: colours * components, order },
    data,
    isOneFile ? Math.max(voxOffset, length + 4) : voxOffset,
  );
  const scaling = colours === 1 ? scalingOf(slope, intercept) : null;
  return { ...opened, scaling, spacing: pixdim.slice(1, 1 + size.length) };
}
