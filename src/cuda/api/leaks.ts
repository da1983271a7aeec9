import { type Cell, reachable, type Value } from '../evaluate/values.ts';
import { checkAlive } from './fetch-facts.ts';
import { TextureHandle } from './handles.ts';
import type { Trace } from './trace.ts';

interface Ending {
  /** The entry point's name. */
  name: string;
  runsOnce: boolean;
  /** What it hands to its caller, and what else outlives it. */
  handedOn: readonly Cell[];
  kept: readonly Cell[];
}

/** Names of functions that are called again and again. */
const REPEATED =
  /frame|update|process|step|apply|render|compute|forward|^operator\(|^draw|^display/i;

const EACH_FRAME = /^(display|draw|render|update|process|on_?frame)/i;

const ONE_OFF = /init|setup|creat/i;

const valuesIn = (cells: readonly Cell[]): Set<Value> =>
  new Set([...reachable(cells)].map(({ value }) => value));

/** At the end of an entry point: the objects that it made, and that nothing can destroy any more. */
export function findLeaks(trace: Trace, { name, runsOnce, handedOn, kept }: Ending): void {
  const made = trace.objects.slice(trace.objectsBeforeRun);
  if (made.length === 0) return;
  const [given, held] = [valuesIn(handedOn), valuesIn(kept)];
  // A table that `main` fills in a loop doesn't grow once it is full.
  const tabled = valuesIn(runsOnce ? trace.outerLocals : []);
  const destroyedSites = new Set(
    made.filter((each) => each.wasEverDestroyed).map(({ texture }) => texture.at),
  );
  for (const handle of made) {
    const { texture, isInLoop, isOverwritten, wasLaunched } = handle;
    if (handle.wasEverDestroyed || handle.hasEscaped) continue;
    // An object that is handed on should still have its storage.
    if (given.has(handle) && !wasLaunched) checkAlive(trace, handle, texture);
    if (given.has(handle) || trace.hasUnknownDestroy) continue;
    const replacesArray = trace.oldArraysFreed.has(texture.array?.name ?? '');
    // The next call will overwrite the handle that this one keeps.
    const isRenewed =
      !runsOnce &&
      !trace.hasMissedRelease &&
      handle.isUnconditional &&
      (((wasLaunched ? REPEATED : EACH_FRAME).test(name) && !ONE_OFF.test(name)) || replacesArray);
    // Only a loop's first turns are run, so a loop that destroys may have stopped short.
    if (
      (held.has(handle) && !isRenewed) ||
      (trace.m.cutLoops > trace.cutLoopsBeforeRun &&
        destroyedSites.has(texture.at) &&
        !isOverwritten)
    )
      continue;
    trace.code.leaks.push({
      name: texture.facts.name,
      at: texture.at,
      repeats: isInLoop && !tabled.has(handle) ? 'in a loop' : runsOnce ? null : 'on each call',
    });
  }
}

/** After a destructor that was run as an entry point: the objects that it left behind. */
export function findSurvivors(trace: Trace, owned: readonly Value[]): void {
  for (const handle of owned) {
    if (!(handle instanceof TextureHandle) || !handle.destroyed) continue;
    if (handle.wasEverDestroyed || handle.hasEscaped || trace.hasUnknownDestroy) continue;
    trace.code.leaks.push({
      name: handle.texture.facts.name,
      at: handle.texture.at,
      repeats: 'for each owner',
    });
  }
}
