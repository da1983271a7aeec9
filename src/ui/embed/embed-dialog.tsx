import { type ReactNode, useRef, useState } from 'react';
import { linkProblem } from '../../scene/link-problem.ts';
import type { Scene } from '../../scene/scene.ts';
import { chosenControls } from '../present/chosen-controls.ts';
import { ControlPicker } from '../present/control-picker.tsx';
import { TooLargeForLink } from '../sharing/copy-link.tsx';
import { BASE_URL, LOCAL_LINK_NOTE } from '../sharing/share-link.ts';
import { getScene } from '../state/scene-store.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { copyText } from '../widgets/hand-over.ts';
import { Segmented } from '../widgets/segmented.tsx';
import { Checkbox } from '../widgets/toggles.tsx';
import { embedAddress, embedHeight, embedSnippet } from './snippet.ts';
import './embed-dialog.css';

const WIDTHS = [
  { value: 690, label: 'Forum post' },
  { value: 390, label: 'Phone' },
];

function Snippet({ scene: whole, onClose }: { scene: Scene; onClose(): void }): ReactNode {
  const [controls, setControls] = useState(whole.controls);
  const [hasLesson, setHasLesson] = useState(true);
  const [width, setWidth] = useState(WIDTHS[0].value);
  const scene = { ...whole, controls, lesson: hasLesson ? whole.lesson : null };
  const snippet = embedSnippet(scene, BASE_URL);
  const preview = embedAddress(scene, location.origin + location.pathname);
  return (
    <Dialog title="Embed in a page" className="embed-dialog" onClose={onClose}>
      <div className="embed-parts">
        <fieldset>
          <legend>Besides the view and the probe</legend>
          {whole.lesson && (
            <Checkbox checked={hasLesson} onChange={setHasLesson}>
              The lesson
            </Checkbox>
          )}
          <ControlPicker chosen={chosenControls(scene, 'embed')} onChange={setControls} />
        </fieldset>
        <div className="stack">
          <div className="row">
            <textarea
              aria-label="Snippet"
              rows={2}
              readOnly
              value={snippet}
              onFocus={({ target }) => target.select()}
            />
            <button
              type="button"
              className="primary"
              onClick={() => copyText(snippet, 'The snippet')}
            >
              Copy snippet
            </button>
          </div>
          {LOCAL_LINK_NOTE && <small className="muted">{LOCAL_LINK_NOTE}</small>}
          <div className="row wrap">
            <span className="muted">Preview</span>
            <Segmented<number>
              label="Preview width"
              isBare
              options={WIDTHS}
              value={width}
              onChange={setWidth}
            />
            <a href={preview} target="_blank" rel="noopener">
              Try it in a new tab
            </a>
          </div>
          {/* A new frame for each address keeps the previews out of the browser's history. */}
          <iframe
            key={preview}
            title="Preview"
            inert
            src={preview}
            width={width}
            height={embedHeight(scene)}
          />
        </div>
      </div>
    </Dialog>
  );
}

export default function EmbedDialog({ onClose }: { onClose(): void }): ReactNode {
  const [scene, setScene] = useState(getScene);
  const isCropped = useRef(false);
  if (!linkProblem(scene)) return <Snippet scene={scene} onClose={onClose} />;
  return (
    <TooLargeForLink
      scene={scene}
      onCropped={(cropped) => {
        isCropped.current = true;
        setScene(cropped);
      }}
      onClose={() => !isCropped.current && onClose()}
    />
  );
}
