import { counted } from '../../../sampler/count-text.ts';
import { formatName, type TexelArray, TYPE_INFO, texelCount } from '../../../sampler/formats.ts';
import { InputError } from '../../../sampler/input-error.ts';
import { damaged } from '../../bytes/reader.ts';
import { seekableNearby } from '../../bytes/seekable.ts';
import type { Source } from '../../bytes/source.ts';
import { textOf } from '../../bytes/views.ts';
import { type OpenedFile, scalingOf } from '../../format.ts';
import { channelCount } from '../../limits.ts';
import { openStoredArray, spatialSize } from '../../stored-array.ts';
import { decodePage } from './blocks.ts';
import { Unpacker } from './codecs.ts';
import { type Directory, readDirectories, TIFF } from './directory.ts';
import { type Page, pageOf } from './page.ts';

const THUMBNAIL_OR_MASK = 1 | 4;

export async function open(source: Source): Promise<OpenedFile> {
  const { directories, little } = await readDirectories(seekableNearby(source));
  if (!directories.length) throw damaged(TIFF, 'it has no pages');
  const full = directories.filter(
    ({ subfileType }) => !((subfileType?.[0] ?? 0) & THUMBNAIL_OR_MASK),
  );
  const pages = (full.length ? full : directories.slice(0, 1)).map(pageOf);
  const [first] = pages;
  const describe = (page: Page): string => `${page.size.join(' × ')} ${formatName(page)}`;
  const odd = pages.findIndex((page) => describe(page) !== describe(first));
  if (odd >= 0) {
    throw new InputError(
      `The pages of a stack must agree in size and type, but page 1 is ${describe(first)} and page ${odd + 1} is ${describe(pages[odd])}.`,
    );
  }
  const { images = pages.length, planes, spacing } = readDescription(directories[0]);
  const channels = channelCount(first.channels * planes);
  const size = images > planes ? [...first.size, images / planes] : [...first.size];
  const notes = [...first.notes];
  const skipped = directories.length - pages.length;
  if (skipped) notes.push(`${counted(skipped, 'thumbnail')} left out.`);
  const { kind, max } = TYPE_INFO[first.type];
  if (first.isInverted) notes.push('The file shows 0 as white; the texels are the stored values.');
  const scaling = first.isInverted && kind === 'unsigned' ? scalingOf(-1, max) : null;

  if (images !== pages.length) {
    // ImageJ writes a large stack as one page, with the other images after its data.
    if (pages.length > 1 || first.codec || first.palette || first.bits % 8) {
      throw damaged(TIFF, `it says that it has ${images} images, but has ${pages.length}`);
    }
    const order = planes > 1 ? [1, 2, 0, 3].slice(0, size.length + 1) : undefined;
    const array = {
      type: first.stored,
      encoding: little ? 'little' : 'big',
      size,
      channels,
      order,
    } as const;
    return { ...openStoredArray(array, source, first.offsets[0]), notes, scaling, spacing };
  }
  async function fill(data: TexelArray): Promise<void> {
    const unpacker = new Unpacker(source);
    const sliceLength = texelCount(first.size) * channels;
    for (const [i, page] of pages.entries()) {
      const start = Math.floor(i / planes) * sliceLength + (i % planes);
      await decodePage(unpacker, page, little, data.subarray(start), channels);
    }
  }
  return { type: first.type, channels, size, notes, scaling, spacing, fill };
}

/** ImageJ and OME say there what the pages are. `planes` pages in a row are one slice's channels. */
function readDescription(tags: Directory): { images?: number; planes: number; spacing?: number[] } {
  const text = textOf(Uint8Array.from(tags.description ?? []));
  const number = (pattern: string): number | undefined => {
    const match = new RegExp(`\\b${pattern}([\\d.eE+-]+)`).exec(text);
    return match ? Number(match[1]) : undefined;
  };
  const samples = tags.samples?.[0] ?? 1;
  const isImageJ = text.startsWith('ImageJ=');
  if (!isImageJ && !text.includes('<OME')) return { planes: 1 };
  const names = isImageJ ? ['channels=', 'slices=', 'frames='] : ['SizeC="', 'SizeZ="', 'SizeT="'];
  const [colours, slices, frames] = names.map((name) => number(name) ?? 1);
  spatialSize([tags.width?.[0] ?? 0, tags.height?.[0] ?? 0, slices, frames]);
  // Writers label a plain stack's one axis as channels, too.
  const planes = samples === 1 && slices * frames > 1 ? colours : 1;
  const channelsFirst = slices > 1 ? /DimensionOrder="XYT?C/ : /DimensionOrder="XYZ?C/;
  if (!isImageJ && planes > 1 && !channelsFirst.test(text)) {
    throw new InputError(
      'OME-TIFF that stores each channel as a stack of its own is not supported.',
    );
  }
  const spacing = isImageJ
    ? [1 / (tags.xResolution?.[0] ?? 1), 1 / (tags.yResolution?.[0] ?? 1), number('spacing=') ?? 1]
    : ['X', 'Y', 'Z'].map((axis) => number(`PhysicalSize${axis}="`) ?? 0);
  return { images: isImageJ ? number('images=') : undefined, planes, spacing };
}
