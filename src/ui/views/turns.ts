// Who goes first when input arrives: the CPU reference, then the GPU, then whatever is slow.

/** How long input must rest before a slow back end starts on the full picture. */
const REST_MS = 140;

/** Ends early if the signal is aborted. */
export function rest(signal: AbortSignal, ms = REST_MS): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', () => resolve());
  });
}

let cpuPass: Promise<unknown> = Promise.resolve();

/** Notes the CPU reference's latest pass, for `cpuDone`. */
export function cpuFirst<T>(pass: Promise<T>): Promise<T> {
  cpuPass = Promise.allSettled([pass]).then(() => undefined);
  return pass;
}

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Ends when the CPU reference has its picture, or has taken too long. */
export async function cpuDone(signal: AbortSignal): Promise<void> {
  await Promise.race([cpuPass, rest(signal)]);
}

/** For work that needs the same worker, or a GPU that may be software on the same cores. */
export async function afterCpu(signal: AbortSignal): Promise<void> {
  await nextTask();
  await cpuDone(signal);
  await nextTask();
}

/** Waiting for even a fast GPU takes a few milliseconds, so only a draft of over a frame is slow. */
const SLOW_DRAFT_MS = 17;
let nextDraftAt = 0;

/**
 * Gives a slow GPU's drafts at most a third of the time, since each one holds up the page's frames.
 * A draft that a newer one replaces while it waits is dropped.
 */
export async function paceDraft<T>(signal: AbortSignal, draw: () => Promise<T>): Promise<T> {
  const wait = nextDraftAt - performance.now();
  if (wait > 0) await rest(signal, wait).then(() => signal.throwIfAborted());
  await afterCpu(signal);
  const start = performance.now();
  const drawn = await draw();
  const took = performance.now() - start;
  if (took > SLOW_DRAFT_MS) nextDraftAt = start + took + Math.min(2 * took, REST_MS);
  return drawn;
}
