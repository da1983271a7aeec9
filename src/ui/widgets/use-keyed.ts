import { useRef } from 'react';

/** Like `useMemo`, for inputs that are rebuilt on every render but say the same while the key does. */
export function useKeyed<T>(key: string, make: () => T): T {
  const held = useRef<{ key: string; value: T }>(null);
  if (held.current?.key !== key) held.current = { key, value: make() };
  return held.current.value;
}
