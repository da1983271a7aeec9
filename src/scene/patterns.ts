type Triple = readonly [number, number, number];

export interface Pattern {
  title: string;
  /** `unit` values run from 0 to 1 and `signed` ones from -1 to 1; both are scaled to the type. */
  scale: 'unit' | 'signed' | 'exact';
  /** The value of one channel. A lone channel is asked for as `GREY`. */
  at(x: number, y: number, z: number, channel: number, size: Triple): number;
}

export const GREY = -1;
const ALPHA = 3;

/** From 0 at the first texel to 1 at the last. */
const along = (index: number, length: number): number => (length > 1 ? index / (length - 1) : 0);
/** From -1 at one edge to 1 at the other. */
const centred = (index: number, length: number): number => (2 * index + 1) / length - 1;

const ramp: Pattern['at'] = (x, y, z, channel, [width, height, depth]) => {
  if (channel === GREY) return along(x + y + z, width + height + depth - 2);
  if (channel === ALPHA) return 1;
  return channel === 0 ? along(x, width) : channel === 1 ? along(y, height) : along(z, depth);
};

const checker: Pattern['at'] = (x, y, z, channel, [width, height, depth]) => {
  const cell = Math.ceil(Math.max(width, height, depth) / 16);
  const parity = Math.floor(x / cell) + Math.floor(y / cell) + Math.floor(z / cell);
  return channel === ALPHA ? 1 : parity & 1;
};

const impulse: Pattern['at'] = (x, y, z, channel, [width, height, depth]) =>
  channel === ALPHA || (x === width >> 1 && y === height >> 1 && z === depth >> 1) ? 1 : 0;

/** One row a byte, leftmost texel first. An F has no symmetry, so it shows every flip. */
const LETTER_F = [0, 0b01111110, 0b01100000, 0b01111100, 0b01100000, 0b01100000, 0b01100000, 0];
const CREAM = [250, 244, 224];

const letterF: Pattern['at'] = (x, y, z, channel, [width, height, depth]) => {
  if (channel === ALPHA) return 1;
  const row = height === 1 ? 3 : Math.floor((8 * y) / height);
  const isInk = (LETTER_F[row] << Math.floor((8 * x) / width)) & 128;
  const [u, v, dim] = [along(x, width), along(y, height), 1 - along(z, depth) / 2];
  if (channel === GREY) return dim * (isInk ? 1 : (u + 2 * v) / 6);
  const ground = channel === 0 ? 30 + 196 * u : channel === 1 ? 50 + 140 * v : 200 - 126 * u;
  return (dim * (isInk ? CREAM[channel] : ground)) / 255;
};

const decimalPlace = (length: number): number => 10 ** String(length - 1).length;

/** Texel (x, y, z) reads as the digits zyx; with several channels it holds (x, y, z, index). */
const index: Pattern['at'] = (x, y, z, channel, [width, height]) => {
  if (channel === GREY) return x + decimalPlace(width) * (y + decimalPlace(height) * z);
  return channel === 0 ? x : channel === 1 ? y : channel === 2 ? z : x + width * (y + height * z);
};

const zonePlate: Pattern['at'] = (x, y, z, channel, [width, height, depth]) => {
  if (channel === ALPHA) return 1;
  const squared =
    (x - (width - 1) / 2) ** 2 + (y - (height - 1) / 2) ** 2 + (z - (depth - 1) / 2) ** 2;
  return 0.5 + 0.5 * turn(squared / (2 * Math.max(width, height, depth)));
};

/** The cosine of whole turns, by a polynomial: `Math.cos` differs between JavaScript engines. */
function turn(turns: number): number {
  const t = 4 * Math.abs(turns - Math.round(turns)) - 1;
  const square = t * t;
  return -t * (1.5706268 - square * (0.6432292 - square * 0.0726024));
}

const noise: Pattern['at'] = (x, y, z, channel) => {
  if (channel === ALPHA) return 1;
  let hash = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca77);
  hash ^= Math.imul(z + 1, 0xc2b2ae3d) ^ Math.imul(channel + 2, 0x27d4eb2f);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
};

/** Centre, radii and density; later ones lie over earlier ones. */
const ELLIPSOIDS = [
  [0, 0, 0, 0.8, 0.94, 0.86, 1],
  [0, 0, 0, 0.68, 0.82, 0.74, 0.3],
  [-0.28, -0.05, 0, 0.16, 0.4, 0.3, 0.05],
  [0.28, -0.1, 0.1, 0.13, 0.28, 0.36, 0.05],
  [0, -0.52, -0.15, 0.22, 0.18, 0.34, 0.55],
  [0.12, 0.48, 0.12, 0.17, 0.17, 0.24, 0.8],
].reverse();

const phantom: Pattern['at'] = (x, y, z, channel, [width, height, depth]) => {
  if (channel === ALPHA) return 1;
  const u = centred(x, width);
  const v = centred(y, height);
  const w = centred(z, depth);
  for (const e of ELLIPSOIDS) {
    const a = (u - e[0]) / e[3];
    const b = (v - e[1]) / e[4];
    const c = (w - e[2]) / e[5];
    if (a * a + b * b + c * c <= 1) return e[6];
  }
  return 0;
};

/** A vortex whose centre circles as z grows; w, or a lone channel, is the speed. */
const flow: Pattern['at'] = (x, y, z, channel, [width, height, depth]) => {
  const phase = (z + 0.5) / depth;
  const u = centred(x, width) - 0.4 * turn(phase);
  const v = centred(y, height) - 0.4 * turn(phase - 0.25);
  const strength = 4 / (1 + 4 * (u * u + v * v));
  if (channel === ALPHA || channel === GREY) return strength * Math.sqrt(u * u + v * v);
  return channel === 2 ? strength / 8 : channel === 1 ? strength * u : -strength * v;
};

/** Links name a pattern instead of holding its texels, so a released pattern never changes. */
export const PATTERNS = {
  ramp: { title: 'Ramp', scale: 'unit', at: ramp },
  checker: { title: 'Checker', scale: 'unit', at: checker },
  impulse: { title: 'Impulse', scale: 'unit', at: impulse },
  letterF: { title: 'Letter F', scale: 'unit', at: letterF },
  index: { title: 'Own index', scale: 'exact', at: index },
  zonePlate: { title: 'Zone plate', scale: 'unit', at: zonePlate },
  noise: { title: 'Noise', scale: 'unit', at: noise },
  phantom: { title: 'Volume phantom', scale: 'unit', at: phantom },
  flow: { title: 'Flow field', scale: 'signed', at: flow },
  zeros: { title: 'Zeros', scale: 'exact', at: () => 0 },
} satisfies Record<string, Pattern>;

export type PatternName = keyof typeof PATTERNS;
export const PATTERN_NAMES = Object.keys(PATTERNS) as [PatternName, ...PatternName[]];
