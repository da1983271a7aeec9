import {
  NearestFilter,
  RGBAIntegerFormat,
  type Texture,
  UnsignedIntType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { glOf, Unable } from './context.ts';
import { Pacer } from './pacer.ts';
import type { Pass } from './passes.ts';
import { ROW, SLAB_BYTES } from './storage.ts';

const SLAB_ROWS = SLAB_BYTES / (16 * ROW);

/** Where one tile's samples are, one after another, in the target. */
export interface Band {
  firstRow: number;
  width: number;
  height: number;
  wordsPerSample: number;
}

export function rowsOf({ width, height }: { width: number; height: number }): number {
  return Math.ceil((width * height) / ROW);
}

/** The render target that holds the raw words of all of a call's fetches. */
export class Results {
  private readonly renderer: WebGLRenderer;
  private readonly target = new WebGLRenderTarget(ROW, 1, {
    format: RGBAIntegerFormat,
    type: UnsignedIntType,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
    depthBuffer: false,
  });
  private readonly pacer: Pacer;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.pacer = new Pacer(glOf(renderer), 8 * ROW);
  }

  get texture(): Texture {
    return this.target.texture;
  }

  reserve(rows: number): void {
    const most = this.renderer.capabilities.maxTextureSize;
    if (rows > most) throw new Unable(`This GPU takes at most ${most * ROW} fetches at once.`);
    if (rows > this.target.height) {
      this.target.setSize(ROW, Math.min(2 ** Math.ceil(Math.log2(rows)), most));
    }
  }

  /** Runs a pass over a band, in batches that suit the GPU's speed. */
  async fill(band: Band, pass: Pass, uniforms: object, signal?: AbortSignal): Promise<void> {
    const { firstRow } = band;
    const columns = Math.min(band.width * band.height, ROW);
    const draw = (row: number, rows: number): void => {
      this.target.viewport.set(0, firstRow + row, columns, rows);
      this.renderer.setRenderTarget(this.target);
      pass({ ...uniforms, firstRow });
    };
    await this.pacer.run(columns, rowsOf(band), draw, signal);
  }

  /** The words of each band. The bands lie in order. */
  async read(bands: readonly Band[]): Promise<Uint32Array[]> {
    const words = bands.map((b) => new Uint32Array(b.width * b.height * b.wordsPerSample));
    const end = Math.max(0, ...bands.map((band) => band.firstRow + rowsOf(band)));
    const scratch = new Uint32Array(Math.min(end, SLAB_ROWS) * ROW * 4);
    for (let row = 0; row < end; row += SLAB_ROWS) {
      const slab = scratch.subarray(0, (end - row) * ROW * 4);
      await this.readRows(row, slab);
      bands.forEach((band, index) => {
        copyWords(slab, (row - band.firstRow) * ROW, words[index], band.wordsPerSample);
      });
    }
    return words;
  }

  /** Waits for the GPU as `read` does, and reads nothing. */
  async skip(bands: readonly Band[]): Promise<Uint32Array[]> {
    await this.pacer.finish();
    return bands.map(() => new Uint32Array());
  }

  dispose(): void {
    this.target.dispose();
  }

  /** three.js's own asynchronous read refuses integer targets that the driver doesn't prefer. */
  private async readRows(row: number, out: Uint32Array): Promise<void> {
    const gl = glOf(this.renderer);
    const buffer = gl.createBuffer();
    this.renderer.setRenderTarget(this.target);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, out.byteLength, gl.STREAM_READ);
    gl.readPixels(0, row, ROW, out.length / (4 * ROW), gl.RGBA_INTEGER, gl.UNSIGNED_INT, 0);
    await this.pacer.finish();
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, out);
    gl.deleteBuffer(buffer);
  }
}

/** `slab` has four words a sample, and starts at sample `first` of `out`, which may be outside it. */
function copyWords(slab: Uint32Array, first: number, out: Uint32Array, stride: number): void {
  const start = Math.max(first, 0);
  const end = Math.min(first + slab.length / 4, out.length / stride);
  if (stride === 4 && start < end) {
    out.set(slab.subarray(4 * (start - first), 4 * (end - first)), 4 * start);
    return;
  }
  for (let word = 0; word < stride; word++) {
    for (let i = start; i < end; i++) out[i * stride + word] = slab[4 * (i - first) + word];
  }
}
