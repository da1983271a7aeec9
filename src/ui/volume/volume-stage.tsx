import { type ReactNode, useMemo, useState } from 'react';
import { volumeMarks } from '../../draw/volume/marks.ts';
import { weightShapes } from '../../draw/volume/weights.ts';
import { type Eye, eyeOf } from '../../gpu/volume/orbit.ts';
import type { FetchExplanation } from '../../sampler/explanation.ts';
import { shortText } from '../../scene/number-text.ts';
import { probeOf } from '../../scene/positions.ts';
import { useExplained } from '../probe/use-probes.ts';
import { useAfterCpu } from '../views/use-after-cpu.ts';
import { useGestures } from '../views/use-gestures.ts';
import { Message } from '../views/view-pane.tsx';
import { ShapeCanvas } from '../widgets/canvases.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { usePixelRatio } from '../widgets/use-media.ts';
import { useSize } from '../widgets/use-size.ts';
import { type Subject, useVolumePicture } from './use-volume-picture.ts';
import { mountVolumeCanvas } from './volume-canvas.ts';
import { volumeInput } from './volume-input.ts';
import { setVolumeLook, useVolumeLook } from './volume-store.ts';

interface WeightsProps {
  subject: Subject;
  eye: Eye;
  explanation: FetchExplanation;
}

function Weights({
  subject: { reading, paint },
  eye,
  explanation: { levels },
}: WeightsProps): ReactNode {
  const [size, sizeRef] = useSize();
  const weights = levels.flatMap(({ texels }) => texels.map(({ weight }) => weight));
  const draw = () =>
    levels.flatMap((level, index) => {
      if (!size) return [];
      const width = size.width / levels.length;
      return weightShapes(
        reading,
        level,
        paint,
        { ...size, x: index * width, y: 0, width },
        eye.turn,
      );
    });
  const shapes = useKeyed(
    JSON.stringify([levels, paint, size, eye.turn([1, 0, 0]), eye.turn([0, 1, 0])]),
    draw,
  );
  return (
    <figure className="volume-weights">
      <figcaption>The probe's weights, in 256ths</figcaption>
      <div ref={sizeRef}>
        {size && (
          <ShapeCanvas
            {...size}
            shapes={shapes}
            label={`Voxels with the weights ${weights.join(', ')}`}
          />
        )}
      </div>
    </figure>
  );
}

function notesOn({ extent, inner }: Subject['region'], spacing: readonly number[] | null): string {
  const isReduced = inner.some((cells, axis) => cells < extent[axis]);
  const notes = [
    isReduced && `Drawn from a ${inner.join('×')} copy.`,
    spacing && `Spacing ${spacing.map((step) => shortText(step)).join(' × ')}.`,
  ];
  return notes.filter(Boolean).join(' ');
}

/** The picture, its marks, and the probe's weights. */
export function VolumeStage({ subject }: { subject: Subject }): ReactNode {
  const { texture, reading, region } = subject;
  const [size, sizeRef] = useSize();
  const { orbit, style, threshold } = useVolumeLook();
  const showsVoxels = style === 'voxels';
  const [isOverFrame, setOverFrame] = useState(false);
  const pixelRatio = usePixelRatio();
  const spacing = texture.source.kind === 'block' ? texture.source.spacing : null;

  const eye = useMemo(
    () => size && eyeOf(orbit, region, spacing, size),
    [orbit, region, spacing, size],
  );
  const look = useMemo(
    () => eye && { eye, pixelRatio, showsVoxels, threshold },
    [eye, pixelRatio, showsVoxels, threshold],
  );
  const { isShown, isBusy, why } = useVolumePicture(subject, look);
  const gestures = useGestures(eye ? volumeInput(subject, eye, setOverFrame) : {});

  const own = useExplained().explained.find(({ textureId }) => textureId === texture.id);
  const readsTexels =
    own?.reading.written.fetch === reading.written.fetch && reading.layout.kind !== 'zeros';
  const explained = readsTexels ? own : undefined;
  const marked = useAfterCpu(texture);
  const marks =
    eye &&
    volumeMarks({
      project: eye.project,
      region,
      reading,
      view: marked.view,
      pinned: probeOf(marked),
      explained,
    });
  const notes = notesOn(region, spacing);

  return (
    <div className="volume-stage" aria-busy={isBusy}>
      <div className="view-frame" ref={sizeRef}>
        <div
          className={isOverFrame ? 'view-surface over-frame' : 'view-surface'}
          role="application"
          aria-label="3D view: arrow keys orbit, Page Up and Page Down move the slice, plus and minus zoom"
          title="Drag to orbit. Drag the slice's frame to move it, or click on it to probe."
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
          tabIndex={0}
          {...gestures}
        >
          <div
            className="gpu-canvas"
            ref={mountVolumeCanvas}
            hidden={!isShown}
            style={size ?? undefined}
          />
          {size && marks && <ShapeCanvas {...size} shapes={marks} />}
          {size && why && (
            <Message
              blocked={{ headline: 'No 3D view', detail: why }}
              area={{ x: 0, y: 0, ...size }}
            />
          )}
        </div>
        {isBusy && <p className="view-busy">Working…</p>}
      </div>
      <div className="volume-side">
        {eye && explained && (
          <Weights subject={subject} eye={eye} explanation={explained.explanation} />
        )}
        <label className="row">
          Hide below
          <input
            type="range"
            min={0}
            max={0.99}
            step={0.01}
            value={threshold}
            aria-valuetext={`${Math.round(100 * threshold)}% of the display range`}
            onChange={({ target }) => setVolumeLook({ threshold: target.valueAsNumber })}
          />
        </label>
        {notes && <p>{notes}</p>}
      </div>
    </div>
  );
}
