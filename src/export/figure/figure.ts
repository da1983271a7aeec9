import { type Probe, placeProbes } from '../../draw/probes.ts';
import type { Shape } from '../../draw/shapes.ts';
import { isBlocked, sheetKind, type Tile } from '../../draw/tiles.ts';
import { MODEL_NAMES } from '../../draw/walkthrough.ts';
import { textureFindings } from '../../rules/findings.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { shortText } from '../../scene/number-text.ts';
import { argumentNames, coordinateAt } from '../../scene/positions.ts';
import type { Scene } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { type Sampling, samplingOf } from '../sampling.ts';
import type { TexelsOf } from '../texels-of.ts';
import { equationOf, pinEquations, settingsOf, storedText } from '../words.ts';
import { type Box, box, column, flow, moved, paragraph, THEME } from './layout.ts';
import { colourKey, nanKey, probeKey, readKey } from './legend.ts';
import { equationBox, probePanel } from './probe-panel.ts';
import { figureTiles, viewBox } from './view.ts';

export interface Figure extends Box {
  /** Says what it shows, for those who can't see it. */
  title: string;
}

/** The width of a forum post. */
const WIDTH = 690;
const MARGIN = 12;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;
export const SQUARE = 410;
export const PANEL_GAP = 14;
const WARNING_INK = '#b42318';

export const heading = (text: string): Box =>
  paragraph(text, INNER_WIDTH, { bold: true, size: 14 });
export const keyRow = (keys: (Box | false)[]): Box => flow(keys, INNER_WIDTH, { x: 18, y: 2 });

/** A texture's settings, and what is wrong with them. */
export function captionOf(scene: Scene, texture: TextureSpec, isNamed: boolean): Box {
  const named = isNamed ? [`${texture.name}: ${storedText(texture)}`] : [];
  const settings = [...named, ...settingsOf(scene, texture)].map((text, at, all) =>
    paragraph(at < all.length - 1 ? `${text};` : text, INNER_WIDTH, { fill: THEME.muted }),
  );
  const warnings = textureFindings(scene, texture)
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, headline, fix }) => {
      const text = `${severity === 'error' ? 'Error' : 'Warning'}: ${headline}. Fix: ${fix.label}.`;
      return paragraph(text, INNER_WIDTH, { fill: WARNING_INK });
    });
  return column([flow(settings, INNER_WIDTH, { x: 4, y: 0 }), ...warnings], 2);
}

/** Puts the parts on a card, over a line that says where the values come from. */
export function framed(scene: Scene, title: string, parts: (Box | false | undefined)[]): Figure {
  const credit = `Texelscope · values: ${MODEL_NAMES[scene.view.model]}`;
  const body = column(
    [...parts, paragraph(credit, INNER_WIDTH, { fill: THEME.muted, size: 11 })],
    10,
  );
  const height = Math.ceil(body.height) + 2 * MARGIN;
  const card: Shape[] = [
    {
      kind: 'rect',
      x: 0,
      y: 0,
      width: WIDTH,
      height,
      fill: THEME.background,
      stroke: THEME.line,
      lineWidth: 2,
    },
  ];
  const { layers } = box({ width: WIDTH, height, shapes: card });
  return {
    title,
    width: WIDTH,
    height,
    layers: [...layers, ...moved(body, { x: MARGIN, y: MARGIN })],
  };
}

function viewSize(
  { view }: Scene,
  [{ source }, ...others]: readonly Probe[],
): { width: number; height: number } {
  const wide = (height: number) => ({ width: INNER_WIDTH, height });
  if (view.mode === 'allModes') return wide(360);
  if (others.length > 0) return wide(others.length > 1 ? 520 : 340);
  if (isBlocked(source)) return wide(110);
  const { written } = source.reading;
  if (written.extent.length === 1) return wide(260);
  return sheetKind(view.mode, written) ? wide(420) : { width: SQUARE, height: SQUARE };
}

/** Which part of the texture the view shows. */
function subtitle({ view }: Scene, tiles: readonly Tile[]): string {
  if (view.mode === 'allModes') return ', under every address and filter mode';
  const [{ content }] = tiles;
  if (isBlocked(content)) return '';
  const { sheet, viewport, reading, slice, lod } = content;
  const names = argumentNames(reading.written);
  const { through } = viewport;
  const parts = [
    sheet && (sheet.of === 'levels' ? 'every mip level' : `slices along ${names[through ?? 0]}`),
    through !== null &&
      sheet?.of !== 'slices' &&
      `${names[through]} = ${shortText(coordinateAt(reading.written, through, slice))}`,
    names.includes('lod') && sheet?.of !== 'levels' && `lod = ${shortText(lod)}`,
  ];
  return parts.map((part) => (part ? `, ${part}` : '')).join('');
}

/** The fetches that get no steps: those of the textures beside the first, and kept probes. */
function otherFetches(
  probes: readonly Probe[],
  nameOf: (probe: Probe) => string,
  sampling: Sampling,
): Box[] {
  return probes.flatMap((probe, index) => {
    const { texture, source, spot } = probe;
    if (isBlocked(source)) return [];
    const own = equationOf(
      source.reading,
      nameOf(probe),
      sampling.work(texture, source.reading, spot),
    );
    const pins = pinEquations(probe, nameOf(probe), sampling);
    return [
      ...(index > 0 ? [equationBox(own, INNER_WIDTH)] : []),
      ...pins.map((pin, at) => equationBox(pin, INNER_WIDTH, `Probe ${at + 1}: `)),
    ];
  });
}

/** What the views show, with the probe's arithmetic, a legend and the settings. */
export async function textureFigure(scene: Scene, texelsOf: TexelsOf): Promise<Figure> {
  const sampling = await samplingOf(scene, texelsOf);
  const probes = placeProbes(scene, sampling.sourceOf, null);
  const names = identifiers(scene);
  const nameOf = ({ texture }: Probe): string => names.get(texture.id) as string;
  const area = { x: 0, y: 0, ...viewSize(scene, probes) };
  const tiles = figureTiles(scene, area, sampling);
  const view = viewBox(scene, area, tiles, probes, sampling);
  const [leader] = probes;
  const isAlone = probes.length === 1;
  const title = isAlone
    ? `${leader.texture.name}: ${storedText(leader.texture)}${subtitle(scene, tiles)}`
    : `${probes.length} textures side by side`;

  const pictures = probes.flatMap(({ texture }) => {
    const content = tiles.find(
      (tile) => tile.texture.id === texture.id && !isBlocked(tile.content),
    )?.content;
    return content && !isBlocked(content) ? [{ texture, ...content }] : [];
  });
  const legend = keyRow([
    ...pictures.map(({ texture, paint, reading }) =>
      colourKey(paint, reading.written.returns.channels, isAlone ? '' : `${texture.name}:`),
    ),
    view.hasNaN && nanKey(),
    ...(pictures.length > 0 ? [probeKey(), readKey()] : []),
  ]);

  const beside =
    area.width === SQUARE &&
    probePanel(leader, nameOf(leader), INNER_WIDTH - SQUARE - PANEL_GAP, sampling);
  const fitsBeside = beside && beside.height < SQUARE * 1.2;
  const [shown, below] = fitsBeside
    ? [flow([view, beside], Number.POSITIVE_INFINITY, { x: PANEL_GAP, y: 0 }), undefined]
    : [view, probePanel(leader, nameOf(leader), INNER_WIDTH, sampling)];
  return framed(scene, title, [
    heading(title),
    shown,
    legend,
    below,
    column(otherFetches(probes, nameOf, sampling), 2),
    ...probes.map(({ texture }) => captionOf(scene, texture, !isAlone)),
  ]);
}
