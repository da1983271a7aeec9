import { cutOff, damaged, readStart } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';
import { type OpenedFile, scalingOf } from '../format.ts';
import { byteLength, openStoredArray, type StoredArray } from '../stored-array.ts';

const MAX_HEADER = 2 ** 16;
const [LINE_FEED, RETURN, HASH] = [10, 13, 35];

/** PGM and PPM, plain or binary. */
export async function open(source: Source): Promise<OpenedFile> {
  const head = await readStart(source, MAX_HEADER);
  const kind = head[1] - 48;
  const name = kind % 3 ? 'PGM' : 'PPM';
  let at = 2;
  const skipComment = (): void => {
    if (head[at] !== HASH) return;
    while (at < head.length && head[at] !== LINE_FEED && head[at] !== RETURN) at++;
  };
  const [width, height, maximum] = [0, 0, 0].map((value) => {
    for (skipComment(); head[at] <= 32; skipComment()) at++;
    if (at >= head.length) throw cutOff(name);
    let number = value;
    for (; head[at] >= 48 && head[at] <= 57; at++) number = 10 * number + head[at] - 48;
    if (!number) throw damaged(name, 'its header needs a width, a height and a maximum');
    return number;
  });
  if (maximum > 65535) throw damaged(name, `its maximum of ${maximum} is above 65535`);
  skipComment();
  const array: StoredArray = {
    type: maximum > 255 ? 'uint16' : 'uint8',
    encoding: kind < 4 ? 'text' : 'big',
    size: [width, height],
    channels: kind % 3 ? 1 : 3,
  };
  // One byte ends the header. A Windows line end is two, unless the length says that \n is a texel.
  const isWindows =
    head[at] === RETURN && head[at + 1] === LINE_FEED && source.size !== at + 1 + byteLength(array);
  const opened = openStoredArray(array, source, at + (isWindows ? 2 : 1));
  const scaling = scalingOf((maximum > 255 ? 65535 : 255) / maximum, 0);
  if (scaling)
    opened.notes.push(`The file's maximum is ${maximum}; the texels are the stored values.`);
  return { ...opened, scaling };
}
