import { WebGLRenderer } from 'three';
import type { GpuStatus } from './job.ts';

const NO_WEBGL = 'This browser gives the page no WebGL2.';
const CONTEXT_LOST = 'The browser took the WebGL context away. The view returns when it does.';

const ATTRIBUTES: WebGLContextAttributes = {
  preserveDrawingBuffer: true,
  antialias: false,
  depth: false,
};

/** Work that this GPU can't do. The message is fit to show to the user. */
export class Unable extends Error {}

interface Keeper<T> {
  /** Undefined while there is no context. */
  readonly current: T | undefined;
  /** Runs work on `current`. However a lost context spoils it, it rejects with `Unable`. */
  run<Result>(work: (current: T) => Promise<Result>): Promise<Result>;
  dispose(): void;
}

function rendererName(gl: WebGL2RenderingContext): string {
  const name: string = gl.getParameter(gl.RENDERER);
  // Firefox gives the real name above, and warns about the extension.
  const info = name.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
  return info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : name;
}

/** Runs `start` for each life of the canvas's context, so that nothing outlives a loss. */
export function keepContext<T extends { dispose(): void }>(
  canvas: HTMLCanvasElement,
  start: (renderer: WebGLRenderer) => T,
  onStatus: (status: GpuStatus) => void,
): Keeper<T> {
  // three.js would log an error if it were the one to find no context.
  const context = canvas.getContext('webgl2', ATTRIBUTES);
  const listening = new AbortController();
  let life: { renderer: WebGLRenderer; value: T } | undefined;
  let status: GpuStatus;

  function end(): void {
    life?.value.dispose();
    life?.renderer.dispose();
    life = undefined;
  }

  function renew(): void {
    end();
    if (context && !context.isContextLost()) {
      const renderer = new WebGLRenderer({ canvas, context });
      life = { renderer, value: start(renderer) };
      status = { kind: 'ready', renderer: rendererName(context) };
    } else {
      status = { kind: 'unable', why: context ? CONTEXT_LOST : NO_WEBGL };
    }
    onStatus(status);
  }

  for (const name of ['webglcontextlost', 'webglcontextrestored']) {
    const listener = (event: Event): void => {
      // Without this, the browser never gives the context back.
      event.preventDefault();
      renew();
    };
    canvas.addEventListener(name, listener, { signal: listening.signal });
  }
  renew();

  return {
    get current() {
      return life?.value;
    },
    async run(work) {
      const began = life;
      const [outcome] = await Promise.allSettled([began && work(began.value)]);
      // The event comes some time after the loss itself.
      if (!began || life !== began || context?.isContextLost())
        throw new Unable(status.kind === 'unable' ? status.why : CONTEXT_LOST);
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value as Awaited<ReturnType<typeof work>>;
    },
    dispose() {
      listening.abort();
      end();
      status = { kind: 'unable', why: 'The view was closed.' };
    },
  };
}

export function glOf(renderer: WebGLRenderer): WebGL2RenderingContext {
  return renderer.getContext() as WebGL2RenderingContext;
}

/** Makes the canvas the target, at this size. Gives the pixels that the browser granted. */
export async function sizeCanvas(
  renderer: WebGLRenderer,
  size: { width: number; height: number; pixelRatio: number },
): Promise<number[]> {
  const canvas = renderer.domElement;
  const [width, height] = [size.width, size.height].map((length) =>
    Math.max(Math.round(length * size.pixelRatio), 1),
  );
  if (canvas.width !== width || canvas.height !== height) {
    await gpuQuiet(glOf(renderer));
    renderer.setSize(width, height, false);
  }
  renderer.setRenderTarget(null);
  const { drawingBufferWidth, drawingBufferHeight } = glOf(renderer);
  return [drawingBufferWidth, drawingBufferHeight];
}

/** Waits, without blocking, until the GPU has done all that it was given. */
export async function gpuIdle(gl: WebGL2RenderingContext): Promise<void> {
  const sync = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!sync) throw new Unable(CONTEXT_LOST);
  gl.flush();
  let state: GLenum | null;
  do {
    await new Promise((resolve) => setTimeout(resolve, 1));
    state = gl.getSyncParameter(sync, gl.SYNC_STATUS);
  } while (state === gl.UNSIGNALED);
  if (state !== gl.SIGNALED) throw new Unable(CONTEXT_LOST);
  gl.deleteSync(sync);
}

const QUIET = { withinMs: 10, tries: 8 };

/**
 * Goes before a call that blocks until the GPU answers. Such a call also queues behind the
 * browser's own frames, so this waits until a fence comes straight back.
 */
export async function gpuQuiet(gl: WebGL2RenderingContext): Promise<void> {
  for (let tried = 0; tried < QUIET.tries; tried++) {
    const start = performance.now();
    await gpuIdle(gl);
    if (performance.now() - start < QUIET.withinMs) return;
  }
}
