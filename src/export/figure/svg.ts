import { encode } from 'fast-png';
import { fromUint8Array } from 'js-base64';
import { FONT_FAMILY, type Ink, type Shape, type TextShape } from '../../draw/shapes.ts';
import type { Figure } from './card.ts';
import type { Bitmap, Layer } from './layout.ts';

type Attributes = Record<string, string | number | false | undefined>;

/** XML has no way to hold control characters or half of a surrogate pair. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Not every viewer knows `#rrggbbaa`. */
function colour(property: 'fill' | 'stroke', value?: string): Attributes {
  const [, opaque, alpha] = /^(#\w{6})(\w\w)$/.exec(value ?? '') ?? [];
  if (!alpha) return { [property]: value };
  return { [property]: opaque, [`${property}-opacity`]: Number.parseInt(alpha, 16) / 255 };
}

function inked({ fill = 'none', stroke, lineWidth, dash }: Ink): Attributes {
  return {
    ...colour('fill', fill),
    ...colour('stroke', stroke),
    'stroke-width': lineWidth,
    'stroke-dasharray': dash?.join(' ') || undefined,
  };
}

/** From the middle of a line down to its baseline, as a part of the font's size. */
const BASELINE = 0.35;

function textElement({ x, y, text, fill, size, align, halo, bold, upright }: TextShape): string {
  const placed = {
    x,
    y: y + BASELINE * size,
    'font-size': size,
    'font-weight': bold && 'bold',
    'text-anchor': align !== 'start' && align,
    transform: upright && `rotate(-90 ${rounded(x)} ${rounded(y)})`,
  };
  const inks = [...(halo ? [{ stroke: halo, lineWidth: 3 }] : []), { fill }];
  return inks.map((ink) => element('text', { ...placed, ...inked(ink) }, escaped(text))).join('');
}

function pathOf(line: readonly number[]): string {
  return line.length > 0 ? `M${line.map(rounded).join(' ')}` : '';
}

function shapeElement(shape: Shape): string {
  switch (shape.kind) {
    case 'text':
      return textElement(shape);
    case 'circle':
      return element('circle', { cx: shape.x, cy: shape.y, r: shape.radius, ...inked(shape) });
    case 'rect': {
      const { x, y, width, height } = shape;
      return element('rect', { x, y, width, height, ...inked(shape) });
    }
    case 'lines':
      return shape.lines.length > 0
        ? element('path', { d: shape.lines.map(pathOf).join(''), ...inked(shape) })
        : '';
    case 'clip': {
      // A nested viewport clips without an id, which could clash with another figure's on a page.
      const { x, y, width, height } = shape.rect;
      const viewBox = [x, y, width, height].map(rounded).join(' ');
      return element(
        'svg',
        { x, y, width, height, viewBox },
        shape.shapes.map(shapeElement).join('\n'),
      );
    }
  }
}

function imageElement({ rect: { x, y, width, height }, pixels, ...size }: Bitmap): string {
  const png = fromUint8Array(encode({ ...size, data: pixels }));
  return element('image', {
    ...{ x, y, width, height, preserveAspectRatio: 'none', 'image-rendering': 'pixelated' },
    href: `data:image/png;base64,${png}`,
  });
}

function layerElement({ x, y, bitmaps, shapes }: Layer): string {
  const content = [...bitmaps.map(imageElement), ...shapes.map(shapeElement)].join('\n');
  return element('g', { transform: `translate(${rounded(x)} ${rounded(y)})` }, content);
}

export function svgOf({ title, width, height, layers }: Figure): string {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    ...{ width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' },
    'font-family': FONT_FAMILY.replaceAll('"', "'"),
    'stroke-linejoin': 'round',
  };
  const content = [element('title', {}, escaped(title)), ...layers.map(layerElement)].join('\n');
  return `${element('svg', root, content)}\n`;
}
