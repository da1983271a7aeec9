import { gzipSync } from 'node:zlib';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { DataTexture, DataUtils, HalfFloatType, RGBAFormat } from 'three';
import { EXRExporter } from 'three/addons/exporters/EXRExporter.js';
import { jpegOf, picture, webpOf } from '../files/encoders.ts';
import {
  bmpOf,
  dicomOf,
  joined,
  lzwOf,
  niftiOf,
  textOf,
  tiffOf,
  zlibOf,
} from '../files/file-writers.ts';
import { npy } from '../files/support.ts';

// Each writer takes a size, and gives a file's content or `{ name: content }`.

const [LZW, DEFLATE] = [5, 8];

const png = (data, [width, height], channels) =>
  encode(
    { width, height, data, channels, depth: 8 * data.BYTES_PER_ELEMENT },
    { zlib: { level: 1 } },
  );
const jpeg = (sampling, isProgressive) => (size) =>
  jpegOf(picture(size, sampling === 'grey' ? 1 : 3), size, { sampling, isProgressive });
const webp = (lossless, isOpaque) => (size) => {
  const rgba = picture(size, 4);
  for (let at = 3; isOpaque && at < rgba.length; at += 4) rgba[at] = 255;
  return webpOf(rgba, size, { lossless, method: 0, quality: 75 });
};
const tiff = (compression, pack) => (size) =>
  tiffOf(pack(picture(size, 4)), size, { channels: 4, bits: 8, compression });
const csv = (size) => textOf(picture(size, 1), size[0], (value) => String(value / 10), ',');

function exr(size) {
  const halves = Array.from({ length: 256 }, (_, value) => DataUtils.toHalfFloat(value / 255));
  const data = new Uint16Array(picture(size, 4)).map((value) => halves[value]);
  return new EXRExporter().parse(new DataTexture(data, ...size, RGBAFormat, HalfFloatType));
}

const IMAGES = {
  'PNG, RGBA': (size) => png(picture(size, 4), size, 4),
  'PNG, grey': (size) => png(picture(size, 1), size, 1),
  'JPEG, RGB': jpeg('4:2:0', false),
  'JPEG, grey': jpeg('grey', false),
  'JPEG, progressive RGB': jpeg('4:4:4', true),
  'JPEG, progressive grey': jpeg('grey', true),
  'JPEG, grey noise': (size) =>
    jpegOf(picture(size, 1, 60), size, { sampling: 'grey', quality: 95 }),
  'WebP, lossy RGB': webp(0, true),
  'WebP, lossy RGBA': webp(0, false),
  'WebP, lossless RGB': webp(1, true),
  'WebP, lossless RGBA': webp(1, false),
  BMP: (size) => bmpOf(picture(size, 3), size),
  PPM: (size) => joined(`P6 ${size.join(' ')} 255\n`, picture(size, 3)),
  'PGM, plain': (size) =>
    `P2 ${size.join(' ')} 255\n${textOf(picture(size, 1), size[0], String, ' ')}`,
  'TIFF, one LZW strip': tiff(LZW, lzwOf),
  'TIFF, one deflate strip': tiff(DEFLATE, zlibOf),
  'TIFF, 64-bit, one LZW strip, gzipped': (size) => {
    const strip = lzwOf(new Uint8Array(BigUint64Array.from(picture(size, 1), BigInt).buffer));
    return gzipSync(tiffOf(strip, size, { channels: 1, bits: 64, compression: LZW }), { level: 1 });
  },
  'EXR, half RGBA, ZIP': exr,
  CSV: csv,
  'CSV, UTF-16': (size) => Buffer.from(`\ufeff${csv(size)}`, 'utf16le'),
  'C initializer': (size) =>
    `float t[][${size[0]}] = {{${csv(size).trim().replaceAll('\n', '},\n{')}}};`,
};

const slice = (size) => new Uint16Array(picture(size, 1, 16)).map((value) => 13 * value);
const sliceBytes = (size) => Buffer.from(slice(size).buffer);
const voxels = (size) => Buffer.concat(Array(size[2]).fill(sliceBytes(size)));
const stack = (depth, contentOf) =>
  Object.fromEntries(Array.from({ length: depth }, (_, z) => [`slice${z}`, contentOf(z)]));

function dicomSeries(size) {
  const bytes = sliceBytes(size);
  return stack(size[2], (z) => dicomOf(bytes, size, z));
}

const VOLUMES = {
  raw: (size) => ({ [`volume_${size.join('x')}_uint16.raw`]: voxels(size) }),
  NRRD: (size) =>
    joined(
      `NRRD0004\ntype: ushort\ndimension: 3\nsizes: ${size.join(' ')}\nendian: little\nencoding: raw\n\n`,
      voxels(size),
    ),
  'NIfTI, gzipped': (size) => gzipSync(niftiOf(voxels(size), size), { level: 1 }),
  'MetaImage, compressed': (size) =>
    joined(
      `NDims = 3\nDimSize = ${size.join(' ')}\nCompressedData = True\nElementType = MET_USHORT\nElementDataFile = LOCAL\n`,
      zlibOf(voxels(size)),
    ),
  'NumPy, big-endian': (size) => npy('>u2', size.toReversed(), voxels(size)),
  'NumPy, Fortran order': (size) => npy('<u2', size.toReversed(), voxels(size), true),
  'TIFF, LZW pages': (size) =>
    tiffOf(lzwOf(sliceBytes(size)), size, { channels: 1, bits: 16, compression: LZW }),
  'DICOM series': dicomSeries,
  'DICOM series, zipped': (size) => zipSync(dicomSeries(size), { level: 1 }),
  'PNG slices': (size) => {
    const file = png(slice(size), size, 1);
    return stack(size[2], () => file);
  },
};

const square = (side) => [side, side];

/** The sizes are a tiny one, the usual one, and ten times that. */
export const UPLOADS = [
  {
    title: 'image',
    labels: ['1296²', '4096²'],
    sizes: [64, 1296, 4096].map(square),
    writers: IMAGES,
  },
  {
    title: '16-bit volume',
    labels: ['512² × 51', '512³'],
    sizes: [[64, 64, 8], ...[51, 512].map((depth) => [512, 512, depth])],
    writers: VOLUMES,
  },
];
