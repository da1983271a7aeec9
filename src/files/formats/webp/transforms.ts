import { clamp } from '../../../sampler/clamp.ts';

/** Takes a row of ARGB words, which it may change. */
export type OnRow = (row: Int32Array, y: number) => void;

/** One word for each square of `2 ** shift` pixels a side. */
export interface Tiles {
  shift: number;
  across: number;
  values: Int32Array;
}

export const shrunk = (length: number, shift: number): number => ((length - 1) >> shift) + 1;
export const clampByte = (value: number): number => clamp(value, 0, 255);

const BLACK = 0xff << 24;
const EVEN = 0x00ff00ff;

/** Each channel on its own, modulo 256. */
const add = (a: number, b: number): number =>
  (((a & EVEN) + (b & EVEN)) & EVEN) | (((a & ~EVEN) + (b & ~EVEN)) & ~EVEN);
const mean = (a: number, b: number): number => ((((a ^ b) >>> 1) & 0x7f7f7f7f) + (a & b)) | 0;
const channel = (pixel: number, shift: number): number => (pixel >> shift) & 255;

function difference(a: number, b: number): number {
  let sum = 0;
  for (let at = 0; at < 32; at += 8) sum += Math.abs(channel(a, at) - channel(b, at));
  return sum;
}

/** `base + (to - from) / divisor`, clamped in each channel. */
function extrapolate(base: number, to: number, from: number, divisor: number): number {
  let pixel = 0;
  for (let at = 0; at < 32; at += 8) {
    const step = ((channel(to, at) - channel(from, at)) / divisor) | 0;
    pixel |= clampByte(channel(base, at) + step) << at;
  }
  return pixel;
}

type Predictor = (left: number, top: number, topLeft: number, topRight: number) => number;

const PREDICTORS: Predictor[] = [
  () => BLACK,
  (l) => l,
  (_l, t) => t,
  (_l, _t, _tl, tr) => tr,
  (_l, _t, tl) => tl,
  (l, t, _tl, tr) => mean(mean(l, tr), t),
  (l, _t, tl) => mean(l, tl),
  (l, t) => mean(l, t),
  (_l, t, tl) => mean(tl, t),
  (_l, t, _tl, tr) => mean(t, tr),
  (l, t, tl, tr) => mean(mean(l, tl), mean(t, tr)),
  (l, t, tl) => (difference(t, tl) < difference(l, tl) ? l : t),
  (l, t, tl) => extrapolate(l, t, tl, 1),
  (l, t, tl) => extrapolate(mean(l, t), mean(l, t), tl, 2),
  () => BLACK,
  () => BLACK,
];

export function undoPrediction(
  { shift, across, values }: Tiles,
  width: number,
  next: OnRow,
): OnRow {
  const above = new Int32Array(width + 1).fill(BLACK);
  return (row, y) => {
    row[0] = add(row[0], above[0]);
    above[width] = row[0];
    for (let x = 1; x < width; x++) {
      const mode = y ? (values[(y >> shift) * across + (x >> shift)] >> 8) & 15 : 1;
      row[x] = add(row[x], PREDICTORS[mode](row[x - 1], above[x], above[x - 1], above[x + 1]));
    }
    above.set(row);
    next(row, y);
  };
}

/** The product of two signed bytes, in 32nds. */
const scaled = (a: number, b: number): number => (((a << 24) >> 24) * ((b << 24) >> 24)) >> 5;

export function undoColourTransform({ shift, across, values }: Tiles, next: OnRow): OnRow {
  return (row, y) => {
    for (let x = 0; x < row.length; x++) {
      const factors = values[(y >> shift) * across + (x >> shift)];
      const pixel = row[x];
      const red = (pixel >> 16) + scaled(factors, pixel >> 8);
      const blue = pixel + scaled(factors >> 8, pixel >> 8) + scaled(factors >> 16, red);
      row[x] = (pixel & ~EVEN) | ((red & 255) << 16) | (blue & 255);
    }
    next(row, y);
  };
}

export function addGreen(next: OnRow): OnRow {
  return (row, y) => {
    for (let x = 0; x < row.length; x++) row[x] = add(row[x], channel(row[x], 8) * 0x10001);
    next(row, y);
  };
}

/** Each green holds `2 ** shift` indices. The palette is stored as steps from colour to colour. */
export function undoIndexing(steps: Int32Array, shift: number, width: number, next: OnRow): OnRow {
  const palette = new Int32Array(256);
  for (const [i, step] of steps.entries()) palette[i] = i ? add(palette[i - 1], step) : step;
  const colours = new Int32Array(width);
  const bits = 8 >> shift;
  return (row, y) => {
    for (let x = 0; x < width; x++) {
      colours[x] = palette[(row[x >> shift] >> (8 + ((x * bits) & 7))) & ((1 << bits) - 1)];
    }
    next(colours, y);
  };
}
