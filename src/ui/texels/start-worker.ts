/** A script that imports a worker's module, and then hands it the messages that came meanwhile. */
const loaderOf = (url: string): string => `
  const early = [];
  onmessage = ({ data }) => early.push(data);
  import(${JSON.stringify(url)}).then(() => {
    onmessage = null;
    for (const data of early) dispatchEvent(new MessageEvent('message', { data }));
  });`;

/** Takes the default export of `./some-worker.ts?worker&url`. */
export function startWorker(url: string): Worker {
  if (globalThis.origin !== 'null') return new Worker(url, { type: 'module' });
  // A sandboxed frame has no origin, so the only worker that it may start is a classic one from a blob.
  return new Worker(URL.createObjectURL(new Blob([loaderOf(url)], { type: 'text/javascript' })));
}
