import type { DragEvent, ReactNode } from 'react';
import { isBlocked } from '../../draw/tiles.ts';
import { argumentNames } from '../../scene/positions.ts';
import type { ProbeList } from '../../scene/probe-list.ts';
import { type WrittenFetch, writtenFetch } from '../../scene/reading.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { editTexture } from '../state/scene-store.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { sourceOf, useSummaries } from '../texels/summaries.ts';
import { texels, textureRef } from '../texels/texels.ts';
import { startUpload } from '../upload/start-upload.ts';
import { isCaptureFile, named } from '../upload/upload-store.ts';
import { pickFiles } from '../widgets/hand-over.ts';
import { Checkbox } from '../widgets/toggles.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import type { Comparison } from './compare.ts';
import { ComparisonTable } from './comparison-table.tsx';
import { loadList } from './load-list.ts';

function load(texture: TextureSpec, [file]: Iterable<File>): void {
  if (!file) return;
  if (isCaptureFile(file.name)) startUpload({ files: named([file]) });
  else void loadList(texture, file);
}

function LoadButton({ texture, children }: { texture: TextureSpec; children: string }): ReactNode {
  return (
    <button type="button" onClick={async () => load(texture, await pickFiles())}>
      {children}
    </button>
  );
}

function NoList({ scene, texture }: { scene: Scene; texture: TextureSpec }): ReactNode {
  const written = writtenFetch(scene, texture);
  const values =
    written.returns.channels === 1 ? ['value'] : [...'rgba'].slice(0, written.returns.channels);
  return (
    <>
      <p>
        Check many fetches from <strong>{texture.name}</strong> at once, against your own GPU if you
        like. Load a CSV or <code>.npy</code> file with one fetch in each row:{' '}
        <code>{argumentNames(written).join(', ')}</code> and, optionally, the{' '}
        <code>{values.join(', ')}</code> that your GPU returned.
      </p>
      <p className="muted">
        Print floats with <code>%.9g</code>, or results as their bits, so that nothing is rounded. A
        capture file (<code>.jsonl</code>) brings its own textures.
      </p>
      <div className="row">
        <LoadButton texture={texture}>Load a list…</LoadButton>
      </div>
    </>
  );
}

type Result = { comparison: Comparison; written: WrittenFetch } | { problem: string };

function Listed({
  scene,
  texture,
  list,
}: {
  scene: Scene;
  texture: TextureSpec;
  list: ProbeList;
}): ReactNode {
  const source = sourceOf(scene, texture, useSummaries());
  const task = useKeyed(
    JSON.stringify([recipeKey(texture), source, list.table.hash, list.valuesAreBits]),
    (): Task<Result> => async (publish) => {
      if (isBlocked(source)) return publish({ problem: `${source.headline} ${source.detail}` });
      const { reading } = source;
      await texels.compareList(textureRef(texture, reading), list).then(
        (comparison) => publish({ comparison, written: reading.written }),
        (error: Error) => publish({ problem: error.message }),
      );
    },
  );
  const result = useNewest(task);
  const setList = (probeList?: ProbeList): void =>
    editTexture(texture.id, (draft) => Object.assign(draft, { probeList }));
  const controls = (
    <div className="row wrap probe-list-file">
      {list.table.size[0] > list.argumentCount && (
        <Checkbox
          checked={list.valuesAreBits}
          onChange={(valuesAreBits) => setList({ ...list, valuesAreBits })}
        >
          Values are bits
        </Checkbox>
      )}
      <span className="muted source-name">{list.table.label}</span>
      <LoadButton texture={texture}>Load another…</LoadButton>
      <button type="button" onClick={() => setList()}>
        Remove the list
      </button>
    </div>
  );
  if (result && 'comparison' in result) {
    return (
      <ComparisonTable texture={texture} {...result}>
        {controls}
      </ComparisonTable>
    );
  }
  return (
    <div className="row wrap">
      <p role="status">{result?.problem}</p>
      {controls}
    </div>
  );
}

export default function ProbeListPanel(): ReactNode {
  const scene = useShownScene();
  const texture = selectedTexture(scene);
  if (!texture) return <p className="muted">Add a texture first.</p>;
  const list = texture.probeList;
  const onDrag = (event: DragEvent): void => {
    event.preventDefault();
    if (event.type === 'drop') load(texture, event.dataTransfer.files);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a drop is a shortcut for the button inside
    <div className="probe-list" onDragOver={onDrag} onDrop={onDrag}>
      {list ? (
        <Listed
          key={`${texture.id} ${list.table.hash}`}
          scene={scene}
          texture={texture}
          list={list}
        />
      ) : (
        <NoList scene={scene} texture={texture} />
      )}
    </div>
  );
}
