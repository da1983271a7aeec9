import { type ReactNode, useMemo } from 'react';
import {
  type Profile,
  plottedChannel,
  profileCoordinates,
  profileShapes,
} from '../../draw/profile.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { argumentText, MODEL_NAMES } from '../../draw/walkthrough.ts';
import { CHANNEL_NAMES } from '../../sampler/formats.ts';
import { argumentNames, coordinateAt, placeOf, probeOf } from '../../scene/positions.ts';
import type { Reading } from '../../scene/reading.ts';
import { selectedTexture } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import type { Position } from '../../scene/view-spec.ts';
import { setPage, usePage } from '../state/page-store.ts';
import { editTexture, useScene } from '../state/scene-store.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { useTheme } from '../state/theme.ts';
import { sourceOf, useSummaries } from '../texels/summaries.ts';
import { texelSource, texels, textureRef } from '../texels/texels.ts';
import { useReadyGpu } from '../views/gpu-store.ts';
import { ShapeCanvas } from '../widgets/canvases.tsx';
import { NumberField } from '../widgets/number-field.tsx';
import { ToggleButton } from '../widgets/toggles.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { useSize } from '../widgets/use-size.ts';
import './profile.css';

type Line = [Position, Position];

interface ProfileProps {
  texture: TextureSpec;
  reading: Reading;
  line: Line;
}

function Curves({ texture, reading, line }: ProfileProps): ReactNode {
  const [size, sizeRef] = useSize();
  const theme = useTheme();
  const gpu = useReadyGpu();
  const { model, gpuMode } = useScene(({ view }) => view);
  const { lod } = texture.view;
  const key = JSON.stringify([
    recipeKey(texture),
    reading,
    line,
    lod,
    size?.width,
    model,
    gpuMode,
    gpu !== null,
  ]);
  const task = useKeyed(
    key,
    (): Task<Profile> => async (publish) => {
      const coordinates = profileCoordinates(reading, line, lod, size?.width ?? 1);
      const ref = textureRef(texture, reading);
      const { setup, call } = reading;
      const [cpu, ideal, onGpu] = await Promise.all([
        texels.fetch(ref, coordinates, model),
        texels.fetch(ref, coordinates, 'ideal'),
        gpu?.fetch({ setup, call, coordinates, texels: texelSource(ref), mode: gpuMode }),
      ]);
      const names = {
        gpu: gpuMode === 'exact' ? 'GPU' : 'GPU (its sampler)',
        cpu: `CPU (${MODEL_NAMES[model]})`,
      };
      const type = reading.written.returns.type;
      publish({
        count: coordinates.width,
        type,
        names,
        cpu,
        ideal,
        gpu: onGpu?.kind === 'done' ? onGpu.words : null,
      });
    },
  );
  const profile = useNewest(task);
  const channel = plottedChannel(texture.view.channel, reading);
  const shapes = useMemo(
    () => (profile && size ? profileShapes(profile, channel, size, theme) : []),
    [profile, channel, size, theme],
  );
  return (
    <div className="profile-curves" ref={sizeRef}>
      {size && (
        <ShapeCanvas
          {...size}
          shapes={shapes}
          label={`Channel ${CHANNEL_NAMES[channel]} along the line from A to B`}
        />
      )}
    </div>
  );
}

function Ends({ texture, reading: { written }, line }: ProfileProps): ReactNode {
  const move = (end: number, axis: number, coordinate: number): void => {
    const profile = line.with(
      end,
      line[end].with(axis, placeOf(written, axis, coordinate)) as Position,
    );
    editTexture(texture.id, ({ view }) => Object.assign(view, { profile }), 'profile');
  };
  return ['A', 'B'].map((name, end) => (
    <span key={name} className="row">
      <strong>{name}</strong>
      {written.extent.map((_, axis) => (
        <NumberField
          key={argumentNames(written)[axis]}
          label={`${name} ${argumentNames(written)[axis]}`}
          isLive
          value={argumentText(written, axis, coordinateAt(written, axis, line[end][axis]))}
          onChange={(value) => move(end, axis, value)}
        />
      ))}
    </span>
  ));
}

/** Until a line is drawn, the plot follows the row through the probe. */
function rowThroughProbe(texture: TextureSpec, { written }: Reading): Line {
  const probe = probeOf(texture);
  return [probe.with(0, 0) as Position, probe.with(0, written.extent[0]) as Position];
}

export default function ProfilePlot(): ReactNode {
  const scene = useShownScene();
  const summaries = useSummaries();
  const isDrawingLine = usePage((page) => page.isDrawingLine);
  const texture = selectedTexture(scene);
  if (!texture) return <p className="muted">Add a texture first.</p>;
  const source = sourceOf(scene, texture, summaries);
  if (isBlocked(source)) return <p>{source.headline}</p>;
  const { reading } = source;
  const { profile, channel } = texture.view;
  const props = { texture, reading, line: profile ?? rowThroughProbe(texture, reading) };
  return (
    <div className="profile">
      <div className="row wrap">
        {reading.written.extent.length > 1 && (
          <ToggleButton
            checked={isDrawingLine}
            onChange={(isOn) => setPage({ isDrawingLine: isOn })}
          >
            Draw a line
          </ToggleButton>
        )}
        <Ends {...props} />
        {profile && (
          <button
            type="button"
            onClick={() =>
              editTexture(texture.id, ({ view }) => Object.assign(view, { profile: null }))
            }
          >
            Remove line
          </button>
        )}
        <small className="muted">
          {reading.written.returns.channels > 1 &&
            `Channel .${CHANNEL_NAMES[plottedChannel(channel, reading)]}. `}
          {isDrawingLine
            ? 'Now drag across a view.'
            : !profile && 'The row through the probe. Shift-drag in a view for any line.'}
        </small>
      </div>
      <Curves {...props} />
    </div>
  );
}
