import { type ReactNode, useMemo } from 'react';
import { colourTable } from '../../draw/colour-maps.ts';
import type { Paint } from '../../draw/paint.ts';
import { rangeTexts } from '../../scene/number-text.ts';
import type { ColourMap } from '../../scene/view-spec.ts';
import { PixelCanvas } from '../widgets/canvases.tsx';

export function ColourBar({ map, from = 0 }: { map: ColourMap; from?: number }): ReactNode {
  const pixels = useMemo(
    () => new Uint8ClampedArray(colourTable(map).subarray(4 * from)),
    [map, from],
  );
  return <PixelCanvas className="colour-bar" width={256 - from} height={1} pixels={pixels} />;
}

export function Legend({ paint }: { paint: Paint }): ReactNode {
  const [low, high] = rangeTexts(paint.range);
  return (
    <figure className="legend" aria-label="Legend">
      <div className="row">
        <code>{low}</code>
        {paint.channel === null ? (
          <span className="colour-bar rgb" />
        ) : (
          <ColourBar map={paint.colourMap} />
        )}
        <code>{high}</code>
      </div>
      <small className="row muted">
        {paint.channel === null && <span>x, y, z as red, green, blue</span>}
        {paint.type === 'float32' && (
          <>
            <span className="nan-swatch" /> NaN
          </>
        )}
      </small>
    </figure>
  );
}
