import { InputError } from '../sampler/input-error.ts';
import { inflatedSource } from './bytes/inflate.ts';
import { baseName, type InputFile, type Source, sourceOf } from './bytes/source.ts';
import type { ReadOptions } from './format.ts';
import type { Entry } from './identify.ts';

const keyOf = (path: string): string => baseName(path).normalize().toLowerCase();
const folderOf = ({ original: { name } }: Entry): string => name.slice(0, -baseName(name).length);

/** Finds the data files that headers name. A header's path never leads out of its folder. */
export class DataFiles {
  readonly claimed = new Set<Entry>();
  private readonly byName = new Map<string, Entry[]>();

  constructor(
    entries: Entry[],
    private readonly given: InputFile[],
    private readonly findFile: ReadOptions['findFile'],
  ) {
    for (const entry of entries) {
      const key = keyOf(entry.original.name);
      this.byName.set(key, [...(this.byName.get(key) ?? []), entry]);
    }
  }

  claim(name: string, header: Entry): Source {
    const exact = this.byName.get(keyOf(name));
    const found = exact ?? this.byName.get(`${keyOf(name)}.gz`);
    if (!found) {
      // The folder of a header in a zip file is no folder on disk.
      const isOnDisk = this.given.some((file) => file.name === header.original.name);
      const beside = (ending: string) =>
        isOnDisk && this.findFile?.(folderOf(header) + baseName(name) + ending);
      const [plain, gzipped] = [beside(''), beside('.gz')];
      if (plain) return sourceOf(plain);
      if (gzipped) return inflatedSource(sourceOf(gzipped), 0, 'gzip data');
      throw new InputError(
        `Its data file ${baseName(name).slice(0, 200)} is missing. Load the header and its data together.`,
      );
    }
    const path = folderOf(header) + name.replace(/^\.\//, '');
    const entry = found.find(({ original }) => original.name === path) ?? found[0];
    this.claimed.add(entry);
    return exact ? entry.original : (entry.unzipped ?? entry.source);
  }
}
