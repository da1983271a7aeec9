import type { ReactNode } from 'react';
import type { SceneFinding } from '../../rules/findings.ts';
import { selectedTexture } from '../../scene/scene.ts';
import { setPage, usePage } from '../state/page-store.ts';
import { look } from '../state/scene-store.ts';
import { Switch } from '../widgets/toggles.tsx';

export function CompareSwitch({ findings }: { findings: readonly SceneFinding[] }): ReactNode {
  const showsFixed = usePage((page) => page.showsFixed);
  const faulty = findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ textureId }) => textureId);
  if (faulty.length === 0) return null;
  const compare = (isOn: boolean): void => {
    look((scene) => {
      if (isOn && !faulty.includes(selectedTexture(scene)?.id ?? -1))
        scene.view.selected = faulty[0];
    });
    setPage({ showsFixed: isOn });
  };
  return (
    <Switch checked={showsFixed} onChange={compare}>
      Compare with the fixed setup
    </Switch>
  );
}

/** It floats over the views, so that the picture stays in place while the two are compared. */
export function FixedBanner(): ReactNode {
  if (!usePage((page) => page.showsFixed)) return null;
  return (
    <div className="fixed-banner row" role="status">
      <strong>Showing the fixed setup</strong>
      <button type="button" onClick={() => setPage({ showsFixed: false })}>
        Back to yours
      </button>
    </div>
  );
}
