import { useMemo, useSyncExternalStore } from 'react';

export function useMedia(query: string): boolean {
  const { subscribe, read } = useMemo(() => {
    const media = matchMedia(query);
    return {
      subscribe(onChange: () => void) {
        media.addEventListener('change', onChange);
        return () => media.removeEventListener('change', onChange);
      },
      read: () => media.matches,
    };
  }, [query]);
  return useSyncExternalStore(subscribe, read);
}

/** It changes with the browser's zoom, and from one screen to another. */
export function usePixelRatio(): number {
  useMedia(`(resolution: ${devicePixelRatio}dppx)`);
  return devicePixelRatio;
}

/** How much CSS magnifies an element, as it does in Present mode. */
export const zoomOf = (element: Element): number => element.currentCSSZoom ?? 1;
