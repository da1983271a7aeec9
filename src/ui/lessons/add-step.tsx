import { type ReactNode, useEffect, useState } from 'react';
import { hasOwnLesson, plainStep, withSteps } from '../../scene/lesson-edits.ts';
import { decodeLink } from '../../scene/link.ts';
import type { Scene } from '../../scene/scene.ts';
import { listWork, type SavedWork, sceneOfWork } from '../saving/saved-work.ts';
import { loadSceneFile } from '../saving/scene-files.ts';
import { reportProblem } from '../state/notices.ts';
import { getScene, replaceScene } from '../state/scene-store.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { pickFiles } from '../widgets/hand-over.ts';
import { Menu, MenuItem } from '../widgets/menu.tsx';

/** A scene that holds a teacher's lesson brings all its steps. False if nothing was added. */
async function add(find: () => Scene | undefined | Promise<Scene | undefined>): Promise<boolean> {
  try {
    const found = await find();
    const scene = getScene();
    if (!found || !hasOwnLesson(scene)) return false;
    replaceScene(withSteps(scene, hasOwnLesson(found) ? found.lesson.steps : [plainStep(found)]));
    return true;
  } catch (error) {
    reportProblem(error);
    return false;
  }
}

async function pickScene(): Promise<Scene | undefined> {
  const [file] = await pickFiles();
  return file && loadSceneFile(file);
}

function SavedScenes(): ReactNode {
  const [saved, setSaved] = useState<SavedWork[]>([]);
  // A blocked store has nothing to offer, and autosave has reported it.
  useEffect(() => void listWork().then(setSaved, () => undefined), []);
  const others = saved.filter(({ id }) => id !== history.state?.workId);
  return (
    <>
      {others.length > 0 && <h3>From your saved work</h3>}
      {others.map((work) => (
        <MenuItem
          key={work.id}
          hint={new Date(work.savedAt).toLocaleString()}
          onPick={() => add(() => sceneOfWork(work))}
        >
          {work.title}
        </MenuItem>
      ))}
    </>
  );
}

function LinkDialog({ onClose }: { onClose(): void }): ReactNode {
  const [link, setLink] = useState('');
  return (
    <Dialog title="Add a step from a link" onClose={onClose}>
      <form
        className="row"
        onSubmit={async (event) => {
          event.preventDefault();
          if (await add(() => decodeLink(link))) onClose();
        }}
      >
        <input
          className="step-link"
          aria-label="Link"
          placeholder="Paste a Texelscope link"
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <button type="submit" className="primary">
          Add
        </button>
      </form>
    </Dialog>
  );
}

export function AddStep(): ReactNode {
  const [asksForLink, setAsksForLink] = useState(false);
  return (
    <>
      <Menu label="Add a step">
        <MenuItem onPick={() => add(() => ({ ...getScene(), lesson: null }))}>
          A copy of this scene
        </MenuItem>
        <MenuItem onPick={() => setAsksForLink(true)}>From a link…</MenuItem>
        <MenuItem onPick={() => add(pickScene)}>From a scene file…</MenuItem>
        <SavedScenes />
      </Menu>
      {asksForLink && <LinkDialog onClose={() => setAsksForLink(false)} />}
    </>
  );
}
