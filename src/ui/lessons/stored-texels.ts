import { tileOverlay } from '../../draw/overlay.ts';
import { probeDot } from '../../draw/probe-marks.ts';
import { label, type Rect, type Shape } from '../../draw/shapes.ts';
import { labelledWindow, outlineRect } from '../../draw/texel-marks.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { pointOf } from '../../draw/viewport.ts';
import { bitsFromFloat } from '../../sampler/words.ts';
import { probeOf } from '../../scene/positions.ts';
import { recipeOf, texels } from '../texels/texels.ts';
import { stillOf } from './still.ts';
import type { DrawStill } from './stills.tsx';

/** The four strips of `outer` around `inner`. */
function around(outer: Rect, inner: Rect): Rect[] {
  const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
  return [
    { ...outer, width: inner.x - outer.x },
    { ...outer, height: inner.y - outer.y },
    { ...outer, x: right, width: outer.x + outer.width - right },
    { ...outer, y: bottom, height: outer.y + outer.height - bottom },
  ].filter(({ width, height }) => width > 0 && height > 0);
}

function drawStored(hasProbe: boolean): DrawStill {
  return async (scene, size, theme) => {
    const { shown, result } = await stillOf(scene, size, { theme, grid: true });
    if (isBlocked(result)) return { colours: null, shapes: [], message: result };
    const { texture, content: picture } = shown.data;
    if (isBlocked(picture)) return { colours: null, shapes: [], message: picture };
    const { viewport, paint } = picture;
    const isPlot = viewport.down === null;
    const area = labelledWindow(picture, texture);
    const stored = area && { area, values: await texels.readWindow(recipeOf(texture), area) };
    // Where a plot has a dot for each texel, a row of NaN keeps its curve from being drawn.
    const hasDots = isPlot && stored !== null;
    const words = result.content.words.map(() => bitsFromFloat(Number.NaN));
    const overlay = tileOverlay(
      {
        ...shown.data,
        texture: { ...texture, view: { ...texture.view, range: [...paint.range] } },
        content: hasDots ? { ...picture, paint: { ...paint, type: 'float32' } } : picture,
      },
      {
        theme,
        grid: true,
        texels: stored,
        samples: hasDots ? { ...result.content, words } : result.content,
      },
    );
    const covers = around(viewport.rect, outlineRect(viewport)).map(
      (rect): Shape => ({
        kind: 'rect',
        ...rect,
        fill: theme.background,
        stroke: theme.background,
      }),
    );
    const { x, y } = pointOf(viewport, probeOf(texture));
    const [top, bottom] = [viewport.rect.y, viewport.rect.y + viewport.rect.height];
    const marker: Shape[] = isPlot
      ? [
          { kind: 'lines', lines: [[x, top, x, bottom]], stroke: theme.text, dash: [3, 3] },
          probeDot({ x, y: bottom }),
          label('probe', { x: x - 8, y: bottom + 9 }, theme.text, { align: 'end', bold: true }),
        ]
      : [probeDot({ x, y })];
    const shapes = hasDots ? overlay : isPlot ? [...overlay, ...covers] : [...covers, ...overlay];
    return { colours: isPlot ? null : result, shapes: [...shapes, ...(hasProbe ? marker : [])] };
  };
}

export const drawStoredWithProbe = drawStored(true);
export const drawStoredAlone = drawStored(false);
