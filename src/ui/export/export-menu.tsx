import { lazy, type ReactNode, useState } from 'react';
import { linkProblem } from '../../scene/link-problem.ts';
import type { Scene } from '../../scene/scene.ts';
import { TooLargeForLink } from '../sharing/copy-link.tsx';
import { getScene, useScene } from '../state/scene-store.ts';
import { Guard } from '../widgets/guard.tsx';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { useMedia } from '../widgets/use-media.ts';
import { copyAnswer, copyFigure, saveFigure, saveProgram, saveValues } from './export-actions.ts';

const EmbedDialog = lazy(() => import('../embed/embed-dialog.tsx'));

function Items({ onAnswer }: { onAnswer(): void }): ReactNode {
  const isKernel = useScene(({ view }) => view.mode === 'kernel');
  const values = isKernel ? "The kernel's output" : 'The view, sampled on a grid';
  return (
    <>
      <MenuItem onPick={onAnswer} hint="Warnings, arithmetic, code and the link">
        Copy a Markdown answer
      </MenuItem>
      <MenuItem onPick={copyFigure} hint="To paste into a post">
        Copy the figure
      </MenuItem>
      <MenuItem onPick={() => saveFigure('png')}>Figure as PNG</MenuItem>
      <MenuItem onPick={() => saveFigure('svg')}>Figure as SVG</MenuItem>
      <MenuItem onPick={() => saveProgram()} hint="Compares your GPU's fetches with these">
        CUDA program
      </MenuItem>
      <MenuItem onPick={() => saveValues('csv')} hint={`${values}, with coordinates`}>
        Values as CSV
      </MenuItem>
      <MenuItem onPick={() => saveValues('npy')} hint="The same values, for NumPy">
        Values as .npy
      </MenuItem>
    </>
  );
}

export function ExportMenu(): ReactNode {
  const hasRoom = useMedia('(min-width: 700px)');
  const [tooLarge, setTooLarge] = useState<Scene | null>(null);
  const [isEmbedding, setEmbedding] = useState(false);
  const answer = (scene = getScene()): void =>
    linkProblem(scene) ? setTooLarge(scene) : copyAnswer(scene);
  const close = (): void => setTooLarge(null);
  return (
    <>
      <Menu label="Export">
        <Items onAnswer={() => answer()} />
        <MenuItem
          onPick={() => setEmbedding(true)}
          hint="An interactive iframe, with controls that you choose"
        >
          Embed in a page…
        </MenuItem>
      </Menu>
      <Guard name="The embed dialog">
        {isEmbedding && <EmbedDialog onClose={() => setEmbedding(false)} />}
      </Guard>
      {hasRoom && (
        <>
          <button type="button" onClick={() => saveFigure('png')}>
            Save PNG
          </button>
          <button type="button" onClick={() => answer()}>
            Copy as answer
          </button>
        </>
      )}
      {tooLarge && (
        <TooLargeForLink scene={tooLarge} onCropped={copyAnswer} onClose={close}>
          <button
            type="button"
            onClick={() => {
              copyAnswer(tooLarge);
              close();
            }}
          >
            Copy the answer without a link
          </button>
        </TooLargeForLink>
      )}
    </>
  );
}
