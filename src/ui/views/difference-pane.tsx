// biome-ignore-all lint/suspicious/noArrayIndexKey: a place in the list keeps its canvas
import { type MouseEvent, type ReactNode, useMemo, useRef } from 'react';
import { compareSamples, type Difference, FAINTEST_STEP, heatMap } from '../../draw/difference.ts';
import { samplePoint } from '../../draw/picture.ts';
import type { Point } from '../../draw/shapes.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { countText } from '../../sampler/count-text.ts';
import { shortText } from '../../scene/number-text.ts';
import { PixelCanvas } from '../widgets/canvases.tsx';
import type { Size } from '../widgets/use-size.ts';
import { ColourBar } from './legend.tsx';
import type { Frame, Painted } from './shown-tile.ts';

interface Part<Data> {
  data: Data;
  painted: Painted;
  difference: Difference;
}

interface Comparison<Data> {
  parts: Part<Data>[];
  total: number;
  differing: number;
  worst: Part<Data> | undefined;
  isExactPair: boolean;
}

function compare<Data>(cpu: Frame<Data>, gpu: Frame<Data>): Comparison<Data> {
  const parts = cpu.tiles.flatMap(({ data }, index): Part<Data>[] => {
    const [painted, other] = [cpu.results[index], gpu.results[index]];
    if (isBlocked(painted) || isBlocked(other)) return [];
    return [
      {
        data,
        painted,
        difference: compareSamples(painted.content, other.content, painted.paint.type),
      },
    ];
  });
  const sum = (key: 'total' | 'differing'): number =>
    parts.reduce((all, part) => all + part.difference[key], 0);
  const [worst] = parts
    .filter(({ difference }) => difference.differing > 0)
    .sort((a, b) => b.difference.largest - a.difference.largest);
  const isExactPair = cpu.setting === 'hardware' && gpu.setting === 'exact';
  return { parts, total: sum('total'), differing: sum('differing'), worst, isExactPair };
}

interface HeatProps<Data> {
  part: Part<Data>;
  largest: number;
  size: Size;
}

function Heat<Data>({ part: { painted, difference }, largest, size }: HeatProps<Data>): ReactNode {
  // Equal pictures need one black pixel, not a frame of them.
  const { width, height } = difference.errors ? painted.content : { width: 1, height: 1 };
  const pixels = useMemo(
    () => heatMap({ ...difference, total: width * height }, largest),
    [difference, largest, width, height],
  );
  const { rect } = painted;
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const style = {
    left: percent(rect.x, size.width),
    top: percent(rect.y, size.height),
    width: percent(rect.width, size.width),
    height: percent(rect.height, size.height),
  };
  return <PixelCanvas {...{ width, height, pixels, style }} />;
}

interface DifferenceProps<Data> {
  /** Finished pictures of the same tiles; undefined while one is on its way. */
  cpu: Frame<Data> | undefined;
  gpu: Frame<Data> | undefined;
  hasGpu: boolean;
  size: Size | null;
  isEnlarged: boolean;
  onEnlarge(isEnlarged: boolean): void;
  onProbe(data: Data, point: Point): void;
  children: ReactNode;
}

export function DifferencePane<Data>(props: DifferenceProps<Data>): ReactNode {
  const { cpu, gpu, hasGpu, size, isEnlarged, onEnlarge, onProbe } = props;
  const current = useMemo(() => cpu && gpu && compare(cpu, gpu), [cpu, gpu]);
  const last = useRef(current);
  last.current = hasGpu ? (current ?? last.current) : undefined;
  const worst = current?.worst;
  const largest = last.current?.worst?.difference.largest ?? 0;

  const probe = ({ data, painted: { rect, content } }: Part<Data>, sample: number): void =>
    onProbe(
      data,
      samplePoint({ rect }, content, sample % content.width, Math.floor(sample / content.width)),
    );
  const probeWorst = (): void => worst && probe(worst, worst.difference.worst);
  const onMapClick = (event: MouseEvent): void => {
    const part = current?.parts[[...event.currentTarget.children].indexOf(event.target as Element)];
    if (!isEnlarged || !part) {
      if (worst) probeWorst();
      else onEnlarge(true);
      return;
    }
    const box = (event.target as Element).getBoundingClientRect();
    const { width, height } = part.painted.content;
    const index = (offset: number, count: number): number =>
      Math.min(Math.floor(Math.max(offset, 0) * count), count - 1);
    probe(
      part,
      index((event.clientX - box.x) / box.width, width) +
        width * index((event.clientY - box.y) / box.height, height),
    );
  };

  return (
    <section className="difference" aria-label="Difference" aria-busy={hasGpu && !current}>
      <button type="button" className="heat-map" aria-label="Heat map" onClick={onMapClick}>
        {size &&
          last.current?.parts.map((part, index) => (
            <Heat key={index} {...{ part, largest, size }} />
          ))}
      </button>
      <div className="difference-title row">
        <h2>Difference</h2>
        <button type="button" className="quiet muted" onClick={() => onEnlarge(!isEnlarged)}>
          {isEnlarged ? 'Shrink' : 'Enlarge'}
        </button>
      </div>
      <div className="difference-text">
        {!current?.total ? (
          <p className="muted">
            {!hasGpu
              ? 'There is no GPU view to compare with.'
              : current
                ? 'There are no samples to compare.'
                : 'Comparing…'}
          </p>
        ) : (
          <p className={worst ? 'differs' : 'agrees'}>
            {countText(current.differing)} of {countText(current.total)} samples differ
          </p>
        )}
        {worst && (
          <p className="row wrap">
            <span>
              Largest error <code>{shortText(largest, 3)}</code>
            </span>
            <ColourBar map="magma" from={FAINTEST_STEP} />
            <button type="button" onClick={probeWorst}>
              Probe the worst sample
            </button>
          </p>
        )}
        {!worst && last.current?.isExactPair && (
          <p className="muted">Try your GPU's own sampler, or the Programming Guide's formula.</p>
        )}
      </div>
      {props.children}
    </section>
  );
}
