import { texelCount } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import { baseName } from './bytes/source.ts';
import { type StoredType, storedBytes } from './stored-values.ts';

/** How to read a file that has no header. */
export interface RawLayout {
  size: number[];
  type: StoredType;
  channels: number;
  isBigEndian: boolean;
  /** Bytes to skip. */
  offset: number;
}

/** A file without a header, whose name doesn't explain its bytes. The page then asks. */
export class LayoutNeeded extends InputError {
  constructor(
    message: string,
    readonly file: { name: string; size: number },
    /** The name gives a size and a type, and they don't fit. */
    readonly isMismatch: boolean,
  ) {
    super(message);
  }
}

const TYPE_WORDS: [string, StoredType][] = [
  ['uint8|u8|uchar|ubyte|8u|8bits?|unsigned_char', 'uint8'],
  ['uint16|u16|ushort|16u|unsigned_short', 'uint16'],
  ['uint64|u64', 'uint64'],
  ['uint32|u32|uint|32u|unsigned_int', 'uint32'],
  ['int8|[is]8|char|8s', 'int8'],
  ['int16|[is]16|short|16s', 'int16'],
  ['int64|[is]64', 'int64'],
  ['int32|[is]32|int|32s', 'int32'],
  ['float16|fp?16|half', 'float16'],
  ['float64|fp?64|double', 'float64'],
  ['float32|fp?32|float|32f', 'float32'],
];

/** What a name such as `head_256x256x109_uint8.raw` says. */
export function layoutInName(path: string): Partial<RawLayout> {
  const name = baseName(path).toLowerCase();
  const layout: Partial<RawLayout> = {};
  const sizes = [
    ...name.matchAll(/(?<![\d.])\d+(?:[x×]\d+){1,3}(?!\d|\.\d)|(?<=\.)\d+(?:x\d+){1,3}/g),
  ];
  const size = sizes
    .map(([text]) => text.split(/[x×]/).map(Number))
    .sort((a, b) => texelCount(b) - texelCount(a))[0];
  if (size?.length === 4) layout.channels = size.pop();
  if (size) layout.size = size;
  // The last such word wins: `half_head_64x64_uint8`.
  const words = TYPE_WORDS.flatMap(([spellings, type]) => {
    const word = new RegExp(
      `(?<![a-z]|unsigned_)(?:${spellings})(?:_t)?(?:(?<=[a-z])([234]))?(be|le)?(?![a-z\\d])`,
      'g',
    );
    return [...name.matchAll(word)].map((match) => ({ match, type }));
  });
  const last = words.sort((a, b) => b.match.index - a.match.index)[0];
  if (last) layout.type = last.type;
  if (last?.match[1]) layout.channels = Number(last.match[1]);
  const afterSize = name.slice(sizes[0]?.index ?? 0);
  const colours = /(?<![a-z])rgba?(?![a-z])/.exec(afterSize);
  if (colours) layout.channels ??= colours[0].length;
  if (last?.match[2] === 'be' || /(?<![a-z])(be|big|big.?endian|msb)(?![a-z])/.test(afterSize))
    layout.isBigEndian = true;
  return layout;
}

export const PLAIN_LAYOUT = { channels: 1, isBigEndian: false, offset: 0 };

export function layoutBytes({ size, type, channels, offset }: RawLayout): number {
  return offset + texelCount(size) * channels * storedBytes(type);
}
