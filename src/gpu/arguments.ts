import type { WebGLRenderer } from 'three';
import type { Samples } from '../draw/paint.ts';
import { type ArgumentName, FETCH_ARGUMENTS } from '../sampler/fetches.ts';
import { glOf } from './context.ts';
import { bitsFormat } from './gl-format.ts';
import type { GpuJob } from './job.ts';
import { flatShape, ROW, Storage } from './storage.ts';

/** As in arguments.glsl. */
const SLOTS: Record<ArgumentName, number> = { x: 0, index: 0, y: 1, z: 2, layer: 2, lod: 3 };

/** The words that a pass reads. Word 0 is a zero, which stands for each missing argument. */
export interface Inputs {
  width: number;
  height: number;
  words: Uint32Array;
  steps: Int32Array;
}

export function inputsOfJob({ call, coordinates: { width, height, args } }: GpuJob): Inputs {
  const words = new Uint32Array(args.reduce((sum, { values }) => sum + values.length, 1));
  const steps = new Int32Array(12);
  const strides = { grid: [0, 0], column: [1, 0], row: [0, 1], sample: [1, width] };
  let start = 1;
  FETCH_ARGUMENTS[call.fetch].forEach((name, position) => {
    const { per, values } = args[position];
    words.set(new Uint32Array(values.buffer, values.byteOffset, values.length), start);
    steps.set([start, ...strides[per]], 3 * SLOTS[name]);
    start += values.length;
  });
  return { width, height, words, steps };
}

export function inputsOfSamples({ width, height, words: given }: Samples): Inputs {
  const words = new Uint32Array(given.length + 1);
  words.set(given, 1);
  const stride = given.length / (width * height);
  const steps = new Int32Array(12);
  for (let slot = 0; slot < stride; slot++) steps.set([1 + slot, stride, stride * width], 3 * slot);
  return { width, height, words, steps };
}

/** One texture that carries each pass's inputs in turn. */
export class ArgumentTexture {
  private readonly renderer: WebGLRenderer;
  private storage: Storage | undefined;
  private capacity = 0;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** Returns the uniforms of arguments.glsl, but for `firstRow`. */
  async load({ width, words, steps }: Inputs): Promise<Record<string, unknown>> {
    if (!this.storage || words.length > this.capacity) {
      this.dispose();
      this.capacity = Math.max(2 ** Math.ceil(Math.log2(words.length)), ROW);
      const format = bitsFormat(glOf(this.renderer), { type: 'uint32', channels: 1 });
      this.storage = new Storage(this.renderer, flatShape(this.capacity), format);
    }
    await this.storage.fill(words.length, (start, count) => words.subarray(start, start + count));
    return { argumentWords: this.storage.texture, argumentSteps: steps, gridWidth: width };
  }

  dispose(): void {
    this.storage?.dispose();
  }
}
