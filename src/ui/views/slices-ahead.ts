/**
 * While someone steps through slices, has the next one made before it is asked for. After a key
 * press, Chromium delivers no message from a worker until it has drawn a frame.
 */
export function slicesAhead<T>(): (
  key: string,
  slice: number,
  make: (slice: number) => Promise<T>,
) => Promise<T> {
  let last = { key: '', slice: 0, made: new Map<number, Promise<T>>() };
  return (key, slice, make) => {
    const isSameSeries = key === last.key;
    const step = slice - last.slice;
    const isStepping = isSameSeries && step !== 0 && Math.abs(step) < 1.001;
    const wanted = isStepping
      ? [slice, last.slice, Number((slice + step).toPrecision(15))]
      : [slice];
    const made = new Map(
      wanted.map((place) => [place, (isSameSeries && last.made.get(place)) || make(place)]),
    );
    last = { key, slice, made };
    // A failure is reported only to whoever asks for that slice, and is tried again next time.
    for (const [place, result] of made) result.catch(() => made.delete(place));
    return made.get(slice) as Promise<T>;
  };
}
