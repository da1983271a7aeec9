import { type Cell, reachable } from '../evaluate/values.ts';
import { checkAlive } from './fetches.ts';
import type { Trace } from './trace.ts';

/** At the end of an entry point: the objects that it made, and that nothing can destroy any more. */
export function findLeaks(trace: Trace, kept: readonly Cell[], runsOnce: boolean): void {
  const made = trace.objects.slice(trace.objectsBeforeRun);
  if (made.length === 0) return;
  const held = new Set([...reachable(kept)].map(({ value }) => value));
  const destroyedSites = new Set(
    made.filter((each) => each.wasEverDestroyed).map(({ texture }) => texture.at),
  );
  for (const handle of made) {
    if (handle.wasEverDestroyed) continue;
    const { texture, isInLoop, isOverwritten } = handle;
    // An object that is handed on should still have its storage.
    if (held.has(handle) && !runsOnce && !handle.hasEscaped && !handle.wasLaunched)
      checkAlive(trace, handle, texture);
    // Only a loop's first turns are run, so a loop that destroys may have stopped short.
    const isAccountedFor = destroyedSites.has(texture.at) && !isOverwritten;
    if (held.has(handle) || handle.hasEscaped || isAccountedFor || trace.hasUnknownDestroy)
      continue;
    const repeats = isInLoop ? 'in a loop' : runsOnce ? null : 'on each call';
    trace.code.leaks.push({ name: texture.facts.name, at: texture.at, repeats });
  }
}
