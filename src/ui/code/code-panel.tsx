import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { withKernelText } from '../../cuda/kernel/source.ts';
import { fileText } from '../../export/cuda/lines.ts';
import { type Dialect, type Listing, listingOf } from '../../export/cuda/listing.ts';
import type { Scene } from '../../scene/scene.ts';
import { saveProgram } from '../export/export-actions.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { copyText } from '../widgets/hand-over.ts';
import { Segmented } from '../widgets/segmented.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { CodeView } from './code-view.tsx';
import './code.css';

const DIALECTS = [
  { value: 'object', label: 'Objects' },
  { value: 'highLevel', label: 'High-level references' },
  { value: 'lowLevel', label: 'Low-level references' },
  { value: 'cupy', label: 'CuPy' },
] as const;

const MIXED = { value: 'mixed', label: 'As in the scene' } as const;

/** The port that the tab shows, if it doesn't follow the scene. It outlasts a visit to another tab. */
const usePort = create<{ port?: Dialect }>(() => ({}));

/** All that the code depends on: a pan or a painted texel changes none of it. */
function setupKey({ textures, samplers, platform, kernel }: Scene): string {
  const setups = textures.map(({ id, name, type, channels, size, samplerId, binding }) => [
    [id, name, type, channels, size, samplerId, binding],
  ]);
  const { source, width, height, sliders } = kernel;
  return JSON.stringify([setups, samplers, platform, source, width, height, sliders]);
}

/** The listing before the last change of the scene. A switch of API is no such change. */
function useEarlier(listing: Listing, port?: Dialect): Listing {
  const [seen, setSeen] = useState({ listing, port, earlier: listing });
  if (seen.listing === listing) return seen.earlier;
  const earlier = seen.port === port ? seen.listing : listing;
  setSeen({ listing, port, earlier });
  return earlier;
}

export default function CodePanel(): ReactNode {
  const scene = withKernelText(useShownScene());
  const { port } = usePort();
  const listing = useKeyed(setupKey(scene) + port, () => listingOf(scene, port));
  const earlier = useEarlier(listing, port);
  const { files, notes } = listing;
  if (files.length === 0) return <p className="muted">Add a texture to see its code.</p>;
  const apis = new Set(scene.textures.map(({ binding }) => binding.api));
  const own = apis.size > 1 ? MIXED.value : ([...apis][0] ?? 'object');
  const copy = (): Promise<void> => {
    const texts = files.map(
      (file) => (files.length > 1 ? `// ${file.name}\n` : '') + fileText(file),
    );
    return copyText(texts.join('\n'), 'The code');
  };
  return (
    <div className="code-panel">
      <div className="row wrap spread">
        <Segmented<Dialect | 'mixed'>
          isBare
          label="Written with"
          options={apis.size > 1 ? [MIXED, ...DIALECTS] : DIALECTS}
          value={port ?? own}
          onChange={(value) =>
            usePort.setState({ port: value === own || value === 'mixed' ? undefined : value })
          }
        />
        <div className="row">
          {port !== 'cupy' && (
            <button type="button" className="quiet" onClick={() => saveProgram(port)}>
              Save as a program
            </button>
          )}
          <button type="button" onClick={copy}>
            Copy code
          </button>
        </div>
      </div>
      {notes.map((note) => (
        <p key={note} className="code-note">
          {note}
        </p>
      ))}
      <CodeView files={files} earlier={earlier.files} selected={scene.view.selected} />
    </div>
  );
}
