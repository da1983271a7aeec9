import { counted, countText } from '../../sampler/count-text.ts';
import { MAX_TEXEL_BYTES } from '../../sampler/texel-block.ts';
import { measure } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';
import type { OpenedFile, ReadOptions } from '../format.ts';
import { checkShape } from '../limits.ts';
import {
  LayoutNeeded,
  layoutBytes,
  layoutInName,
  PLAIN_LAYOUT,
  type RawLayout,
} from '../raw-layout.ts';
import { openStoredArray } from '../stored-array.ts';
import { texelTypeOf } from '../stored-values.ts';

export async function open(source: Source, options: ReadOptions): Promise<OpenedFile> {
  const { isBigEndian, offset, ...array } = options.raw ?? (await layoutFromName(source));
  return openStoredArray({ ...array, encoding: isBigEndian ? 'big' : 'little' }, source, offset);
}

async function layoutFromName(source: Source): Promise<RawLayout> {
  const { size, type, ...rest } = layoutInName(source.name);
  if (size && type) checkShape({ type: texelTypeOf(type), channels: 1, size });
  const file = { name: source.name, size: await measure(source, 2 * MAX_TEXEL_BYTES) };
  if (!size || !type) {
    throw new LayoutNeeded(
      'It is not a supported image, volume or grid. If it is raw data, put its size and type in its name, as in head_256x256x109_uint8.raw.',
      file,
      false,
    );
  }
  const layout = { ...PLAIN_LAYOUT, ...rest, size, type };
  const expected = layoutBytes(layout);
  if (file.size === expected) return layout;
  throw new LayoutNeeded(
    `The size does not match the name: ${counted(file.size, 'byte')}, ${countText(expected)} expected for ${size.join(' × ')} ${type}.`,
    file,
    true,
  );
}
