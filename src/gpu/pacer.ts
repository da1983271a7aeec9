import { clamp } from '../sampler/clamp.ts';
import { gpuIdle } from './context.ts';

/** A GPU that is kept busy for longer than this holds up the whole page's frames. */
const BATCH_MS = 30;

/** Hands rows of pixels to the GPU in batches that suit its speed. */
export class Pacer {
  /** How many pixels make a batch. */
  batch: number;
  private readonly gl: WebGL2RenderingContext;
  private readonly least: number;
  private queued = 0;

  constructor(gl: WebGL2RenderingContext, least: number) {
    this.gl = gl;
    this.least = least;
    this.batch = 4 * least;
  }

  async run(
    width: number,
    height: number,
    draw: (row: number, rows: number) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    for (let row = 0; row < height; ) {
      if (this.queued >= this.batch) await this.finish();
      signal?.throwIfAborted();
      const rows = Math.min(height - row, Math.ceil((this.batch - this.queued) / width));
      draw(row, rows);
      this.queued += rows * width;
      row += rows;
    }
  }

  /** Waits for what is queued, and learns from how long that takes. */
  async finish(): Promise<void> {
    const [start, queued] = [performance.now(), this.queued];
    this.queued = 0;
    await gpuIdle(this.gl);
    if (queued === 0) return;
    const elapsed = Math.max(performance.now() - start, 1);
    const fitting = (queued * BATCH_MS) / elapsed;
    // A small batch that was quick shows only the cost of waiting.
    const next = elapsed < BATCH_MS ? Math.max(fitting, this.batch) : fitting;
    this.batch = Math.max(clamp(next, this.batch / 2, this.batch * 4), this.least);
  }
}
