import type { Picture } from '../../draw/picture.ts';
import { type Probe, placeProbes } from '../../draw/probes.ts';
import type { Rect } from '../../draw/shapes.ts';
import { labelledWindow } from '../../draw/texel-marks.ts';
import { isBlocked, sheetKind, type Tile } from '../../draw/tiles.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { shortText } from '../../scene/number-text.ts';
import { argumentNames, coordinateAt } from '../../scene/positions.ts';
import type { Scene } from '../../scene/scene.ts';
import { type Sampling, samplingOf } from '../sampling.ts';
import type { TexelsOf } from '../texels-of.ts';
import { type Equation, equationOf, pinEquations, storedText } from '../words.ts';
import {
  captionOf,
  card,
  type Figure,
  INNER_WIDTH,
  keyRow,
  PANEL_WIDTH,
  SQUARE,
  withPanel,
} from './card.ts';
import { type Box, column, paragraph } from './layout.ts';
import { colourKey, nanKey, probeKey, readKey, texelKey } from './legend.ts';
import { probePanel } from './probe-panel.ts';
import { figureTiles, viewBox } from './view.ts';

const wide = (height: number): Rect => ({ x: 0, y: 0, width: INNER_WIDTH, height });

/** Null for one plain image, which can have the probe beside it. */
function wideArea({ view }: Scene, [{ source }, ...others]: readonly Probe[]): Rect | null {
  if (view.mode === 'allModes') return wide(360);
  if (others.length > 0) return wide(others.length > 1 ? 520 : 340);
  if (isBlocked(source)) return wide(110);
  const { written } = source.reading;
  if (written.extent.length === 1) return wide(260);
  return sheetKind(view.mode, written) ? wide(SQUARE) : null;
}

function legendOf(tiles: readonly Tile[], isAlone: boolean, hasNaN: boolean): Box {
  const pictures = [
    ...new Map(
      tiles.flatMap(({ texture, content }) =>
        isBlocked(content) ? [] : [[texture, content] as const],
      ),
    ),
  ];
  const isPlot = ({ viewport, sheet }: Picture): boolean => viewport.down === null && !sheet;
  return keyRow([
    ...pictures.map(([{ name }, { paint, reading }]) =>
      colourKey(paint, reading.written.returns.channels, isAlone ? '' : `${name}:`),
    ),
    hasNaN && nanKey(),
    pictures.length > 0 && probeKey(),
    pictures.some(([, picture]) => !isPlot(picture)) && readKey(),
    pictures.some(([texture, picture]) => isPlot(picture) && labelledWindow(picture, texture)) &&
      texelKey(),
  ]);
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

const line = ({ call, result }: Equation, prefix = ''): Box =>
  paragraph(`${prefix}${call} = ${result}`, INNER_WIDTH);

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
      ...(index > 0 ? [line(own)] : []),
      ...pins.map((pin, at) => line(pin, `Probe ${at + 1}: `)),
    ];
  });
}

/** What the views show, with the probe's arithmetic, a legend and the settings. */
export async function textureFigure(scene: Scene, texelsOf: TexelsOf): Promise<Figure> {
  const sampling = await samplingOf(scene, texelsOf);
  const probes = placeProbes(scene, sampling.sourceOf, null);
  const names = identifiers(scene);
  const nameOf = ({ texture }: Probe): string => names.get(texture.id) as string;
  const [leader] = probes;
  const panel = (width: number): Box | undefined =>
    probePanel(leader, nameOf(leader), width, sampling);
  const given = wideArea(scene, probes);
  const narrow = given ? undefined : panel(PANEL_WIDTH);
  const beside = narrow && narrow.height < 1.2 * SQUARE ? narrow : undefined;
  const area = given ?? { ...wide(SQUARE), width: beside ? SQUARE : INNER_WIDTH };
  const tiles = figureTiles(scene, area, sampling);
  const view = viewBox(scene, area, tiles, probes, sampling);
  const isAlone = probes.length === 1;
  const title = isAlone
    ? `${leader.texture.name}: ${storedText(leader.texture)}${subtitle(scene, tiles)}`
    : `${probes.length} textures side by side`;
  return card(scene, title, [
    beside ? withPanel(view, beside) : view,
    legendOf(tiles, isAlone, view.hasNaN),
    !beside && panel(INNER_WIDTH),
    column(otherFetches(probes, nameOf, sampling), 2),
    ...probes.map(({ texture }) => captionOf(scene, texture, !isAlone)),
  ]);
}
