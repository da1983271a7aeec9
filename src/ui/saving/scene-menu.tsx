import { type ReactNode, useEffect, useState } from 'react';
import { firstScene } from '../../scene/first-scene.ts';
import { reportProblem } from '../state/notices.ts';
import { openScene } from '../state/scene-store.ts';
import { pickFiles } from '../widgets/hand-over.ts';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { continueWork } from './autosave.ts';
import { dropOldUploads } from './old-uploads.ts';
import { deleteWork, listWork, type SavedWork, sceneOfWork } from './saved-work.ts';
import { openSceneFile, saveSceneFile } from './scene-files.ts';

const dateText = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function openWork(work: SavedWork): void {
  try {
    openScene(sceneOfWork(work));
    continueWork(work);
  } catch (error) {
    reportProblem(error);
  }
}

function SavedWorkList(): ReactNode {
  const [saved, setSaved] = useState<SavedWork[] | null>([]);
  useEffect(() => void listWork().then(setSaved, () => setSaved(null)), []);
  const remove = async ({ id, title }: SavedWork): Promise<void> => {
    if (!confirm(`Delete the saved work "${title}" from this browser?`)) return;
    await deleteWork(id);
    setSaved(await listWork());
    await dropOldUploads();
  };
  return (
    <>
      <h2>Saved in this browser</h2>
      {!saved?.length && (
        <p className="muted">
          {saved ? 'Your edits are saved here as you go.' : "This browser's storage is blocked."}
        </p>
      )}
      {saved?.map((work) => (
        <div key={work.id} className="row">
          <MenuItem hint={dateText(work.savedAt)} onPick={() => openWork(work)}>
            {work.title}
          </MenuItem>
          <button
            type="button"
            className="quiet"
            aria-label={`Delete ${work.title}`}
            onClick={() => remove(work).catch(reportProblem)}
          >
            ✕
          </button>
        </div>
      ))}
    </>
  );
}

async function pickSceneFile(): Promise<void> {
  const [file] = await pickFiles();
  if (file) await openSceneFile(file);
}

export function SceneMenu(): ReactNode {
  return (
    <Menu className="quiet" label="Scene">
      <MenuItem onPick={() => openScene(firstScene())}>Start afresh</MenuItem>
      <MenuItem onPick={() => pickSceneFile().catch(reportProblem)}>Open a scene file…</MenuItem>
      <MenuItem
        hint="Holds everything, large uploads too"
        onPick={() => saveSceneFile().catch(reportProblem)}
      >
        Save a scene file
      </MenuItem>
      <SavedWorkList />
    </Menu>
  );
}
