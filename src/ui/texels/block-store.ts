import { createStore, del, delMany, entries, get, set } from 'idb-keyval';
import { release } from '../../sampler/release.ts';

// Uploads that are too large for the scene itself. They are kept on disk, so that undo and a reload
// find them without the page holding them in memory.

/** IndexedDB copies what it writes, so a block goes in pieces. */
const PIECE = 2 ** 23;
/** The disk that blocks may take when no saved work or undo step needs them. */
const SPARE_BYTES = 2 ** 30;

interface Entry {
  length: number;
  usedAt: number;
}

const index = createStore('texelscope-block-index', 'entries');
const pieces = createStore('texelscope-blocks', 'pieces');

/** Blocks that the browser refused to store. */
const unsaved = new Map<string, Uint8Array<ArrayBuffer>>();

const pieceKeys = (hash: string, length: number): string[] =>
  Array.from({ length: Math.ceil(length / PIECE) }, (_, piece) => `${hash}/${piece}`);

/** False if the bytes will last only until the page closes. */
export async function saveBlock(hash: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  const keys = pieceKeys(hash, bytes.length);
  try {
    if (!(await get(hash, index))) {
      for (const [piece, key] of keys.entries()) {
        const copy = bytes.slice(piece * PIECE, (piece + 1) * PIECE);
        await set(key, copy, pieces);
        release(copy);
      }
    }
    await set(hash, { length: bytes.length, usedAt: Date.now() } satisfies Entry, index);
    return true;
  } catch {
    unsaved.set(hash, bytes);
    await forget(hash, bytes.length).catch(() => undefined);
    return false;
  }
}

export async function loadBlock(hash: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const entry = unsaved.has(hash)
    ? undefined
    : await get<Entry>(hash, index).catch(() => undefined);
  if (!entry) return unsaved.get(hash);
  const bytes = new Uint8Array(entry.length);
  for (const [number, key] of pieceKeys(hash, entry.length).entries()) {
    const piece = await get<Uint8Array>(key, pieces);
    if (!piece) return undefined;
    bytes.set(piece, number * PIECE);
    release(piece);
  }
  return bytes;
}

/** Frees a loaded block, unless this is the only place where it is kept. */
export function releaseBlock(hash: string, bytes: ArrayBufferView): void {
  if (unsaved.get(hash)?.buffer !== bytes.buffer) release(bytes);
}

async function forget(hash: string, length: number): Promise<void> {
  await del(hash, index);
  await delMany(pieceKeys(hash, length), pieces);
}

/** Of the other blocks the newest stay, since a bookmark or another tab's undo may want them. */
export async function dropBlocksExcept(needed: readonly string[]): Promise<void> {
  for (const hash of unsaved.keys()) if (!needed.includes(hash)) unsaved.delete(hash);
  const stored = await entries<string, Entry>(index).catch(() => []);
  const spare = stored.filter(([hash]) => !needed.includes(hash));
  let total = 0;
  for (const [hash, { length }] of spare.sort(([, a], [, b]) => b.usedAt - a.usedAt)) {
    total += length;
    if (total > SPARE_BYTES) await forget(hash, length);
  }
}
