import type { WebGLRenderer } from 'three';
import { wordsPerFetch } from '../sampler/fetches.ts';
import { ArgumentTexture, inputsOfJob, inputsOfSamples } from './arguments.ts';
import { glOf, Unable } from './context.ts';
import { DISPLAY_SHADER, Display } from './display.ts';
import { exactPlan } from './exact/exact-plan.ts';
import type { GpuFrame, GpuJob, GpuResult, GpuTile } from './job.ts';
import { type Abilities, abilitiesOf } from './native/abilities.ts';
import { nativePlan } from './native/native-plan.ts';
import { Passes, type Shader } from './passes.ts';
import { type Band, Results, rowsOf } from './results.ts';
import argumentsSource from './shaders/arguments.glsl?raw';
import copy from './shaders/copy.glsl?raw';
import { TexelCache } from './texel-cache.ts';

type Content = GpuTile['content'];

const COPY_SHADER: Shader = { name: 'copy', defines: {}, sources: [argumentsSource, copy] };

export function unableResult(error: unknown): GpuResult {
  if (error instanceof Unable) return { kind: 'unable', why: error.message };
  throw error;
}

function bandsOf(contents: readonly Content[]): Band[] {
  let row = 0;
  return contents.map((content) => {
    const isJob = 'setup' in content;
    const { width, height } = isJob ? content.coordinates : content;
    const wordsPerSample = isJob
      ? wordsPerFetch(content.setup, content.call)
      : content.words.length / (width * height || 1);
    const band = { firstRow: row, width, height, wordsPerSample };
    row += rowsOf(band);
    return band;
  });
}

/** Stops waiting when the signal is aborted; the work itself goes on. */
function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', stop);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
    if (signal?.aborted) stop();
  });
}

/** Everything that lives as long as one WebGL context. It takes one call at a time. */
export class Device {
  readonly texels: TexelCache;
  readonly gl: WebGL2RenderingContext;
  private readonly abilities: Abilities;
  private readonly passes: Passes;
  private readonly inputs: ArgumentTexture;
  private readonly results: Results;
  private readonly display: Display;

  constructor(renderer: WebGLRenderer) {
    this.gl = glOf(renderer);
    this.abilities = abilitiesOf(this.gl);
    this.texels = new TexelCache(renderer);
    this.passes = new Passes(renderer);
    this.inputs = new ArgumentTexture(renderer);
    this.results = new Results(renderer);
    this.display = new Display(renderer);
  }

  fetch(job: GpuJob): Promise<GpuResult[]> {
    return this.run([job], bandsOf([job]));
  }

  async draw(frame: GpuFrame, signal?: AbortSignal): Promise<GpuResult[]> {
    const contents = frame.tiles.map((tile) => tile.content);
    const bands = bandsOf(contents);
    const pass = await this.passes.get(DISPLAY_SHADER);
    const results = await this.run(contents, bands, signal, frame.isDraft);
    signal?.throwIfAborted();
    const tiles = frame.tiles.map((tile, index): [GpuTile, Band] => [tile, bands[index]]);
    const done = tiles.filter((_, index) => results[index].kind === 'done');
    await this.display.show(frame, pass, this.results.texture, done);
    return results;
  }

  dispose(): void {
    for (const part of [this.texels, this.passes, this.inputs, this.results, this.display]) {
      part.dispose();
    }
  }

  private async run(
    contents: Content[],
    bands: Band[],
    signal?: AbortSignal,
    isDraft = false,
  ): Promise<GpuResult[]> {
    this.results.reserve(bands.reduce((rows, band) => rows + rowsOf(band), 0));
    const outcomes: (string[] | GpuResult)[] = [];
    try {
      for (const [index, content] of contents.entries()) {
        outcomes.push(await this.fill(content, bands[index], signal).catch(unableResult));
      }
    } finally {
      this.texels.release();
    }
    signal?.throwIfAborted();
    const words = await (isDraft ? this.results.skip(bands) : this.results.read(bands));
    return outcomes.map((outcome, index) =>
      Array.isArray(outcome) ? { kind: 'done', words: words[index], standIns: outcome } : outcome,
    );
  }

  /** Returns the stand-ins. */
  private async fill(content: Content, band: Band, signal?: AbortSignal): Promise<string[]> {
    if (!('setup' in content)) {
      const pass = await this.passes.get(COPY_SHADER);
      await this.results.fill(band, pass, await this.inputs.load(inputsOfSamples(content)), signal);
      return [];
    }
    const plan =
      content.mode === 'exact'
        ? exactPlan(this.gl, content)
        : nativePlan(this.gl, this.abilities, content);
    const ready = Promise.all([
      this.texels.acquire(content, plan.layout),
      this.passes.get(plan.shader),
    ]);
    const [storage, pass] = await unlessAborted(ready, signal);
    const inputs = await this.inputs.load(inputsOfJob(content));
    storage.setParameters(plan.samplerParameters);
    await this.results.fill(
      band,
      pass,
      { ...plan.uniforms, ...inputs, texels: storage.texture },
      signal,
    );
    return plan.standIns;
  }
}
