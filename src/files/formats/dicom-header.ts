import dicomParser, { type DataSet, type Element } from 'dicom-parser';
import { InputError } from '../../sampler/input-error.ts';
import { inflate } from '../bytes/inflate.ts';
import { damaged, readStart } from '../bytes/reader.ts';
import { type Chunks, type Source, streamedSource } from '../bytes/source.ts';
import { hasMagic, viewOf } from '../bytes/views.ts';
import { quoted } from '../wording.ts';

export const DICOM = 'DICOM file';

export const TAGS = {
  transferSyntax: 'x00020010',
  thickness: 'x00180050',
  sliceSpacing: 'x00180088',
  series: 'x0020000e',
  instance: 'x00200013',
  position: 'x00200032',
  orientation: 'x00200037',
  location: 'x00201041',
  samples: 'x00280002',
  photometric: 'x00280004',
  isPlanar: 'x00280006',
  frames: 'x00280008',
  rows: 'x00280010',
  columns: 'x00280011',
  pixelSpacing: 'x00280030',
  bitsAllocated: 'x00280100',
  bitsStored: 'x00280101',
  highBit: 'x00280102',
  isSigned: 'x00280103',
  intercept: 'x00281052',
  slope: 'x00281053',
  sharedGroups: 'x52009229',
  frameGroups: 'x52009230',
  floatPixels: 'x7fe00008',
  pixels: 'x7fe00010',
};

const IMPLICIT = '1.2.840.10008.1.2';
const [EXPLICIT, BIG_ENDIAN, DEFLATED] = ['.1', '.2', '.1.99'].map((end) => IMPLICIT + end);
const COMPRESSIONS: [RegExp, string][] = [
  [/\.2\.5$/, 'RLE'],
  [/\.4\.(57|70)$/, 'JPEG Lossless'],
  [/\.4\.8\d$/, 'JPEG-LS'],
  [/\.4\.(9\d|20\d)$/, 'JPEG 2000'],
  [/\.4\.5\d$/, 'JPEG'],
];
/** The parser needs a header in one piece, and only it can tell how long that is. */
const HEADER_LENGTHS = [2 ** 14, 2 ** 18, 2 ** 22, 2 ** 26];
const PREAMBLE = 128;

interface DicomHeader {
  tags: DataSet;
  pixels: Element;
  /** What the offset of the pixels refers to. */
  source: Source;
  isBigEndian: boolean;
}

export async function readDicomHeader(file: Source): Promise<DicomHeader> {
  const { syntax, start } = await readMeta(file);
  if (![IMPLICIT, EXPLICIT, BIG_ENDIAN, DEFLATED].includes(syntax)) {
    const name = COMPRESSIONS.find(([pattern]) => pattern.test(syntax))?.[1] ?? quoted(syntax);
    throw new InputError(
      `Compressed DICOM (${name}) is not supported. Decompress it first, for example with gdcmconv --raw.`,
    );
  }
  const body = (): Chunks => inflate(file.chunks(start), DICOM, true);
  const source = syntax === DEFLATED ? streamedSource(file.name, null, body) : file;
  const isBigEndian = syntax === BIG_ENDIAN;
  for (const length of HEADER_LENGTHS) {
    const bytes = await readStart(source, length);
    const tags = parseTags(bytes, syntax === DEFLATED ? 0 : start, syntax);
    const pixels = tags.elements[TAGS.pixels] ?? tags.elements[TAGS.floatPixels];
    if (pixels) return { tags, pixels, source, isBigEndian };
    if (bytes.length < length) break;
  }
  throw new InputError(
    'The DICOM file holds no pixel data: it is no image, or is cut off (incomplete).',
  );
}

/** Old files start with their tags, with no preamble to name the syntax. */
async function readMeta(file: Source): Promise<{ syntax: string; start: number }> {
  const head = await readStart(file, HEADER_LENGTHS[0]);
  if (!hasMagic(head, 'DICM', PREAMBLE)) {
    return { syntax: viewOf(head).getUint16(4, true) > 0x4000 ? EXPLICIT : IMPLICIT, start: 0 };
  }
  try {
    const meta = dicomParser.readPart10Header(head) as DataSet & { position: number };
    return { syntax: meta.string(TAGS.transferSyntax) ?? IMPLICIT, start: meta.position };
  } catch {
    throw damaged(DICOM, 'its file meta information is cut off or invalid');
  }
}

/** The library exports this class, but its types declare only the interface. */
const Tags = Reflect.get(dicomParser, 'DataSet') as new (...parts: unknown[]) => DataSet;

/** The tags up to the pixels, or as far as the bytes go. */
function parseTags(bytes: Uint8Array, start: number, syntax: string): DataSet {
  const { ByteStream, bigEndianByteArrayParser, littleEndianByteArrayParser } = dicomParser;
  const numbers = syntax === BIG_ENDIAN ? bigEndianByteArrayParser : littleEndianByteArrayParser;
  const tags = new Tags(numbers, bytes, {});
  const parse =
    syntax === IMPLICIT
      ? dicomParser.parseDicomDataSetImplicit
      : dicomParser.parseDicomDataSetExplicit;
  try {
    parse(tags, new ByteStream(numbers, bytes, start), bytes.length, { untilTag: TAGS.pixels });
  } catch {
    // The caller tries more bytes if the pixels weren't reached.
  }
  return tags;
}

/** A tag's numbers. Enhanced files keep them in functional groups, of which the first frame's count. */
export function numbersAt(tags: DataSet, tag: string): number[] {
  const firstItem = (element?: Element): DataSet[] => {
    const item = element?.items?.[0]?.dataSet;
    return item ? [item] : [];
  };
  const groups = [TAGS.sharedGroups, TAGS.frameGroups]
    .flatMap((sequence) => firstItem(tags.elements[sequence]))
    .flatMap(({ elements }) => Object.values(elements).flatMap(firstItem));
  const text = [tags, ...groups].map((set) => set.string(tag)).find(Boolean);
  return (text?.split('\\') ?? []).map(Number).filter(Number.isFinite);
}
