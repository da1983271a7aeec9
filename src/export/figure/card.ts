import type { Shape } from '../../draw/shapes.ts';
import { MODEL_NAMES } from '../../draw/walkthrough.ts';
import { textureFindings } from '../../rules/findings.ts';
import type { Scene } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { settingsOf, storedText } from '../words.ts';
import { type Box, box, column, flow, moved, type Part, paragraph, THEME } from './layout.ts';

export interface Figure extends Box {
  /** Says what it shows, for those who can't see it. */
  title: string;
}

/** The width of a forum post. */
const WIDTH = 690;
const MARGIN = 12;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;

/** The side of a view that has a panel beside it. */
export const SQUARE = 420;
const PANEL_GAP = 12;
export const PANEL_WIDTH = INNER_WIDTH - SQUARE - PANEL_GAP;

const WARNING_INK = '#b42318';

export const withPanel = (view: Box, panel: Box): Box =>
  flow([view, panel], WIDTH, { x: PANEL_GAP, y: 0 });
export const keyRow = (keys: Part[]): Box => flow(keys, INNER_WIDTH, { x: 16, y: 2 });

export const warningBox = (text: string): Box =>
  paragraph(text, INNER_WIDTH, { fill: WARNING_INK });

/** A texture's settings, and what is wrong with them. */
export function captionOf(scene: Scene, texture: TextureSpec, isNamed: boolean): Box {
  const named = isNamed ? [`${texture.name}: ${storedText(texture)}`] : [];
  const settings = [...named, ...settingsOf(scene, texture)].join(' · ');
  const warnings = textureFindings(scene, texture)
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, headline, fix }) => {
      const text = `${severity === 'error' ? 'Error' : 'Warning'}: ${headline}. Fix: ${fix.label}.`;
      return warningBox(text);
    });
  return column([paragraph(settings, INNER_WIDTH, { fill: THEME.muted }), ...warnings], 2);
}

/** Puts the parts under a title, and over a line that says where the values come from. */
export function card({ view }: Scene, title: string, parts: Part[]): Figure {
  const probes = view.model === 'hardware' ? '' : " for the picture; a probed fetch is the H100's";
  const credit = `Made with Texelscope. Arithmetic: ${MODEL_NAMES[view.model]}${probes}.`;
  const body = column(
    [
      paragraph(title, INNER_WIDTH, { bold: true, size: 14 }),
      ...parts,
      paragraph(credit, INNER_WIDTH, { fill: THEME.muted, size: 11 }),
    ],
    10,
  );
  const size = { width: WIDTH, height: Math.ceil(body.height) + 2 * MARGIN };
  const ink = { fill: THEME.background, stroke: THEME.line, lineWidth: 2 };
  const shapes: Shape[] = [{ kind: 'rect', x: 0, y: 0, ...size, ...ink }];
  const layers = [...box({ ...size, shapes }).layers, ...moved(body, { x: MARGIN, y: MARGIN })];
  return { title, ...size, layers };
}
