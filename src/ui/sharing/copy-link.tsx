import { type ReactNode, useState } from 'react';
import { linkProblem } from '../../scene/link-problem.ts';
import type { Scene } from '../../scene/scene.ts';
import { saveSceneFile } from '../saving/scene-files.ts';
import { reportProblem } from '../state/notices.ts';
import { getScene } from '../state/scene-store.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { copyText } from '../widgets/hand-over.ts';
import { croppedScene, LOCAL_LINK_NOTE, shareLink } from './share-link.ts';

interface TooLargeProps {
  scene: Scene;
  /** Goes on with the cropped copy. */
  onCropped(scene: Scene): void;
  onClose(): void;
  /** Further choices. */
  children?: ReactNode;
}

/** The choices when a link can't hold a scene. */
export function TooLargeForLink({ scene, onCropped, onClose, children }: TooLargeProps): ReactNode {
  const crop = async (): Promise<void> => {
    const cropped = await croppedScene(scene);
    if (linkProblem(cropped)) throw new Error('Even cropped, this scene is too large for a link.');
    onCropped(cropped);
  };
  return (
    <Dialog title="Too large for a link" onClose={onClose}>
      <p>{linkProblem(scene)}</p>
      <p>
        A scene file holds everything. A cropped copy keeps only the texels around each probe, and
        leaves out a coordinate list that is long or whose texture is cropped. Your own scene stays
        as it is.
      </p>
      <div className="row wrap">
        <button
          type="button"
          className="primary"
          onClick={() => saveSceneFile(scene).then(onClose, reportProblem)}
        >
          Save a scene file
        </button>
        <button type="button" onClick={() => crop().then(onClose, reportProblem)}>
          Link to a cropped copy
        </button>
        {children}
      </div>
    </Dialog>
  );
}

const copyLink = (scene: Scene): Promise<void> =>
  copyText(shareLink(scene), 'The link', LOCAL_LINK_NOTE);

export function CopyLink(): ReactNode {
  const [tooLarge, setTooLarge] = useState<Scene | null>(null);
  const copy = (scene: Scene): void =>
    linkProblem(scene) ? setTooLarge(scene) : void copyLink(scene);
  return (
    <>
      <button type="button" className="primary" onClick={() => copy(getScene())}>
        Copy link
      </button>
      {tooLarge && (
        <TooLargeForLink scene={tooLarge} onCropped={copyLink} onClose={() => setTooLarge(null)} />
      )}
    </>
  );
}
