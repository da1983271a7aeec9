import { layoutBytes, layoutInName, PLAIN_LAYOUT, type RawLayout } from './raw-layout.ts';
import { type StoredType, storedBytes } from './stored-values.ts';

const USUAL_FORMATS: [StoredType, number][] = [
  ['uint8', 1],
  ['uint16', 1],
  ['float32', 1],
  ['uint8', 4],
  ['uint8', 3],
  ['float32', 4],
];
const SLICE_SIDES = [16, 32, 64, 128, 192, 256, 320, 384, 512, 1024, 2048];
const ASPECTS = [4 / 3, 16 / 9, 3 / 2, 2];
const MOST = 6;

/** Sizes with this many texels, each with how unlikely it is. */
function sizesFor(count: number): [number[], number][] {
  const cube = Math.round(Math.cbrt(count));
  const square = Math.round(Math.sqrt(count));
  const sizes: [number[], number][] = [
    [[cube, cube, cube], 0],
    [[square, square], 1],
    ...SLICE_SIDES.filter((side) => count > 2 * side ** 2).map((side): [number[], number] => [
      [side, side, count / side ** 2],
      1.5 + Math.abs(Math.log2(count / side ** 3) + 0.5),
    ]),
    ...ASPECTS.map((aspect): [number[], number] => {
      const width = Math.round(Math.sqrt(count * aspect));
      return [[width, width / aspect].map(Math.round), 2.5];
    }),
    [[count], 9],
  ];
  return sizes;
}

/** Layouts that use every byte of a file, the likeliest first. What its name says comes before all. */
export function suggestLayouts(name: string, bytes: number, offset = 0): RawLayout[] {
  const named = layoutInName(name);
  const formats = named.type
    ? [[named.type, named.channels ?? 1] as const, ...USUAL_FORMATS]
    : USUAL_FORMATS;
  const ranked = formats.flatMap(([type, channels], rank) => {
    const base = {
      ...PLAIN_LAYOUT,
      isBigEndian: named.isBigEndian ?? false,
      type,
      channels,
      offset,
    };
    const sizes = sizesFor((bytes - offset) / (channels * storedBytes(type)));
    if (named.size) sizes.push([named.size, -9]);
    return sizes.map(([size, odds]) => ({ layout: { ...base, size }, odds: odds + 0.3 * rank }));
  });
  if (named.size && named.type) {
    const layout = { ...PLAIN_LAYOUT, ...named } as RawLayout;
    // What is left over may be a header.
    ranked.push({ layout: { ...layout, offset: bytes - layoutBytes(layout) }, odds: -5 });
  }
  const fitting = ranked
    .filter(({ layout }) => layoutBytes(layout) === bytes && layout.offset >= 0)
    .filter(({ layout }) => layout.size.every((length) => Number.isInteger(length) && length > 0))
    .sort((a, b) => a.odds - b.odds)
    .map(({ layout }) => [`${layout.size} ${layout.type} ${layout.channels}`, layout] as const);
  return [...new Map(fitting).values()].slice(0, MOST);
}
