import { tileOverlay } from '../../draw/overlay.ts';
import { probeDot } from '../../draw/probe-marks.ts';
import { label, type Rect, type Shape } from '../../draw/shapes.ts';
import { labelledWindow, outlineRect } from '../../draw/texel-marks.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { planeOf, pointOf } from '../../draw/viewport.ts';
import { vary } from '../../lessons/scenes.ts';
import { clamp } from '../../sampler/clamp.ts';
import { bitsFromFloat } from '../../sampler/words.ts';
import { platformSchema, RIGHT_BINDING } from '../../scene/binding.ts';
import { bindingOf } from '../../scene/binding-fields.ts';
import { probeOf } from '../../scene/positions.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { type Camera, MIN_ZOOM } from '../../scene/view-spec.ts';
import { recipeOf, texels } from '../texels/texels.ts';
import { stillOf } from './still.ts';
import type { DrawStill } from './stills.tsx';

// What a student sees while a question is open: the texels as they are stored, and no fetch.

/** Up to this side, a texture is shown whole; up to this depth, with all its slices. */
const SMALL_SIDE = 40;
const FEW_SLICES = 4;

/** Takes in the whole texture, and the probe. */
function fittedCamera(texture: TextureSpec, hasProbe: boolean): Camera {
  const { across, down } = planeOf(texture.size, texture.view.sliceAxis);
  const [x, y] = [across, down].map((axis) => {
    const part = axis === null || !hasProbe ? 0 : probeOf(texture)[axis] / texture.size[axis];
    const [low, high] = [Math.min(part, 0), Math.max(part, 1)];
    return { middle: (low + high) / 2, span: high - low };
  });
  return { x: x.middle, y: y.middle, zoom: Math.max(1.75 / Math.max(x.span, y.span), MIN_ZOOM) };
}

/** Scenes that read the selected texture plainly, whatever is wrong with its setup. */
export function storedViews(scene: Scene, hasProbe: boolean): { caption: string; scene: Scene }[] {
  const texture = selectedTexture(scene) as TextureSpec;
  const { size, view } = texture;
  const { storage } = bindingOf(texture);
  const isSmall = Math.max(...size) <= SMALL_SIDE;
  const plain = vary(scene, {
    binding: {
      ...RIGHT_BINDING,
      storage: storage === 'layered' || storage === 'linear' ? storage : 'array',
    },
    platform: platformSchema.parse({}),
    sampler: { filterMode: 'point', readMode: 'elementType' },
    address: 'clamp',
    view: { range: null, lod: 0, camera: isSmall ? fittedCamera(texture, hasProbe) : view.camera },
    mode: 'explore',
  });
  if (size.length < 3) return [{ caption: '', scene: plain }];
  const probe = probeOf(texture);
  const [axis, depth] = [view.sliceAxis, size[view.sliceAxis]];
  const nearest = clamp(Math.floor(probe[axis]), 0, depth - 1);
  const slices = depth > FEW_SLICES ? [nearest] : [...Array(depth).keys()];
  return slices.map((slice) => ({
    caption: `${storage === 'layered' && axis === 2 ? 'Layer' : 'Slice'} ${slice}`,
    scene: vary(plain, { probe: probe.with(axis, slice + 0.5) }),
  }));
}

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
