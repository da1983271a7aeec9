import type { Scene } from '../../scene/scene.ts';
import { reportProblem } from '../state/notices.ts';
import { isFreshlyOpened, sceneStore, history as undoHistory } from '../state/scene-store.ts';
import { type Slot, saveWork } from './saved-work.ts';

const DELAY_MS = 250;

/** One piece of work. It has no slot until its first edit, so a link that is only looked at saves nothing. */
interface Work {
  slot: Slot | null;
  isEdited: boolean;
}

let work: Work = { slot: null, isEdited: false };
let waiting: Scene | null = null;
let saving = Promise.resolve();
let hasFailed = false;

/** Later edits go to this saved work. */
export function continueWork(slot: Slot): void {
  work = { slot, isEdited: true };
  rememberSlot(slot);
}

/** A reload finds its work through the tab's history entry. */
function rememberSlot(slot: Slot | null): void {
  if (history.state?.workId !== slot?.id) history.replaceState(slot && { workId: slot.id }, '');
}

function flush(): void {
  const [scene, owner] = [waiting, work];
  waiting = null;
  if (!scene) return;
  saving = saving.then(async () => {
    try {
      owner.slot = await saveWork(scene, owner.slot);
      hasFailed = false;
      if (owner === work) rememberSlot(owner.slot);
    } catch {
      if (!hasFailed) {
        reportProblem(
          "This browser's storage is full or blocked, so your work isn't being saved here. The page's address still holds it, but for large uploads; a scene file holds everything.",
        );
      }
      hasFailed = true;
    }
  });
}

export function startAutosave(): void {
  sceneStore.subscribe(({ scene }) => {
    if (isFreshlyOpened(scene)) {
      flush();
      work = { slot: null, isEdited: false };
      rememberSlot(null);
      return;
    }
    work.isEdited ||= undoHistory.getState().isTracking;
    if (!work.isEdited) return;
    if (!waiting) setTimeout(flush, DELAY_MS);
    waiting = scene;
  });
  addEventListener('visibilitychange', flush);
  addEventListener('pagehide', flush);
}
