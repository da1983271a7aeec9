import { release } from '../../sampler/release.ts';

/** A file that is read in pieces, on demand. */
export interface InputFile {
  /** It may include folders, separated by `/`. */
  name: string;
  size: number;
  /** `spent` is an earlier result, to reuse or free: left to the collector, tens of them pile up. */
  read(start: number, end: number, spent?: Uint8Array): Promise<Uint8Array>;
}

/** Each chunk is valid only until the next is asked for, since its memory may be reused. */
export type Chunks = AsyncIterableIterator<Uint8Array>;

/** The bytes of a file, or of something packed inside one. */
export interface Source {
  name: string;
  /** Null if only inflating would tell. */
  size: number | null;
  /** Whether starting late is cheap. */
  seekable: boolean;
  /** `largest` asks for smaller chunks than usual. */
  chunks(start: number, largest?: number): Chunks;
}

export function fileFromBlob(blob: Blob, name: string): InputFile {
  async function read(start: number, end: number, spent?: Uint8Array): Promise<Uint8Array> {
    if (spent) release(spent);
    return new Uint8Array(await blob.slice(start, end).arrayBuffer());
  }
  return { name, size: blob.size, read };
}

const FIRST_CHUNK = 2 ** 14;
const LARGEST_CHUNK = 2 ** 20;

/** Chunks start small, for headers, and grow, for texels. */
export function sourceOf({ name, size, read }: InputFile): Source {
  async function* chunks(start: number, largest = LARGEST_CHUNK): Chunks {
    let chunk: Uint8Array | undefined;
    for (let at = start, length = FIRST_CHUNK; at < size; ) {
      chunk = await read(at, Math.min(at + length, size), chunk);
      yield chunk;
      at += length;
      length = Math.min(4 * length, largest);
    }
  }
  return { name, size, seekable: true, chunks };
}

export function withChunksOf(source: Source, largest: number | undefined): Source {
  return { ...source, chunks: (start) => source.chunks(start, largest) };
}

/** A source that can only be made from its beginning. */
export function streamedSource(
  name: string,
  size: number | null,
  open: (largest?: number) => Chunks,
): Source {
  async function* chunks(start: number, largest?: number): Chunks {
    let skip = start;
    for await (const chunk of open(largest)) {
      if (skip < chunk.length) yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
  }
  return { name, size, seekable: false, chunks };
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** In lower case, without the dot. The digits that end a DICOM UID are no extension. */
export function extensionOf(path: string): string {
  return /\.([a-z][a-z\d]{0,5})$/i.exec(path)?.[1].toLowerCase() ?? '';
}
