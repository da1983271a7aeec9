// biome-ignore-all lint/suspicious/noArrayIndexKey: a place in the list keeps its canvas
import type { MouseEvent, ReactNode } from 'react';
import { FAINTEST_STEP } from '../../draw/difference.ts';
import { samplePoint } from '../../draw/picture.ts';
import type { Point } from '../../draw/shapes.ts';
import { countText } from '../../sampler/count-text.ts';
import { shortText } from '../../scene/number-text.ts';
import { PixelCanvas } from '../widgets/canvases.tsx';
import type { Size } from '../widgets/use-size.ts';
import { ColourBar } from './legend.tsx';
import type { Frame } from './shown-tile.ts';
import { type Part, useComparison } from './use-comparison.ts';

/** Equal pictures need one pixel, through which the map's black shows. */
const NO_HEAT = { width: 1, height: 1, pixels: new Uint8ClampedArray(4) };

function Heat<Data>({
  part: { rect, compared },
  size,
}: {
  part: Part<Data>;
  size: Size;
}): ReactNode {
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const style = {
    left: percent(rect.x, size.width),
    top: percent(rect.y, size.height),
    width: percent(rect.width, size.width),
    height: percent(rect.height, size.height),
  };
  return <PixelCanvas {...(compared.heat ?? NO_HEAT)} style={style} />;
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
  const latest = useComparison(cpu, gpu);
  const last = hasGpu ? latest : undefined;
  const current = last && last.frames[0] === cpu && last.frames[1] === gpu ? last : undefined;
  const worst = current?.worst;

  const probe = ({ data, rect, content }: Part<Data>, sample: number): void =>
    onProbe(
      data,
      samplePoint({ rect }, content, sample % content.width, Math.floor(sample / content.width)),
    );
  const probeWorst = (): void => worst && probe(worst, worst.compared.difference.worst);
  const onMapClick = (event: MouseEvent): void => {
    const part = current?.parts[[...event.currentTarget.children].indexOf(event.target as Element)];
    if (!isEnlarged || !part) {
      if (worst) probeWorst();
      else onEnlarge(true);
      return;
    }
    const box = (event.target as Element).getBoundingClientRect();
    const { width, height } = part.content;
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
        {size && last?.parts.map((part, index) => <Heat key={index} {...{ part, size }} />)}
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
              Largest error <code>{shortText(current.largest, 3)}</code>
            </span>
            <ColourBar map="magma" from={FAINTEST_STEP} />
            <button type="button" onClick={probeWorst}>
              Probe the worst sample
            </button>
          </p>
        )}
        {!worst && last?.isExactPair && (
          <p className="muted">Try your GPU's own sampler, or the Programming Guide's formula.</p>
        )}
      </div>
      {props.children}
    </section>
  );
}
