import { paintOf } from '../../draw/display-range.ts';
import { footprint } from '../../draw/footprint.ts';
import type { Probe } from '../../draw/probes.ts';
import { isBlocked } from '../../draw/tiles.ts';
import {
  levelTitle,
  readsTexels,
  stepsTable,
  type Table,
  texelsTable,
} from '../../draw/walkthrough.ts';
import { shortText } from '../../scene/number-text.ts';
import type { Sampling } from '../sampling.ts';
import { type Equation, equationOf } from '../words.ts';
import { type Box, box, column, flow, paragraph, THEME, tableBox } from './layout.ts';

const GAP = { x: 16, y: 10 };
const FOOTPRINT_WIDTH = { flat: 152, twoSlices: 232 };

export function resultBox({ call, result }: Equation, width: number): Box {
  return column([paragraph(call, width), paragraph(`= ${result}`, width, { bold: true })], 0);
}

/** Values get fewer digits until the table fits. */
function fitted({ head, rows }: Table, width: number): Box | undefined {
  const rounded = (digits: number): string[][] =>
    rows.map(([name, ...cells]) => [name, ...cells.map((cell) => shortText(Number(cell), digits))]);
  return [rows, rounded(4), rounded(2)]
    .map((shown) => tableBox({ head, rows: shown }))
    .find((table) => table.width <= width);
}

/** The probe's fetch: its result, the steps to its texels, and their values and weights. */
export function probePanel(
  { texture, source, spot }: Probe,
  name: string,
  width: number,
  sampling: Sampling,
): Box | undefined {
  if (isBlocked(source)) return undefined;
  const { reading, ranges } = source;
  const worked = sampling.work(texture, reading, spot);
  const { explanation } = worked;
  const paint = paintOf(texture, reading, ranges);
  const levels = (readsTexels(reading, explanation) ? explanation.levels : []).map((level) => {
    const title = levelTitle(reading, explanation, level);
    const room = FOOTPRINT_WIDTH[level.texels.length > 4 ? 'twoSlices' : 'flat'];
    const steps = tableBox(stepsTable(reading, level));
    const values = texelsTable(reading, level);
    const parts = [
      steps,
      box(footprint(reading, level, paint, room, THEME)),
      fitted(values, width - steps.width - room - 2 * GAP.x) ?? fitted(values, width),
    ];
    const heading = title !== null && paragraph(title, width, { fill: THEME.muted });
    return column([heading, flow(parts, width, GAP)], 4);
  });
  const isEmpty = levels.length === 0;
  const none =
    isEmpty && paragraph("It reaches none of the texture's texels.", width, { fill: THEME.muted });
  const equation = resultBox(equationOf(reading, name, worked), width);
  return column([equation, none, ...levels], GAP.y);
}
