import type { ReactNode } from 'react';
import { isBlocked, sheetKind } from '../../draw/tiles.ts';
import { selectedTexture } from '../../scene/scene.ts';
import type { ViewMode } from '../../scene/view-spec.ts';
import { edit } from '../state/scene-store.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { sourceOf, useSummaries } from '../texels/summaries.ts';
import { Segmented } from '../widgets/segmented.tsx';

const MODES: readonly { value: ViewMode; label: string }[] = [
  { value: 'explore', label: 'Explore' },
  { value: 'allModes', label: 'All modes' },
  { value: 'slices', label: 'All slices' },
  { value: 'levels', label: 'Mip levels' },
  { value: 'kernel', label: 'Kernel' },
];

export function ViewModes(): ReactNode {
  const scene = useShownScene();
  const summaries = useSummaries();
  const texture = selectedTexture(scene);
  const source = texture && sourceOf(scene, texture, summaries);
  const options = MODES.filter(({ value }) => {
    if (value !== 'slices' && value !== 'levels') return true;
    return source && !isBlocked(source) && sheetKind(value, source.reading.written);
  });
  const { mode } = scene.view;
  return (
    <div className="view-modes">
      <Segmented
        label="View"
        isBare
        options={options}
        value={options.some(({ value }) => value === mode) ? mode : 'explore'}
        onChange={(value) => edit(({ view }) => Object.assign(view, { mode: value }))}
      />
    </div>
  );
}
