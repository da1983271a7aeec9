import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readWhole } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';

const MAX_TEXT_BYTES = 2 ** 28;

export function looksLikeText(head: Uint8Array): boolean {
  return !/[^\P{Cc}\s]/u.test(legacyHookDecode(head));
}

export async function readTextFile(source: Source): Promise<string> {
  return legacyHookDecode(await readWhole(source, MAX_TEXT_BYTES));
}
