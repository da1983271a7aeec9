/** Takes the default export of `./some-worker.ts?worker&url`. */
export function startWorker(url: string): Worker {
  // A sandboxed frame has no origin, so it may only start a script of its own, which loads ours.
  const loader = (): Blob =>
    new Blob([`import ${JSON.stringify(url)};`], { type: 'text/javascript' });
  return new Worker(globalThis.origin === 'null' ? URL.createObjectURL(loader()) : url, {
    type: 'module',
  });
}
