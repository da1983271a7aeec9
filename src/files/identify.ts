import { InputError } from '../sampler/input-error.ts';
import { inflatedSource } from './bytes/inflate.ts';
import { readStart } from './bytes/reader.ts';
import { extensionOf, type Source } from './bytes/source.ts';
import { fromUtf16 } from './bytes/text.ts';
import { hasMagic } from './bytes/views.ts';
import { zipEntries } from './bytes/zip.ts';
import { type Format, HEAD_LENGTH } from './format.ts';
import { FORMATS, RAW, TEXT_GRID, unsupportedKind } from './formats.ts';
import { layoutBytes, layoutInName, PLAIN_LAYOUT } from './raw-layout.ts';

/** A file of an upload. A problem with it counts only if it turns out to be needed. */
export type Entry = {
  /** As it was given, perhaps gzipped. */
  original: Source;
  source: Source;
  /** The bytes themselves, if `source` is their text in another encoding. */
  unzipped?: Source;
} & ({ format: Format } | { format: null; problem: unknown });

const MAX_WRAPPERS = 3;
const HEADED_EXTENSIONS =
  /^(png|jpe?g|webp|bmp|p[gpn]m|tiff?|exr|npy|nii|nrrd|nhdr|mh[ad]|dcm|zip|gz)$/;

/** Recognises a file by its content, looking inside gzip and UTF-16. A zip file gives its entries. */
export async function identify(original: Source, inArchive = false): Promise<Entry[]> {
  let source = original;
  try {
    for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
      const head = await readStart(source, HEAD_LENGTH);
      if (isNamedRaw(source)) return [{ original, source, format: RAW }];
      if (hasMagic(head, 'PK\x03\x04') || hasMagic(head, 'PK\x05\x06')) {
        if (inArchive) throw new InputError('A zip file inside a zip file is not supported.');
        const entries: Entry[] = [];
        for (const entry of await zipEntries(source))
          entries.push(...(await identify(entry, true)));
        if (!entries.length) throw new InputError('The zip file is empty.');
        return entries;
      }
      if (!hasMagic(head, '\x1f\x8b\x08')) {
        const text = fromUtf16(source, head);
        const format = text && formatOf(await readStart(text, HEAD_LENGTH), text);
        // Raw texels may start like a byte order mark.
        if (format && format !== RAW) return [{ original, unzipped: source, source: text, format }];
        return [{ original, source, format: formatOf(head, source) }];
      }
      source = {
        ...inflatedSource(source, 0, 'gzip data'),
        name: source.name.replace(/\.gz$/i, ''),
      };
    }
    throw new InputError('It is gzipped too many times over.');
  } catch (problem) {
    return [{ original, source, format: null, problem }];
  }
}

/** Raw texels may start like anything, so a name that explains every byte comes first. */
function isNamedRaw({ name, size: bytes }: Source): boolean {
  if (!/^(raw|bin|vol|img|dat|)$/.test(extensionOf(name))) return false;
  const { size, type, ...rest } = layoutInName(name);
  return !!size && !!type && layoutBytes({ ...PLAIN_LAYOUT, ...rest, size, type }) === bytes;
}

function formatOf(head: Uint8Array, source: Source): Format {
  if (!head.length) throw new InputError('The file is empty.');
  const format = FORMATS.find(({ match }) => match(head, source)) as Format;
  if (hasSignature(format)) return format;
  const kind = extensionOf(source.name) !== 'raw' && unsupportedKind(head);
  if (kind) throw new InputError(`${kind} is not a supported image, volume or grid.`);
  const extension = extensionOf(source.name);
  if (HEADED_EXTENSIONS.test(extension)) {
    throw new InputError(
      `It is not a supported image, volume or grid: it doesn't start as a .${extension} file does.`,
    );
  }
  return format;
}

export function hasSignature(format: Format | null): boolean {
  return format !== null && format !== RAW && format !== TEXT_GRID;
}
