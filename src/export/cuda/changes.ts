import { diffArrays } from 'diff';
import type { CodeFile } from './lines.ts';

interface ChangedLine {
  text: string;
  change: 'kept' | 'added' | 'removed';
}

function changedLines(before: string[], after: string[]): ChangedLine[] {
  return diffArrays(before, after).flatMap(({ value, added, removed }) =>
    value.map(
      (text): ChangedLine => ({ text, change: added ? 'added' : removed ? 'removed' : 'kept' }),
    ),
  );
}

/** The lines of each section of a file, set against that section in earlier files. */
export function changesIn(
  file: CodeFile,
  earlier: readonly CodeFile[],
): { id: string; lines: ChangedLine[] }[] {
  const sections = earlier.find(({ name }) => name === file.name)?.sections ?? [];
  const old = new Map(sections.map(({ id, lines }) => [id, lines]));
  return file.sections.map(({ id, lines }) => ({
    id,
    lines: changedLines(old.get(id) ?? [], lines),
  }));
}
