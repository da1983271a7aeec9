import { extensionOf, type Source } from './bytes/source.ts';
import { hasMagic, textOf } from './bytes/views.ts';
import type { Format } from './format.ts';

const startsWith =
  (...magics: string[]) =>
  (head: Uint8Array): boolean =>
    magics.some((magic) => hasMagic(head, magic));

const RAW_EXTENSIONS = ['raw', 'bin', 'vol', 'img'];

/** A tag of group 8 with a short value, and no preamble before it. */
const isBareDicom = (head: Uint8Array, { name }: Source): boolean =>
  hasMagic(head, '\x08\0') &&
  head[2] <= 0x18 &&
  !head[3] &&
  !head[7] &&
  !RAW_EXTENSIONS.includes(extensionOf(name)) &&
  textOf(head).includes('1.2.840.10008.');

const isNifti = (head: Uint8Array, { name, size }: Source): boolean =>
  (startsWith('\x5c\x01\0\0', '\0\0\x01\x5c')(head) &&
    (hasMagic(head, 'n+1\0', 344) || size === 348 || /^(hdr|nii)$/.test(extensionOf(name)))) ||
  startsWith('\x1c\x02\0\0n', '\0\0\x02\x1cn')(head);

export const TEXT_GRID: Format = {
  name: 'text grid',
  match: (head, { name }) =>
    !RAW_EXTENSIONS.includes(extensionOf(name)) && !/[^\P{Cc}\s]/u.test(textOf(head)),
  load: () => import('./formats/text-grid.ts'),
};

export const RAW: Format = {
  name: 'raw data',
  match: () => true,
  load: () => import('./formats/raw.ts'),
};

/** The first match wins. DICOM leads, since its preamble may hold a TIFF header. */
export const FORMATS: Format[] = [
  {
    name: 'DICOM',
    match: (head, source) => hasMagic(head, 'DICM', 128) || isBareDicom(head, source),
    load: () => import('./formats/dicom.ts'),
  },
  { name: 'PNG', match: startsWith('\x89PNG'), load: () => import('./formats/png.ts') },
  { name: 'JPEG', match: startsWith('\xff\xd8\xff'), load: () => import('./formats/jpeg/jpeg.ts') },
  {
    name: 'WebP',
    match: (head) => hasMagic(head, 'RIFF') && hasMagic(head, 'WEBP', 8),
    load: () => import('./formats/webp/webp.ts'),
  },
  {
    name: 'BMP',
    match: (head) => hasMagic(head, 'BM') && head[14] >= 12 && hasMagic(head, '\0\0\0', 15),
    load: () => import('./formats/bmp.ts'),
  },
  {
    name: 'PGM/PPM',
    match: (head) => /^P[2356]\s*(#|\s\d)/.test(textOf(head)),
    load: () => import('./formats/netpbm.ts'),
  },
  {
    name: 'TIFF',
    match: startsWith('II*\0', 'MM\0*', 'II+\0', 'MM\0+'),
    load: () => import('./formats/tiff/tiff.ts'),
  },
  { name: 'EXR', match: startsWith('v/1\x01'), load: () => import('./formats/exr/exr.ts') },
  { name: 'NumPy', match: startsWith('\x93NUMPY'), load: () => import('./formats/npy.ts') },
  {
    name: 'NRRD',
    match: (head) => textOf(head).startsWith('NRRD00'),
    load: () => import('./formats/nrrd.ts'),
    namesData: true,
  },
  { name: 'NIfTI', match: isNifti, load: () => import('./formats/nifti.ts'), namesData: true },
  {
    name: 'MetaImage',
    match: (head) => /^[ \t]*(NDims|DimSize)[ \t]*=/m.test(textOf(head)),
    load: () => import('./formats/metaimage.ts'),
    namesData: true,
  },
  TEXT_GRID,
  RAW,
];

/** Files that people try, so that the refusal can name them. */
const UNSUPPORTED: [string, (head: Uint8Array) => boolean][] = [
  ['A PDF', startsWith('%PDF-')],
  ['A GIF', startsWith('GIF87a', 'GIF89a')],
  ['An AVIF, HEIC or video file', (head) => hasMagic(head, 'ftyp', 4)],
  ['A JPEG 2000 or JPEG XL file', startsWith('\0\0\0\x0cjP  ', '\xffO\xffQ', '\0\0\0\x0cJXL ')],
  ['A PBM, PAM or PFM file', (head) => /^P[147fF]\r?\n[#\dW]/.test(textOf(head))],
  ['A Radiance HDR file', startsWith('#?RADIANCE', '#?RGBE')],
  ['A DDS or KTX file', startsWith('DDS |', '\xabKTX ')],
  ['A Photoshop file', startsWith('8BPS')],
  ['An HDF5 or MATLAB file', startsWith('\x89HDF', 'MATLAB ')],
  ['A VTK file', startsWith('# vtk DataFile')],
  ['A FITS file', startsWith('SIMPLE  =')],
  ['An SVG, HTML or XML file', (head) => /^\s*<(\?xml|svg|!doctype|html)/i.test(textOf(head))],
  ['An Excel 97 workbook', startsWith('\xd0\xcf\x11\xe0')],
  ['A tar archive', (head) => hasMagic(head, 'ustar', 257)],
  [
    'A 7z, RAR, xz, bzip2 or zstd archive',
    startsWith('7z\xbc\xaf', 'Rar!', '\xfd7zXZ', 'BZh91AY', '(\xb5/\xfd'),
  ],
];

export function unsupportedKind(head: Uint8Array): string | undefined {
  return UNSUPPORTED.find(([, match]) => match(head))?.[0];
}
