import { TEXEL_TYPES, type TexelArray } from '../../../sampler/formats.ts';
import { InputError } from '../../../sampler/input-error.ts';
import { damaged } from '../../bytes/reader.ts';
import type { Shape } from '../../format.ts';
import { channelCount, checkShape } from '../../limits.ts';
import { greyRamp, PALETTE_NOTE, widenedNote } from '../../pixels.ts';
import { narrowingNotes, type StoredType, texelTypeOf, WIDE_TYPES } from '../../stored-values.ts';
import { type Codec, codecOf } from './codecs.ts';
import { type Directory, TIFF } from './directory.ts';

const [WHITE_IS_ZERO, BLACK_IS_ZERO, PALETTE, CMYK, YCBCR] = [0, 1, 3, 5, 6];
const SAMPLE_KINDS = ['', 'uint', 'int', 'float', 'uint'];

/** How one page is stored. A strip is a block as wide as the page. */
export interface Page extends Shape {
  notes: string[];
  stored: StoredType;
  bits: number;
  samples: number;
  /** Each sample has blocks of its own. */
  isPlanar: boolean;
  isInverted: boolean;
  blockWidth: number;
  blockHeight: number;
  offsets: ArrayLike<number>;
  byteCounts: ArrayLike<number>;
  codec: Codec | null;
  jpegTables: Directory['jpegTables'];
  predictor: number;
  /** What each stored value stands for, if not for itself. */
  palette: TexelArray | null;
}

export function pageOf(tags: Directory): Page {
  const one = (name: keyof Directory, otherwise = 0): number => tags[name]?.[0] ?? otherwise;
  const [width, height, bits, samples] = [
    one('width'),
    one('height'),
    one('bits', 1),
    one('samples', 1),
  ];
  const photometric = one('photometric', BLACK_IS_ZERO);
  const codec = codecOf(tags);
  const isJpeg = codec === 'jpeg';
  const unsupported = (what: string) => new InputError(`TIFF with ${what} is not supported.`);
  if (photometric > PALETTE && photometric !== CMYK && !(photometric === YCBCR && isJpeg)) {
    throw unsupported(photometric === YCBCR ? 'YCbCr colours' : `colour model ${photometric}`);
  }
  if (isJpeg && (bits !== 8 || samples % 2 === 0))
    throw unsupported('JPEG that is not 8-bit grey or RGB');
  if (Array.from(tags.bits ?? []).some((other) => other !== bits))
    throw unsupported('channels of different depths');
  if (one('fillOrder', 1) !== 1) throw unsupported('reversed fill order');
  if (one('depth', 1) !== 1) throw unsupported('3D tiles');
  if (photometric === PALETTE && samples > 1) throw unsupported('a palette and alpha');

  const kind = SAMPLE_KINDS[one('sampleFormat', 1)] ?? 'complex';
  const wholeBits = kind === 'uint' && bits > 0 && bits < 16 ? 8 * Math.ceil(bits / 8) : bits;
  const stored = [...TEXEL_TYPES, ...WIDE_TYPES].find((type) => type === `${kind}${wholeBits}`);
  if (!stored) throw unsupported(`${bits}-bit ${kind} samples`);
  const predictor = codec === 'lzw' || codec === 'deflate' ? one('predictor', 1) : 1;
  if (predictor < 1 || predictor > 3 || (predictor > 1 && bits % 8))
    throw unsupported(`predictor ${predictor} on ${bits} bits`);

  const notes = narrowingNotes(stored);
  let palette: TexelArray | null = null;
  if (photometric === PALETTE) {
    palette = paletteOf(tags.colourMap, bits);
    notes.push(PALETTE_NOTE);
  } else if (bits < 8) {
    palette = greyRamp(bits);
    notes.push(widenedNote(bits));
  }
  if (photometric === CMYK) notes.push('The channels are C, M, Y and K, as stored.');
  const shape: Shape = {
    type: palette ? (palette instanceof Uint8Array ? 'uint8' : 'uint16') : texelTypeOf(stored),
    channels: channelCount(photometric === PALETTE ? 3 : samples),
    size: [width, height],
  };
  checkShape(shape);
  const isTiled = 'tileWidth' in tags;
  const blockWidth = isTiled ? one('tileWidth') : width;
  const blockHeight = isTiled ? one('tileHeight') : Math.min(one('rowsPerStrip') || height, height);
  const isPlanar = one('planar', 1) === 2 && samples > 1;
  const blocks =
    Math.ceil(width / blockWidth) * Math.ceil(height / blockHeight) * (isPlanar ? samples : 1);
  const { offsets = [], byteCounts = [] } = tags;
  if (
    !(offsets.length >= blocks) ||
    (codec && byteCounts.length < blocks) ||
    blockWidth * blockHeight > Math.max(2 ** 24, 4 * width * height)
  ) {
    throw damaged(TIFF, "its strips or tiles don't match its size");
  }
  const isInverted = photometric === WHITE_IS_ZERO;
  return {
    ...shape,
    notes,
    stored,
    bits,
    samples,
    isPlanar,
    isInverted,
    blockWidth,
    blockHeight,
    offsets,
    byteCounts,
    codec,
    jpegTables: tags.jpegTables,
    predictor,
    palette,
  };
}

/** The map holds all reds, then greens, then blues, in 16 bits that mostly stand for 8. */
function paletteOf(map: ArrayLike<number> | undefined, bits: number): TexelArray {
  const count = 2 ** bits;
  if (map?.length !== 3 * count) throw damaged(TIFF, 'its palette is missing');
  const wide = Uint16Array.from(
    { length: 3 * count },
    (_, i) => map[(i % 3) * count + Math.floor(i / 3)],
  );
  if (wide.every((value) => value < 256)) return Uint8Array.from(wide);
  const isNarrow = wide.every((value) => value % 256 === 0 || value % 257 === 0);
  return isNarrow ? Uint8Array.from(wide, (value) => value >> 8) : wide;
}
