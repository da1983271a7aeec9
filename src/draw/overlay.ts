import { levelSize } from '../sampler/descriptor.ts';
import { isApproximate } from '../sampler/fetches.ts';
import { CHANNEL_NAMES } from '../sampler/formats.ts';
import { sampledRange, spanOf } from './display-range.ts';
import type { Samples } from './paint.ts';
import type { Picture } from './picture.ts';
import { channelInk, curve, curveKey, type Plot, valueAxis } from './plot.ts';
import { rulers } from './rulers.ts';
import { label, type Rect, type Shape, textWidth, wrapText } from './shapes.ts';
import { type Sheet, sheetCell } from './sheet.ts';
import {
  centreDots,
  gridLines,
  outlineRect,
  shownChannels,
  type TexelValues,
  texelDots,
  valueLabels,
} from './texel-marks.ts';
import { OVER_DARK, OVER_LIGHT, type Theme } from './theme.ts';
import { type Blocked, CAPTION_HEIGHT, isBlocked, type Tile } from './tiles.ts';

export interface OverlayOptions {
  theme: Theme;
  grid: boolean;
  /** What this view's own back end returned; a plot is drawn from it. */
  samples: Samples | null;
  /** The values of `labelledWindow`. */
  texels: TexelValues | null;
}

/** Everything that is drawn over a tile's colours, but for the probe. */
export function tileOverlay(tile: Tile, options: OverlayOptions): Shape[] {
  const { content, cell } = tile;
  const { theme, samples } = options;
  if (isBlocked(content) || !samples) return caption(tile, theme);
  if (content.sheet)
    return [...sheetOverlay(content, content.sheet, theme), ...notes(tile, content)];
  const { viewport, reading } = content;
  return [
    ...caption(tile, theme),
    ...(viewport.rect.x > cell.x ? rulers(viewport, reading.written, theme) : []),
    ...(viewport.down === null
      ? plotOverlay(tile, content, samples, options)
      : imageOverlay(content, options)),
    ...notes(tile, content),
  ];
}

function caption({ caption: text, cell, isCurrent }: Tile, theme: Theme): Shape[] {
  if (text === null) return [];
  const at = { x: cell.x + 1, y: cell.y + CAPTION_HEIGHT / 2 };
  const style = { align: 'start', bold: isCurrent } as const;
  const shape = label(
    isCurrent ? `${text} ✓` : text,
    at,
    isCurrent ? theme.text : theme.muted,
    style,
  );
  return [{ kind: 'clip', rect: cell, shapes: [shape] }];
}

function notes({ modes }: Tile, { reading, viewport, rect }: Picture): Shape[] {
  const repeats = modes?.addressMode === 'wrap' || modes?.addressMode === 'mirror';
  const texts = [
    ...(isApproximate(reading.setup, reading.call) ? ['approximate in the last bits'] : []),
    ...(repeats && !reading.written.normalizedCoords ? ['acts as clamp'] : []),
  ];
  const at = { x: rect.x + 4, y: viewport.rect.y + 10 };
  return texts.map((text, line) =>
    label(text, { x: at.x, y: at.y + 14 * line }, OVER_LIGHT, { align: 'start', halo: OVER_DARK }),
  );
}

function imageOverlay(picture: Picture, { grid, texels }: OverlayOptions): Shape[] {
  const { viewport, reading } = picture;
  const box = outlineRect(viewport);
  const lines = gridLines(viewport, reading.setup.filterMode === 'linear');
  const details: Shape[] = [
    { kind: 'lines', lines: lines.steps, stroke: '#80808060' },
    { kind: 'lines', lines: lines.texels, stroke: '#0000001c', lineWidth: 2 },
    { kind: 'lines', lines: lines.texels, stroke: '#ffffff50' },
    ...centreDots(viewport),
    ...(texels ? valueLabels(picture, texels) : []),
  ];
  const outline: Shape[] = [
    { kind: 'rect', ...box, stroke: '#00000070', lineWidth: 3.5 },
    { kind: 'rect', ...box, stroke: OVER_LIGHT, lineWidth: 1.5 },
  ];
  return [{ kind: 'clip', rect: viewport.rect, shapes: [...(grid ? details : []), ...outline] }];
}

/** Unless a range is set, it holds the data and all that is returned; inside a texel, just the latter. */
export function plotOf({ texture }: Tile, picture: Picture, samples: Samples): Plot {
  const { viewport, paint, reading } = picture;
  const sampled = sampledRange(
    samples,
    paint.type,
    shownChannels(picture, reading.written.returns.channels),
  );
  const isInsideTexel = viewport.scale.x > viewport.rect.width;
  const fitted = isInsideTexel ? sampled : spanOf([paint.range, sampled]);
  return { rect: viewport.rect, range: texture.view.range ?? fitted };
}

function plotOverlay(
  tile: Tile,
  picture: Picture,
  samples: Samples,
  { theme, grid, texels }: OverlayOptions,
): Shape[] {
  const { viewport, reading, paint } = picture;
  const { rect } = viewport;
  const plot = plotOf(tile, picture, samples);
  const channels = shownChannels(picture, reading.written.returns.channels);
  const curves = channels.map((channel) => ({
    channel,
    name: CHANNEL_NAMES[channel],
    ink: channelInk(theme, channel, channels.length === 1),
  }));
  const lines = gridLines(viewport, reading.setup.filterMode === 'linear');
  const hasRulers = rect.x > tile.cell.x;
  const shapes: Shape[] = [
    { kind: 'rect', ...outlineRect(viewport), fill: `${theme.curve}14`, stroke: theme.muted },
    { kind: 'lines', lines: grid ? [...lines.texels, ...lines.steps] : [], stroke: theme.line },
    ...curves.map(({ channel, ink }) => curve(plot, samples, paint.type, channel, ink)),
    ...(texels ? texelDots(picture, tile.texture, texels, plot, theme) : []),
    ...(curves.length > 1 && hasRulers ? curveKey(curves, rect.x + 8, rect.y + 10, theme) : []),
  ];
  return [...valueAxis(plot, theme, hasRulers), { kind: 'clip', rect, shapes }];
}

function sheetOverlay({ rect, reading }: Picture, sheet: Sheet, theme: Theme): Shape[] {
  const { width, height } = sheet.first;
  const slots = Math.round((rect.width / width) * (rect.height / height));
  return Array.from({ length: slots }, (_, index): Shape[] => {
    const cell = sheetCell(sheet, index);
    if (index >= sheet.count)
      return [{ kind: 'rect', ...cell, fill: theme.background, stroke: theme.background }];
    const size = levelSize(reading.setup.size, index).join('×');
    const text = sheet.of === 'levels' ? `${index}: ${size}` : String(index * sheet.skip);
    const name = label(text, { x: cell.x + 4, y: cell.y + 9 }, OVER_LIGHT, {
      align: 'start',
      halo: OVER_DARK,
      size: 10,
    });
    const frame: Shape = {
      kind: 'rect',
      ...cell,
      stroke: theme.background,
      lineWidth: width > 24 ? 2 : 0.5,
    };
    return width > textWidth(text, 10) + 14 && height > 18 ? [frame, name] : [frame];
  }).flat();
}

/** For a figure; the page sets this text in HTML, where it can be copied. */
export function blockedShapes({ headline, detail }: Blocked, rect: Rect, theme: Theme): Shape[] {
  const size = rect.width > 220 ? 13 : 10;
  const lines = [headline, detail].flatMap((text, part) =>
    wrapText(text, rect.width - 16, size).map((line) => ({ line, bold: part === 0 })),
  );
  const top = rect.y + rect.height / 2 - (lines.length - 1) * size * 0.7;
  const texts = lines.map(({ line, bold }, index) =>
    label(line, { x: rect.x + rect.width / 2, y: top + index * size * 1.4 }, theme.text, {
      size,
      bold,
    }),
  );
  return [
    { kind: 'rect', ...rect, stroke: theme.line },
    { kind: 'clip', rect, shapes: texts },
  ];
}
