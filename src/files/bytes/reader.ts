import { InputError } from '../../sampler/input-error.ts';
import type { Chunks, Source } from './source.ts';
import { textOf, viewOf } from './views.ts';

const NOTHING: Uint8Array = new Uint8Array(0);
const MAX_LINE = 2 ** 20;
const MAX_TRAILER = 2 ** 20;

export function cutOff(what: string): InputError {
  return new InputError(`The ${what} is cut off (incomplete).`);
}

export function damaged(what: string, why: string): InputError {
  return new InputError(`The ${what} is damaged: ${why}.`);
}

/** Reads a source front to back, holding one chunk. */
export class Reader {
  private chunks: Chunks;
  private chunk = NOTHING;
  private used = 0;

  /** `what` names the data in messages: "PNG". */
  constructor(
    private readonly source: Source,
    private readonly what: string,
    public position = 0,
  ) {
    this.chunks = source.chunks(position);
  }

  /** At most `limit` bytes, and none only at the end. They are valid until the next read. */
  async some(limit = Number.POSITIVE_INFINITY): Promise<Uint8Array> {
    while (this.used === this.chunk.length && limit > 0) {
      const { done, value } = await this.chunks.next();
      if (done) return NOTHING;
      this.chunk = value;
      this.used = 0;
    }
    return this.advance(Math.min(limit, this.chunk.length - this.used));
  }

  private advance(length: number): Uint8Array {
    this.used += length;
    this.position += length;
    return this.chunk.subarray(this.used - length, this.used);
  }

  /** Exactly `length` bytes, which are valid until the next read and must not be changed. */
  async take(length: number): Promise<Uint8Array> {
    if (length < 0) throw damaged(this.what, 'a length is negative');
    if (length <= this.chunk.length - this.used) return this.advance(length);
    if (this.position + length > (this.source.size ?? 2 ** 31)) throw cutOff(this.what);
    const bytes = new Uint8Array(length);
    await this.fill(bytes);
    return bytes;
  }

  /** A copy of the next bytes, for reading fields. */
  async view(length: number): Promise<DataView> {
    return viewOf(new Uint8Array(await this.take(length)));
  }

  async fill(target: Uint8Array): Promise<void> {
    if ((await this.fillSome(target)) < target.length) throw cutOff(this.what);
  }

  /** Gives the number of bytes, which is short only at the end. */
  async fillSome(target: Uint8Array): Promise<number> {
    let filled = 0;
    while (filled < target.length) {
      const part = await this.some(target.length - filled);
      if (!part.length) break;
      target.set(part, filled);
      filled += part.length;
    }
    return filled;
  }

  async seek(position: number): Promise<void> {
    const distance = position - this.position;
    if (distance >= -this.used && distance <= this.chunk.length - this.used) {
      this.used += distance;
      this.position = position;
    } else if (distance < 0 || this.source.seekable) {
      if (position < 0) throw damaged(this.what, 'an offset is negative');
      this.chunks = this.source.chunks(position);
      this.chunk = NOTHING;
      this.used = 0;
      this.position = position;
    } else {
      for await (const _ of this.rest(distance));
    }
  }

  /** The text up to a byte, which is consumed too. Null at the end. */
  async textUntil(delimiter: number): Promise<string | null> {
    const bytes: number[] = [];
    for (let part = await this.some(256); part.length; part = await this.some(256)) {
      const end = part.indexOf(delimiter);
      bytes.push(...(end < 0 ? part : part.subarray(0, end)));
      if (end >= 0) {
        await this.seek(this.position - part.length + end + 1);
        return textOf(Uint8Array.from(bytes));
      }
      if (bytes.length > MAX_LINE) throw damaged(this.what, 'a line of its header never ends');
    }
    return bytes.length ? textOf(Uint8Array.from(bytes)) : null;
  }

  async line(): Promise<string | null> {
    return (await this.textUntil(10))?.replace(/\r$/, '') ?? null;
  }

  /** The next `length` bytes, or all that are left. */
  async *rest(length = Number.POSITIVE_INFINITY): Chunks {
    for (let left = length; left > 0; ) {
      const part = await this.some(left);
      if (!part.length && Number.isFinite(length)) throw cutOff(this.what);
      if (!part.length) return;
      left -= part.length;
      yield part;
    }
  }

  /** Reads on to the checksum that ends compressed data. */
  async finish(): Promise<void> {
    const end = this.position + MAX_TRAILER;
    while (!this.source.seekable && this.position < end && (await this.some()).length);
  }
}

/** Up to `length` bytes from the start, as a copy. */
export async function readStart(source: Source, length: number): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(Math.min(length, source.size ?? length));
  return bytes.subarray(0, await new Reader(source, 'file').fillSome(bytes));
}

/** For compressed sources this means inflating, so counting stops once it is past `limit`. */
export async function measure(source: Source, limit: number): Promise<number> {
  if (source.size !== null) return source.size;
  let size = 0;
  for await (const chunk of source.chunks(0)) {
    size += chunk.length;
    if (size > limit) break;
  }
  return size;
}

export async function sizeWithin(source: Source, limit: number): Promise<number> {
  const size = await measure(source, limit);
  if (size > limit) {
    throw new InputError(
      `The file is too large: the limit for its kind is ${limit / 2 ** 20} MiB.`,
    );
  }
  return size;
}
