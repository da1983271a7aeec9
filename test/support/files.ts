import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll } from 'vitest';

/** An empty folder, removed after the test file has run. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'texelscope-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The lines of a gzipped JSON Lines file. */
export const recordsIn = (path) =>
  gunzipSync(readFileSync(path))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
