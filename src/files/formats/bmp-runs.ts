import { cutOff, damaged } from '../bytes/reader.ts';

const [END_OF_ROW, END_OF_IMAGE, JUMP] = [0, 1, 2];

/** RLE4 and RLE8 to one index a byte. Pixels that are jumped over get index 0. */
export function decodeRuns(
  runs: Uint8Array,
  bits: number,
  width: number,
  height: number,
): Uint8Array {
  // A run is two bytes for up to 255 pixels, so a large image with far fewer has a wrong size.
  if (width * height > Math.max(2 ** 20, 256 * runs.length))
    throw damaged('BMP', 'its runs are too few for its size');
  const indices = new Uint8Array(width * height);
  let [at, x, y] = [0, 0, 0];
  const put = (byte: number, i: number): void => {
    if (x < width) indices[y * width + x] = bits === 8 ? byte : (byte >> (i & 1 ? 0 : 4)) & 15;
    x++;
  };
  while (y < height && !(y === height - 1 && x >= width)) {
    if (at + 2 > runs.length) throw cutOff('BMP');
    const count = runs[at++];
    const code = runs[at++];
    if (count > 0) {
      for (let i = 0; i < count; i++) put(code, i);
    } else if (code === END_OF_IMAGE) {
      break;
    } else if (code === END_OF_ROW) {
      x = 0;
      y++;
    } else {
      const length = code === JUMP ? 2 : 2 * Math.ceil((code * bits) / 16);
      if (at + length > runs.length) throw cutOff('BMP');
      if (code === JUMP) {
        x += runs[at];
        y += runs[at + 1];
      } else {
        for (let i = 0; i < code; i++) put(runs[at + ((i * bits) >> 3)], i);
      }
      at += length;
    }
  }
  return indices;
}
