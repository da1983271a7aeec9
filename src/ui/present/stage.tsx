import type { ReactNode } from 'react';
import { BindingControls } from '../binding/binding-controls.tsx';
import { useIsAsking, usePlace } from '../lessons/current-step.ts';
import { TARGETS } from '../lessons/pointing.ts';
import { LessonPane, ProbePane, QuestionPane, ViewsPane } from '../shell/panes.tsx';
import { TexelKeeper } from '../shell/texel-keeper.ts';
import { useScene, useSelectedTexture } from '../state/scene-store.ts';
import { DataControls } from '../textures/data-controls.tsx';
import { SamplerFields } from '../textures/sampler-controls.tsx';
import { TextureList } from '../textures/texture-list.tsx';
import { ShowsGpu, ShowsThirdPane } from '../views/view-pair.tsx';
import { WarningsPanel } from '../warnings/warnings-panel.tsx';
import { Guard } from '../widgets/guard.tsx';
import { type ControlId, chosenControls, type Setting } from './chosen-controls.ts';
import './stage.css';

interface ShownControls {
  chosen: ControlId[];
  /** With the one that a lesson's step points at. */
  shown: ControlId[];
  /** They need a column, not a row under the view. */
  areTall: boolean;
}

const TALL: ControlId[] = ['textures', 'data', 'binding'];

export function useShownControls(setting: Setting): ShownControls {
  const place = usePlace();
  const chosen = chosenControls(
    useScene((scene) => scene),
    setting,
  );
  const target = place.kind === 'step' ? place.step.points?.[0] : undefined;
  const needed = target && TARGETS[target].needs;
  const shown = needed ? [...chosen, needed] : chosen;
  const isOneField = needed === 'binding' && target !== 'copy';
  const areTall = (isOneField ? chosen : shown).some((id) => TALL.includes(id));
  return { chosen, shown, areTall };
}

function Controls({ chosen, shown }: ShownControls): ReactNode {
  const texture = useSelectedTexture();
  if (!texture) return null;
  return (
    <>
      {shown.includes('textures') && (
        <div data-topic="Textures">
          <TextureList />
        </div>
      )}
      {shown.includes('data') && <DataControls key={texture.id} texture={texture} />}
      <SamplerFields texture={texture} only={shown} />
      {shown.includes('binding') && (
        <div className={chosen.includes('binding') ? undefined : 'pointed-only'}>
          <BindingControls texture={texture} />
        </div>
      )}
    </>
  );
}

/** Only the view, the probe and the chosen controls: the body of Present mode and of an embed. */
export function Stage({ setting }: { setting: Setting }): ReactNode {
  const controls = useShownControls(setting);
  const isAsking = useIsAsking();
  const { shown } = controls;
  return (
    <main className="stage" data-shows={shown.join(' ')} data-asking={isAsking || undefined}>
      <LessonPane canLeave={false} />
      <div className={controls.areTall ? 'stage-body tall-controls' : 'stage-body'}>
        {isAsking ? (
          <QuestionPane />
        ) : (
          <>
            <div className="views-area">
              <ShowsGpu value={shown.includes('comparison')}>
                <ShowsThirdPane value={shown.includes('volume')}>
                  <ViewsPane />
                </ShowsThirdPane>
              </ShowsGpu>
            </div>
            <ProbePane />
          </>
        )}
        <section className="side stage-controls" aria-label="Chosen controls">
          <Guard name="The controls">
            <Controls {...controls} />
            {shown.includes('warnings') && !isAsking && <WarningsPanel />}
          </Guard>
        </section>
      </div>
      <Guard name="Texel storage">
        <TexelKeeper />
      </Guard>
    </main>
  );
}
