import type { TexelArray } from '../../sampler/formats.ts';
import type { Source } from '../bytes/source.ts';
import type { OpenedFile } from '../format.ts';
import { shapeOfGrid } from '../grid.ts';
import { readGridFile } from '../text/text-file.ts';

export async function open(source: Source): Promise<OpenedFile> {
  const grid = await readGridFile(source, Float32Array);
  const fill = async (data: TexelArray) => grid.values.copyTo(data);
  return { ...shapeOfGrid(grid), notes: grid.notes, fill };
}
