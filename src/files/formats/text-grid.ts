import type { TexelArray } from '../../sampler/formats.ts';
import type { Source } from '../bytes/source.ts';
import type { OpenedFile } from '../format.ts';
import { readText, shapeOfGrid } from '../grid.ts';
import { readTextFile } from '../text/text-file.ts';

export async function open(source: Source): Promise<OpenedFile> {
  const grid = readText(await readTextFile(source), Float32Array);
  const fill = async (data: TexelArray) => grid.values.copyTo(data);
  return { ...shapeOfGrid(grid), notes: grid.notes, fill };
}
