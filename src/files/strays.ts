import { baseName, extensionOf } from './bytes/source.ts';
import { type Entry, hasSignature } from './identify.ts';

/** What systems and scanners put beside files. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.[^./][^/]*$|(Thumbs\.db|desktop\.ini|DICOMDIR)$)/i;

export function withoutClutter(entries: Entry[]): Entry[] {
  const kept = entries.filter(({ original }) => !CLUTTER.test(original.name));
  return kept.length ? kept : entries;
}

const extension = ({ source }: Entry): string => extensionOf(source.name);
const kindOf = (entry: Entry): string =>
  hasSignature(entry.format) ? `${entry.format?.name}` : `.${extension(entry)}`;
const stemPattern = ({ source }: Entry): string =>
  baseName(source.name)
    .replace(/\.\w+$/, '')
    .replace(/\d+/g, '#');

/**
 * The files that belong to the upload, without a README or a preview that came along. A file that
 * is named like the slices stays, however broken: leaving it out would shift every slice after it.
 */
export function withoutStrays(entries: Entry[]): Entry[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const group = groups.get(kindOf(entry)) ?? [];
    group.push(entry);
    groups.set(kindOf(entry), group);
  }
  const rank = (group: Entry[]): number => {
    const [{ format, source }] = group;
    if (!hasSignature(format) && /^(readme|licen[cs]e|notes?)\b/i.test(baseName(source.name)))
      return 0;
    return group.length * (hasSignature(format) ? 1.5 : format ? 1 : 0.1);
  };
  const [main] = [...groups.values()].sort((a, b) => rank(b) - rank(a));
  const extensions = new Set(main.map(extension));
  const patterns = new Set(main.map(stemPattern));
  return entries.filter((entry) => {
    if (kindOf(entry) === kindOf(main[0])) return true;
    if (hasSignature(entry.format)) return main.length === 1 || patterns.has(stemPattern(entry));
    return (
      extensions.has(extension(entry)) &&
      (extension(entry) !== '' || /\d/.test(baseName(entry.source.name)))
    );
  });
}
