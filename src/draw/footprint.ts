import { resultType } from '../sampler/descriptor.ts';
import type { LevelSteps, TexelShare } from '../sampler/explanation.ts';
import { bitsFromFloat } from '../sampler/words.ts';
import type { Reading } from '../scene/reading.ts';
import { readAs } from './display-range.ts';
import { type Paint, paintSamples } from './paint.ts';
import { probeDot } from './probe-marks.ts';
import { label, type Point, type Shape } from './shapes.ts';
import { OVER_DARK, OVER_LIGHT, type Theme } from './theme.ts';

export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
}

/** Gather returns these texels, in the order of `LevelSteps.texels`, in these channels. */
const GATHERED = ['.w', '.z', '.x', '.y'];
const GAP = 12;

export function texelColours(
  { setup, call }: Reading,
  { values }: TexelShare,
  paint: Paint,
): { fill: string; ink: string } {
  const isGather = call.fetch === 'tex2Dgather';
  const read = (isGather ? [values[call.component ?? 0] ?? 0] : values).map((value) =>
    readAs(setup, value),
  );
  const words = Uint32Array.from(read, (value) =>
    resultType(setup) === 'float32' ? bitsFromFloat(value) : value,
  );
  const [r, g, b] = paintSamples(
    { width: 1, height: 1, words },
    isGather ? { ...paint, channel: 0 } : paint,
  );
  return {
    fill: `rgb(${r},${g},${b})`,
    ink: 0.3 * r + 0.59 * g + 0.11 * b > 140 ? OVER_DARK : OVER_LIGHT,
  };
}

/** The 1, 2, 4 or 8 texels of a fetch with their weights, and where between their centres it falls. */
export function footprint(
  reading: Reading,
  level: LevelSteps,
  paint: Paint,
  width: number,
  theme: Theme,
): Drawing {
  const { axes, texels } = level;
  const [columns, rows, slices] = [0, 1, 2].map((axis) => axes[axis]?.indices.length ?? 1);
  const side = Math.min((width - GAP * (slices - 1)) / (columns * slices), 76);
  const top = slices > 1 ? 18 : 0;
  const left = (width - side * columns * slices - GAP * (slices - 1)) / 2;
  const corner = (slice: number): Point => ({ x: left + slice * (side * columns + GAP), y: top });

  const cells = texels.flatMap((texel, index): Shape[] => {
    const [column, row = 0, slice = 0] = texel.corner;
    const at = { x: corner(slice).x + column * side, y: top + row * side };
    const { fill, ink } = texelColours(reading, texel, paint);
    const text = reading.call.fetch === 'tex2Dgather' ? GATHERED[index] : `${texel.weight}/256`;
    const textAt = { x: at.x + side / 2, y: at.y + (row === 0 ? 0.2 : 0.8) * side };
    const dash = texel.position ? undefined : [4, 3];
    return [
      { kind: 'rect', ...at, width: side, height: side, fill, stroke: theme.muted, dash },
      { kind: 'circle', x: at.x + side / 2, y: at.y + side / 2, radius: 2.5, fill: ink },
      label(text, textAt, ink, { bold: true, size: side > 70 ? 12 : 11 }),
    ];
  });

  const offset = (axis: number): number => {
    const steps = axes[axis];
    if (!steps || reading.call.fetch === 'tex1Dfetch') return 0.5;
    return steps.indices.length > 1
      ? 0.5 + steps.fraction / 256
      : steps.scaled - Math.floor(steps.scaled);
  };
  const marks = Array.from({ length: slices }, (_, slice): Shape[] => {
    const { x, y } = corner(slice);
    const between = {
      x: x + side / 2,
      y: y + side / 2,
      width: side * (columns - 1),
      height: side * (rows - 1),
    };
    const share = texels.reduce(
      (sum, texel) => sum + (texel.corner[2] === slice ? texel.weight : 0),
      0,
    );
    const title = `z = ${axes[2]?.addressed[slice] ?? 'out'}: ${share}/256`;
    return [
      ...(slices > 1 ? [label(title, { x: x + side, y: 8 }, theme.muted)] : []),
      { kind: 'rect', ...between, stroke: '#909090' },
      probeDot({ x: x + side * offset(0), y: y + side * offset(1) }),
    ];
  });
  return { width, height: top + side * rows + 6, shapes: [...cells, ...marks.flat()] };
}
