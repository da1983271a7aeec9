import { colourTable } from '../../draw/colour-maps.ts';
import { NAN_COLOURS, type Paint, type Samples } from '../../draw/paint.ts';
import { probeDot } from '../../draw/probe-marks.ts';
import type { Shape } from '../../draw/shapes.ts';
import { OVER_DARK } from '../../draw/theme.ts';
import { CHANNEL_NAMES } from '../../sampler/formats.ts';
import { valuesOf } from '../../sampler/words.ts';
import { rangeTexts } from '../../scene/number-text.ts';
import { type Bitmap, type Box, box, flow, paragraph, THEME } from './layout.ts';

const HEIGHT = 17;
const BAR = { x: 0, y: 3, width: 110, height: 11 };
const SWATCH = { ...BAR, width: BAR.height };
const UNLIMITED = 1000;

const note = (text: string): Box => paragraph(text, UNLIMITED, { fill: THEME.muted });
const entry = (...parts: Box[]): Box => flow(parts, UNLIMITED, { x: 5, y: 0 });

function mark(shape: Shape): Box {
  return box({ width: SWATCH.width, height: HEIGHT, shapes: [shape] });
}

function bar(bitmap: Bitmap): Box {
  const outline: Shape = { kind: 'rect', ...bitmap.rect, stroke: THEME.muted, lineWidth: 0.5 };
  return box({ width: bitmap.rect.width, height: HEIGHT, shapes: [outline] }, [bitmap]);
}

/** `name` says whose colours these are, or which channel's. */
export function colourKey(paint: Paint, channels: number, name = ''): Box {
  const [low, high] = rangeTexts(paint.range);
  if (paint.channel === null) {
    const names = channels > 2 ? 'x, y, z as red, green, blue' : 'x, y as red, green';
    return note(`${name} ${names}, from ${low} to ${high}`.trim());
  }
  const pixels = new Uint8ClampedArray(colourTable(paint.colourMap));
  const channel = channels > 1 ? `.${CHANNEL_NAMES[paint.channel]}:` : '';
  return entry(
    note(`${name} ${channel} ${low}`.trim()),
    bar({ rect: BAR, width: 256, height: 1, pixels }),
    note(high),
  );
}

export function hasNaN({ words }: Samples, { type }: Paint): boolean {
  return type === 'float32' && (valuesOf(words, type) as Float32Array).includes(Number.NaN);
}

export function nanKey(): Box {
  const pixels = new Uint8ClampedArray(Uint32Array.of(...NAN_COLOURS).buffer);
  return entry(bar({ rect: SWATCH, width: 2, height: 1, pixels }), note('NaN'));
}

export const probeKey = (): Box => entry(mark(probeDot({ x: 5.5, y: HEIGHT / 2 })), note('probe'));

export const texelKey = (): Box =>
  entry(
    mark({
      kind: 'circle',
      x: 5.5,
      y: HEIGHT / 2,
      radius: 3.5,
      stroke: THEME.curve,
      lineWidth: 1.5,
    }),
    note('stored value (the curve is what is returned)'),
  );

export const readKey = (): Box =>
  entry(
    mark({ kind: 'rect', ...SWATCH, stroke: OVER_DARK, lineWidth: 2 }),
    note('texels that it reads'),
  );
