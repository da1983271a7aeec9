import { useEffect, useRef, useState } from 'react';

/** The signal says that a newer task waits. A task may publish more than once, coarse first. */
export type Task<T> = (publish: (value: T) => void, signal: AbortSignal) => Promise<void>;

/**
 * Runs one task at a time, and skips those that a newer one replaces while they wait. Gives the
 * last published value. A failure goes to the pane's error boundary.
 */
export function useNewest<T>(task: Task<T> | null): T | undefined {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  const running = useRef(Promise.resolve());
  useEffect(() => {
    if (!task) return;
    const newer = new AbortController();
    running.current = running.current.then(async () => {
      if (newer.signal.aborted) return;
      try {
        await task((value) => setState({ value }), newer.signal);
      } catch (error) {
        if (!newer.signal.aborted) setState({ error });
      }
    });
    return () => newer.abort();
  }, [task]);
  if (state.error) throw state.error;
  return state.value;
}
