import { extremesOf } from '../../draw/display-range.ts';
import { kernelPaint } from '../../draw/kernel-paint.ts';
import { outputOverlay, outputViewport, pixelIn, pixelMark } from '../../draw/kernel-view.ts';
import { blockedShapes } from '../../draw/overlay.ts';
import { type Paint, paintSamples } from '../../draw/paint.ts';
import { type Blocked, isBlocked } from '../../draw/tiles.ts';
import { placeX, placeY, type Viewport } from '../../draw/viewport.ts';
import { formatName } from '../../sampler/formats.ts';
import { shortText } from '../../scene/number-text.ts';
import type { Scene } from '../../scene/scene.ts';
import { fetchedTextures, type KernelRun, pixelEquation, tracedEquations } from '../kernel-run.ts';
import {
  captionOf,
  card,
  type Figure,
  INNER_WIDTH,
  keyRow,
  PANEL_WIDTH,
  SQUARE,
  warningBox,
  withPanel,
} from './card.ts';
import { type Bitmap, type Box, box, column, paragraph, THEME } from './layout.ts';
import { colourKey, hasNaN, nanKey } from './legend.ts';
import { resultBox } from './probe-panel.ts';

const LISTED_FETCHES = 5;
const WHITE = 0xffffffff;

/** One pixel for each of the view's, however large the output is. */
function viewedPixels({ output }: KernelRun, paint: Paint, viewport: Viewport): Bitmap {
  const colours = new Uint32Array(paintSamples(output, paint).buffer);
  const { rect } = viewport;
  const viewed = new Uint32Array(rect.width * rect.height).map((_, at) => {
    const x = Math.floor(placeX(viewport, rect.x + (at % rect.width) + 0.5));
    const y = Math.floor(placeY(viewport, rect.y + Math.floor(at / rect.width) + 0.5));
    const isInside = x >= 0 && y >= 0 && x < output.width && y < output.height;
    return isInside ? colours[y * output.width + x] : WHITE;
  });
  return {
    rect,
    width: rect.width,
    height: rect.height,
    pixels: new Uint8ClampedArray(viewed.buffer),
  };
}

const rounded = (text: string): string =>
  text.replace(/\d+\.\d+(e[-+]\d+)?/g, (number) => shortText(Number(number)));

function pixelPanel(scene: Scene, run: KernelRun): Box {
  const { equations, more } = tracedEquations(scene, run, LISTED_FETCHES);
  const aside = (text: string): Box => paragraph(text, PANEL_WIDTH, { fill: THEME.muted });
  return column(
    [
      resultBox(pixelEquation(scene, run), PANEL_WIDTH),
      aside(equations.length > 0 ? 'Its fetches, to 4 digits:' : 'It makes no fetch.'),
      ...equations.map(({ call, result }) =>
        column([paragraph(rounded(call), PANEL_WIDTH), aside(`= ${rounded(result)}`)], 0),
      ),
      more > 0 && aside(`and ${more} more.`),
    ],
    8,
  );
}

/** A kernel's output, with the fetches of the probed pixel. */
export function kernelFigure(scene: Scene, run: KernelRun | Blocked): Figure {
  const { kernel } = scene;
  const captions = fetchedTextures(scene).map((texture) => captionOf(scene, texture, true));
  if (isBlocked(run)) {
    const rect = { x: 0, y: 0, width: INNER_WIDTH, height: 110 };
    return card(scene, 'Kernel', [
      box({ ...rect, shapes: blockedShapes(run, rect, THEME) }),
      ...captions,
    ]);
  }
  const { output } = run;
  const size = { width: SQUARE, height: SQUARE };
  const viewport = outputViewport(output, size, kernel.camera);
  const paint = kernelPaint({ ...output, extremes: extremesOf(output, output.type) }, kernel);
  const shapes = [...outputOverlay(viewport, size, THEME), ...pixelMark(viewport, pixelIn(kernel))];
  const sliders = kernel.sliders.map(({ name, value }) => `, ${name} = ${shortText(value)}`);
  const title = `Kernel output: ${output.width} × ${output.height} ${formatName(output)}${sliders.join('')}`;
  return card(scene, title, [
    withPanel(
      box({ ...size, shapes }, [viewedPixels(run, paint, viewport)]),
      pixelPanel(scene, run),
    ),
    keyRow([colourKey(paint, output.channels), hasNaN(output, paint) && nanKey()]),
    ...run.warnings.map(({ headline }) => warningBox(`Kernel: ${headline.replaceAll('`', '')}.`)),
    ...captions,
  ]);
}
