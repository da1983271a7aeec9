import { reportProblem } from '../state/notices.ts';
import { startWith } from '../state/scene-store.ts';
import { keepSceneInAddress, sceneInAddress } from './address.ts';
import { continueWork, startAutosave } from './autosave.ts';
import { capOldUploads } from './old-uploads.ts';
import { findWork, listWork, type SavedWork, sceneOfWork } from './saved-work.ts';

/** The work that this tab had before a reload or, if the address has no scene, the latest. */
async function earlierWork(hasLink: boolean): Promise<SavedWork | undefined> {
  const id = history.state?.workId;
  if (id) return findWork(id);
  return hasLink ? undefined : (await listWork())[0];
}

/** The address comes first, then saved work, then the first screen. */
export async function startWork(): Promise<void> {
  const { hash } = location;
  const linked = sceneInAddress();
  // A blocked store is reported when there is something to save.
  const work = await earlierWork(linked !== undefined).catch(() => undefined);
  if (location.hash !== hash) return startWork();
  try {
    const scene = linked ?? (work && sceneOfWork(work));
    if (scene) startWith(scene);
    if (work) continueWork(work);
  } catch (error) {
    reportProblem(error);
  }
  keepSceneInAddress(location.hash !== '' && !linked);
  startAutosave();
  capOldUploads();
}
