import { MAX_TEXEL_BYTES } from '../../sampler/texel-block.ts';
import { cutOff, damaged, sizeWithin } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';

const [END_OF_ROW, END_OF_IMAGE, JUMP] = [0, 1, 2];

interface Layout {
  width: number;
  height: number;
  bits: number;
  dataStart: number;
}

/** The bytes of the command that starts with these two. */
function commandLength(count: number, code: number, bits: number): number {
  if (count > 0 || code < JUMP) return 2;
  return code === JUMP ? 4 : 2 + 2 * Math.ceil((code * bits) / 16);
}

/** RLE4 and RLE8 as rows of one index a byte. Pixels that are jumped over get index 0. */
export async function* decodeRuns(
  source: Source,
  { width, height, bits, dataStart }: Layout,
): AsyncGenerator<Uint8Array> {
  const runBytes = (await sizeWithin(source, MAX_TEXEL_BYTES)) - dataStart;
  // A run is two bytes for up to 255 pixels, so a large image with far fewer has a wrong size.
  if (width * height > Math.max(2 ** 20, 256 * runBytes))
    throw damaged('BMP', 'its runs are too few for its size');
  const row = new Uint8Array(width);
  const command = new Uint8Array(commandLength(0, 255, 8));
  let [x, y, held] = [0, 0, 0];
  const put = (byte: number, i: number): void => {
    if (x < width) row[x] = bits === 8 ? byte : (byte >> (i & 1 ? 0 : 4)) & 15;
    x++;
  };

  /** Gives the number of rows that it ends. */
  function obey(count: number, code: number): number {
    if (count > 0) for (let i = 0; i < count; i++) put(code, i);
    else if (code > JUMP) for (let i = 0; i < code; i++) put(command[2 + ((i * bits) >> 3)], i);
    else if (code === END_OF_IMAGE) return height;
    else {
      x = code === END_OF_ROW ? 0 : x + command[2];
      return code === END_OF_ROW ? 1 : command[3];
    }
    return Number(y === height - 1 && x >= width);
  }

  for await (const chunk of source.chunks(dataStart)) {
    for (let at = 0; at < chunk.length; at++) {
      command[held++] = chunk[at];
      if (held < 2 || held < commandLength(command[0], command[1], bits)) continue;
      held = 0;
      for (let ended = obey(command[0], command[1]); ended > 0; ended--) {
        yield row;
        if (++y === height) return;
        row.fill(0);
      }
    }
  }
  throw cutOff('BMP');
}
