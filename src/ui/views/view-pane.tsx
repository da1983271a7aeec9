import type { CSSProperties, ReactNode, Ref } from 'react';
import type { Samples } from '../../draw/paint.ts';
import type { Rect, Shape } from '../../draw/shapes.ts';
import { type Blocked, isBlocked } from '../../draw/tiles.ts';
import { ShapeCanvas } from '../widgets/canvases.tsx';
import type { Size } from '../widgets/use-size.ts';
import { type Frame, samplesOf } from './shown-tile.ts';
import { useGestures, type ViewInput } from './use-gestures.ts';

export type Marks<Data> = (data: Data, samples: Samples | null) => Shape[];

export const placed = ({ x, y, width, height }: Rect): CSSProperties => ({
  position: 'absolute',
  left: x,
  top: y,
  width,
  height,
});

const NO_SHAPES: Shape[] = [];

export function Message({ blocked, area }: { blocked: Blocked; area: Rect }): ReactNode {
  return (
    <div
      className={area.width < 220 || area.height < 130 ? 'tile-message small' : 'tile-message'}
      style={placed(area)}
    >
      <p>
        <strong>{blocked.headline}</strong>
      </p>
      <p>{blocked.detail.replaceAll('`', '')}</p>
    </div>
  );
}

interface ViewPaneProps<Data> {
  title: string;
  /** Beside the title. */
  control: ReactNode;
  size: Size | null;
  sizeRef?: Ref<HTMLDivElement>;
  frame: Frame<Data> | undefined;
  isBusy: boolean;
  /** Covers the whole view. */
  blocked?: Blocked | null;
  notes?: readonly string[];
  marks: Marks<Data>;
  input: ViewInput;
  /** The colours. */
  children: ReactNode;
}

export function ViewPane<Data>(props: ViewPaneProps<Data>): ReactNode {
  const { title, size, frame, blocked, marks, notes = [] } = props;
  const gestures = useGestures(props.input);
  const markShapes =
    frame?.tiles.flatMap(({ data }, index) => marks(data, samplesOf(frame.results[index]))) ??
    NO_SHAPES;
  return (
    <section className="view" aria-label={title} aria-busy={props.isBusy}>
      <header className="row spread">
        <h2>{title}</h2>
        {props.control}
      </header>
      <div className="view-frame" ref={props.sizeRef}>
        <div
          className="view-surface"
          role="application"
          aria-label={`${title}: arrow keys move the probe, with Shift they pan; plus and minus zoom`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
          tabIndex={0}
          {...gestures}
        >
          {props.children}
          {size && <ShapeCanvas {...size} shapes={frame?.overlay ?? NO_SHAPES} />}
          {size && <ShapeCanvas {...size} shapes={markShapes} />}
          {frame?.tiles.map(({ area }, index) => {
            const result = frame.results[index];
            return (
              isBlocked(result) && (
                <Message key={`${area.x} ${area.y}`} blocked={result} area={area} />
              )
            );
          })}
          {blocked && size && <Message blocked={blocked} area={{ x: 0, y: 0, ...size }} />}
        </div>
        {notes.length > 0 && (
          <div className="view-notes">
            {notes.map((note) => (
              <p key={note} title={note}>
                {note}
              </p>
            ))}
          </div>
        )}
        {props.isBusy && <p className="view-busy">Working…</p>}
      </div>
    </section>
  );
}
