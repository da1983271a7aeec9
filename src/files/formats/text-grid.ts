import type { Source } from '../bytes/source.ts';
import type { OpenedFile } from '../format.ts';
import { readGridFile } from '../text/text-file.ts';

export async function open(source: Source): Promise<OpenedFile> {
  const { size, channels, values, notes } = await readGridFile(source, Float32Array);
  const isLine = size.length === 2 && size.includes(1);
  return {
    type: 'float32',
    channels,
    size: isLine ? [size[0] * size[1]] : size,
    notes,
    fill: async (data) => values.copyTo(data),
  };
}
