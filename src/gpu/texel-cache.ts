import type { WebGLRenderer } from 'three';
import { texelBytes } from '../sampler/formats.ts';
import { release } from '../sampler/release.ts';
import { glOf, gpuQuiet, Unable } from './context.ts';
import type { GpuJob } from './job.ts';
import { type Layout, levelStarts } from './plan.ts';
import { SLAB_BYTES, Storage, storageBytes } from './storage.ts';

/** What may stay on the GPU besides the textures of the current call. */
const SPARE_BYTES = 2 ** 30;
const SPARE_TEXTURES = 24;

class NoRoom extends Unable {}

interface Entry {
  key: string;
  bytes: number;
  storage: Storage;
  filled: Promise<Storage>;
}

/** The GPU's copies of texels. An upload goes on after the call that wanted it is aborted. */
export class TexelCache {
  private readonly renderer: WebGLRenderer;
  /** The least recently used comes first. */
  private readonly entries = new Map<string, Entry>();
  private readonly inUse = new Set<Entry>();
  /** Entries in use that `keepOnly` has ruled out. */
  private readonly unwanted = new Set<Entry>();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** The storage stays valid until `release`. */
  acquire(job: GpuJob, layout: Layout): Promise<Storage> {
    const { key } = job.texels;
    const id = JSON.stringify([key, job.setup.type, layout.shape, layout.format]);
    const entry = this.entries.get(id) ?? this.upload(id, job, layout);
    this.entries.delete(id);
    this.entries.set(id, entry);
    this.inUse.add(entry);
    this.unwanted.delete(entry);
    return entry.filled;
  }

  release(): void {
    let [bytes, count] = [0, 0];
    for (const [id, entry] of [...this.entries].reverse()) {
      if (!this.inUse.has(entry)) [bytes, count] = [bytes + entry.bytes, count + 1];
      if (this.unwanted.has(entry) || bytes > SPARE_BYTES || count > SPARE_TEXTURES) this.drop(id);
    }
    this.inUse.clear();
    this.unwanted.clear();
  }

  keepOnly(keys: readonly string[]): void {
    this.unwanted.clear();
    for (const [id, entry] of this.entries) {
      if (keys.includes(entry.key)) continue;
      if (this.inUse.has(entry)) this.unwanted.add(entry);
      else this.drop(id);
    }
  }

  dispose(): void {
    for (const id of this.entries.keys()) this.drop(id);
  }

  private drop(id: string): void {
    this.entries.get(id)?.storage.dispose();
    this.entries.delete(id);
  }

  private upload(id: string, { setup, texels }: GpuJob, layout: Layout): Entry {
    const gl = glOf(this.renderer);
    const storage = new Storage(this.renderer, layout.shape, layout.format);
    const bytes = storageBytes(layout.shape, layout.format.held);
    const stride = texelBytes(setup);

    async function read(start: number, count: number): Promise<ArrayBuffer> {
      try {
        return await texels.read(start * stride, count * stride);
      } catch (error) {
        throw new Unable(`The texels could not be read: ${(error as Error).message}`);
      }
    }

    async function fill(): Promise<Storage> {
      if (bytes > SLAB_BYTES) await checkMemory(gl, bytes);
      const count = levelStarts(setup)[setup.levels];
      let slab: ArrayBufferView | undefined;
      await storage.fill(count, async (start, length) => {
        if (slab) release(slab);
        const next = layout.convert(await read(start, length));
        slab = next;
        return next;
      });
      // Some drivers find the memory only when it is written.
      if (bytes > SLAB_BYTES) await checkMemory(gl, bytes);
      return storage;
    }

    const filled = fill();
    filled.catch((error) => {
      storage.dispose();
      // A lack of room is remembered, or each frame would try the whole upload again.
      if (error instanceof NoRoom) return;
      if (this.entries.get(id)?.storage === storage) this.drop(id);
    });
    return { key: texels.key, bytes, storage, filled };
  }
}

async function checkMemory(gl: WebGL2RenderingContext, bytes: number): Promise<void> {
  await gpuQuiet(gl);
  let hasFailed = false;
  while (gl.getError() !== gl.NO_ERROR) hasFailed = true;
  if (hasFailed) {
    throw new NoRoom(`This GPU has no room for the texture's ${Math.ceil(bytes / 2 ** 20)} MiB.`);
  }
}
