import type { DataSet } from 'dicom-parser';
import { TEXEL_TYPES, type TexelArray, TYPE_INFO, texelCount } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { bytesOf } from '../../sampler/texel-block.ts';
import { damaged } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';
import { swapBytes } from '../bytes/views.ts';
import { type OpenedFile, type SlicePlace, scalingOf } from '../format.ts';
import { openStoredArray } from '../stored-array.ts';
import { DICOM, numbersAt, readDicomHeader, TAGS } from './dicom-header.ts';

export async function open(file: Source): Promise<OpenedFile> {
  const { tags, pixels, source, isBigEndian } = await readDicomHeader(file);
  const photometric = tags.string(TAGS.photometric) ?? '';
  if (/PALETTE|YBR.*_42/.test(photometric)) {
    throw new InputError(`DICOM pixels in ${photometric.slice(0, 16)} are not supported.`);
  }
  const allocated = tags.uint16(TAGS.bitsAllocated) ?? 0;
  const kind =
    pixels.tag === TAGS.floatPixels ? 'float' : tags.uint16(TAGS.isSigned) ? 'int' : 'uint';
  const type = TEXEL_TYPES.find((name) => name === `${kind}${allocated}`);
  if (!type) throw new InputError(`DICOM pixels of ${allocated} bits are not supported.`);
  const frames = tags.intString(TAGS.frames) || 1;
  const size = [tags.uint16(TAGS.columns) ?? 0, tags.uint16(TAGS.rows) ?? 0];
  if (frames !== 1) size.push(frames);
  const channels = tags.uint16(TAGS.samples) ?? 1;
  const isPlanar = tags.uint16(TAGS.isPlanar) === 1 && channels > 1;
  const order = isPlanar ? [1, 2, 0, 3].slice(0, size.length + 1) : undefined;
  const opened = openStoredArray(
    { type, encoding: isBigEndian ? 'big' : 'little', size, channels, order },
    source,
    pixels.dataOffset,
  );
  const length = texelCount(size) * channels * TYPE_INFO[type].bytes;
  if (pixels.length < length) throw damaged(DICOM, 'it has fewer pixels than its size needs');
  if (
    isBigEndian &&
    pixels.vr === 'OW' &&
    allocated !== 16 &&
    (allocated > 16 || isPlanar || length % 2)
  ) {
    throw new InputError(`Big-endian DICOM with these ${allocated}-bit pixels is not supported.`);
  }
  const swapsPairs = isBigEndian && pixels.vr === 'OW' && allocated === 8;
  const stored = tags.uint16(TAGS.bitsStored) ?? allocated;
  const highBit = tags.uint16(TAGS.highBit) ?? stored - 1;
  if (kind !== 'float' && (stored < 1 || highBit < stored - 1 || highBit >= allocated)) {
    throw damaged(DICOM, 'its stored bits lie outside a pixel');
  }
  async function fill(data: TexelArray): Promise<void> {
    await opened.fill(data);
    if (swapsPairs) swapBytes(bytesOf(data), 2);
    if (kind !== 'float' && stored < allocated) keepBits(data, highBit, stored, kind === 'int');
  }
  const notes = [];
  if (photometric === 'MONOCHROME1')
    notes.push('The file shows low values as white (MONOCHROME1).');
  if (photometric.startsWith('YBR')) notes.push('The channels are Y, Cb and Cr, as stored.');
  const [slope = 1] = numbersAt(tags, TAGS.slope);
  const [rowGap, columnGap] = numbersAt(tags, TAGS.pixelSpacing);
  const [sliceGap] = [...numbersAt(tags, TAGS.sliceSpacing), ...numbersAt(tags, TAGS.thickness)];
  return {
    ...opened,
    notes,
    fill,
    scaling: scalingOf(slope, numbersAt(tags, TAGS.intercept)[0]),
    spacing: [columnGap, rowGap, sliceGap],
    slice: placeOf(tags),
  };
}

/** The other bits may hold an overlay, or lack the sign. */
function keepBits(data: TexelArray, highBit: number, count: number, isSigned: boolean): void {
  const [left, right] = [31 - highBit, 32 - count];
  if (isSigned) for (let i = 0; i < data.length; i++) data[i] = (data[i] << left) >> right;
  else for (let i = 0; i < data.length; i++) data[i] = (data[i] << left) >>> right;
}

function placeOf(tags: DataSet): SlicePlace {
  const [x, y, z] = numbersAt(tags, TAGS.position);
  const [a = 1, b = 0, c = 0, d = 0, e = 1, f = 0] = numbersAt(tags, TAGS.orientation);
  const position = x * (b * f - c * e) + y * (c * d - a * f) + z * (a * e - b * d);
  return {
    series: tags.string(TAGS.series) ?? '',
    position: Number.isFinite(position) ? position : (numbersAt(tags, TAGS.location)[0] ?? null),
    number: numbersAt(tags, TAGS.instance)[0] ?? null,
  };
}
