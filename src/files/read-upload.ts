import { counted } from '../sampler/count-text.ts';
import { TYPE_INFO, texelCount } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import type { TexelBlock } from '../sampler/texel-block.ts';
import { baseName, type InputFile, sourceOf } from './bytes/source.ts';
import { MAX_FILES } from './bytes/zip.ts';
import { DataFiles } from './claims.ts';
import type { FileFacts, OpenedFile, ReadContext, ReadOptions } from './format.ts';
import { type Entry, identify } from './identify.ts';
import { checkShape } from './limits.ts';
import { checkSlice, type NamedFile, naturalOrder, stackOf } from './stack.ts';
import { withoutClutter, withoutStrays } from './strays.ts';

export interface Upload extends FileFacts {
  block: TexelBlock;
  /** The format's name. */
  format: string;
  /** The file that holds the header, a stack's zip file, or else its first slice. */
  name: string;
}

/** Reads one file, a header with its data, or a stack of slices. Throws an `InputError` otherwise. */
export async function readUpload(files: InputFile[], options: ReadOptions = {}): Promise<Upload> {
  const entries = await identifyAll(files);
  const dataFiles = new DataFiles(entries, files, options.findFile);
  const openEntry = (entry: Entry): Promise<NamedFile> =>
    openNamed(entry, { ...options, dataFile: (name) => dataFiles.claim(name, entry) });

  // Headers go first, to claim their data files: those may look like anything.
  const headers = new Map<Entry, NamedFile>();
  for (const entry of entries)
    if (entry.format?.namesData) headers.set(entry, await openEntry(entry));
  const unclaimed = entries.filter((entry) => headers.has(entry) || !dataFiles.claimed.has(entry));
  const kept = withoutStrays(unclaimed);
  const slices: NamedFile[] = [];
  for (const entry of kept) {
    const slice = headers.get(entry) ?? (await openEntry(entry));
    slices.push(slice);
    if (kept.length === 1) break;
    checkSlice(slice, slices[0]);
    checkShape({ ...slice, size: [...slice.size.slice(0, 2), kept.length] });
  }

  const opened = slices.length > 1 ? stackOf(slices) : slices[0];
  const { type, channels, size, scaling, lastAxis } = opened;
  const blank = new TYPE_INFO[type].Array(texelCount(size) * channels);
  const data = (await opened.fill(blank)) ?? blank;
  return {
    block: { type, channels, size, data },
    format: kept[0].format?.name ?? '',
    name: slices.length > 1 && files.length === 1 ? baseName(files[0].name) : slices[0].name,
    notes: [...opened.notes, ...strayNotes(unclaimed, new Set(kept))],
    scaling: scaling ?? null,
    spacing: usableSpacing(opened),
    lastAxis,
  };
}

async function identifyAll(files: InputFile[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const file of files) {
    entries.push(...(await identify(sourceOf(file))));
    if (Math.max(files.length, entries.length) > MAX_FILES) {
      throw new InputError(`There are too many files: the limit is ${MAX_FILES}.`);
    }
  }
  if (!entries.length) throw new InputError('There is no file to load.');
  return withoutClutter(entries).sort((a, b) => naturalOrder(a.source.name, b.source.name));
}

async function openNamed(entry: Entry, context: ReadContext): Promise<NamedFile> {
  const name = baseName(entry.original.name);
  function blame(error: unknown): never {
    // A decoder that trips over bad bytes throws whatever it likes, even a string.
    const reason = error instanceof Error ? error.message : String(error);
    const refusal =
      error instanceof InputError
        ? error
        : new InputError(`The file is damaged or unreadable (${reason}).`, { cause: error });
    refusal.message = `${name}: ${refusal.message}`.replace(/\p{Cc}/gu, ' ');
    throw refusal;
  }
  try {
    if (!entry.format) throw entry.problem;
    const { open } = await entry.format.load();
    const opened = await open(entry.source, context);
    checkShape(opened);
    return { ...opened, name, fill: (data) => opened.fill(data).catch(blame) };
  } catch (error) {
    blame(error);
  }
}

function strayNotes(all: Entry[], kept: Set<Entry>): string[] {
  const names = all
    .filter((entry) => !kept.has(entry))
    .map(({ original }) => baseName(original.name));
  const some = names.slice(0, 3).join(', ') + (names.length > 3 ? ', …' : '');
  return names.length ? [`${counted(names.length, 'other file')} left out: ${some}.`] : [];
}

function usableSpacing({ spacing, size }: OpenedFile): number[] | null {
  const lengths = size.map((_, axis) => Math.abs(spacing?.[axis] ?? 0));
  return lengths.every((length) => length > 0 && Number.isFinite(length)) ? lengths : null;
}
