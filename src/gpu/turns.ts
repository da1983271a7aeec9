let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs one piece of GPU work at a time, across all of the page's contexts. Reading a buffer or
 * making a context blocks the page for as long as any other context keeps the GPU busy.
 */
export function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}
