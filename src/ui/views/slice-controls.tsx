import { type ReactNode, use } from 'react';
import { argumentText } from '../../draw/walkthrough.ts';
import { outcomeOf } from '../../rules/outcome.ts';
import { float32Text } from '../../scene/number-text.ts';
import { argumentNames, coordinateAt, placeOf, probeOf } from '../../scene/positions.ts';
import type { Reading } from '../../scene/reading.ts';
import { sliceTravel } from '../../scene/slice-travel.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import type { Position } from '../../scene/view-spec.ts';
import { setPage, usePage } from '../state/page-store.ts';
import { editTexture } from '../state/scene-store.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { NumberField } from '../widgets/number-field.tsx';
import { Segmented } from '../widgets/segmented.tsx';
import { ToggleButton } from '../widgets/toggles.tsx';
import { pinProbe } from './view-actions.ts';
import { ShowsThirdPane } from './view-pair.tsx';

interface ControlProps {
  texture: TextureSpec;
  reading: Reading;
}

function Slice({ texture, reading: { written } }: ControlProps): ReactNode {
  const { sliceAxis: axis, lod } = texture.view;
  const probe = probeOf(texture);
  const showsVolume = usePage((page) => page.showsVolume);
  const { mode } = useShownScene().view;
  const hasRoomForVolume = use(ShowsThirdPane) && mode === 'explore';
  const moveTo = (place: number): void =>
    pinProbe(texture.id, { position: probe.with(axis, place) as Position, lod }, 'slice');
  const coordinate = argumentText(written, axis, coordinateAt(written, axis, probe[axis]));
  return (
    <div className="row slider">
      <span className="muted">Slice</span>
      <Segmented
        label="Slice axis"
        isBare
        options={argumentNames(written)
          .slice(0, 3)
          .map((label, value) => ({ value, label }))}
        value={axis}
        onChange={(sliceAxis) =>
          editTexture(texture.id, ({ view }) => Object.assign(view, { sliceAxis }))
        }
      />
      <input
        type="range"
        aria-label="Slice"
        aria-valuetext={coordinate}
        {...sliceTravel(written, axis)}
        value={probe[axis]}
        onChange={({ target }) => moveTo(target.valueAsNumber)}
      />
      <NumberField
        label="Slice coordinate"
        isLive
        value={coordinate}
        onChange={(value) => moveTo(placeOf(written, axis, value))}
      />
      {hasRoomForVolume && (
        <ToggleButton checked={showsVolume} onChange={(on) => setPage({ showsVolume: on })}>
          3D view
        </ToggleButton>
      )}
    </div>
  );
}

function Lod({ texture, reading: { setup } }: ControlProps): ReactNode {
  const setLod = (lod: number): void =>
    pinProbe(texture.id, { position: probeOf(texture), lod }, 'lod');
  const { lod } = texture.view;
  const most = Math.max(Math.floor(Math.log2(Math.max(...texture.size))), setup.levels - 1, 1);
  return (
    <div className="row slider">
      <code className="muted">lod</code>
      <input
        type="range"
        aria-label="lod"
        min={0}
        max={most}
        step={1 / 16}
        value={lod}
        onChange={({ target }) => setLod(target.valueAsNumber)}
      />
      <NumberField label="lod value" isLive value={float32Text(lod)} onChange={setLod} />
    </div>
  );
}

/** The arguments that a flat view can't show: the slice or layer, and the lod. */
export function SliceControls({ texture }: { texture: TextureSpec }): ReactNode {
  const outcome = outcomeOf(useShownScene(), texture);
  if (outcome.kind !== 'reads') return null;
  const { reading } = outcome;
  const hasSlices = reading.written.extent.length === 3;
  const hasLod = argumentNames(reading.written).includes('lod');
  if (!hasSlices && !hasLod) return null;
  return (
    <div className="toolbar row wrap">
      {hasSlices && <Slice texture={texture} reading={reading} />}
      {hasLod && <Lod texture={texture} reading={reading} />}
    </div>
  );
}
