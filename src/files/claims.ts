import { InputError } from '../sampler/input-error.ts';
import { baseName, type Source } from './bytes/source.ts';
import type { Entry } from './identify.ts';

const keyOf = (path: string): string => baseName(path).normalize().toLowerCase();
const folderOf = ({ original: { name } }: Entry): string => name.slice(0, -baseName(name).length);

/** Finds the data files that headers name. Only loaded files count: a path in a header opens nothing. */
export class DataFiles {
  readonly claimed = new Set<Entry>();
  private readonly byName = new Map<string, Entry[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries) {
      const key = keyOf(entry.original.name);
      this.byName.set(key, [...(this.byName.get(key) ?? []), entry]);
    }
  }

  claim(name: string, header: Entry): Source {
    const exact = this.byName.get(keyOf(name));
    const found = exact ?? this.byName.get(`${keyOf(name)}.gz`);
    if (!found) {
      throw new InputError(
        `Its data file ${baseName(name).slice(0, 200)} is missing. Load the header and its data together.`,
      );
    }
    const path = folderOf(header) + name.replace(/^\.\//, '');
    const entry = found.find(({ original }) => original.name === path) ?? found[0];
    this.claimed.add(entry);
    return exact ? entry.original : entry.source;
  }
}
