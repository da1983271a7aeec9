/** The rest of the site is several megabytes, so it waits until the first screen is up. */
const DELAY_MS = 1000;

export function keepForOffline(): void {
  // An embed shouldn't fetch the whole site for each reader of the page around it.
  if (!import.meta.env.PROD || window.top !== window) return;
  addEventListener('load', () =>
    // Where service workers are switched off, the page simply needs the network.
    setTimeout(() => navigator.serviceWorker?.register('./sw.js').catch(() => undefined), DELAY_MS),
  );
}
