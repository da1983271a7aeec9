import Papa from 'papaparse';
import { InputError } from '../../sampler/input-error.ts';
import { parseNumber } from '../number.ts';
import { quoted } from '../wording.ts';

/** A space stands for any run of white space. */
export type Separator = ',' | ';' | '\t' | '|' | ' ';

/** The separator of a table, from some of its lines. */
export function findSeparator(lines: string[]): Separator {
  const starts = lines.map((line) => line.slice(0, 2000).replace(/"[^"]*"/g, '0'));
  const numeric = starts.filter((line) => /\d/.test(line) && !/[g-mo-z]{2}|:/i.test(line));
  const sample = (numeric.length ? numeric : starts).slice(-20).map((line) => line.trim());
  const has = (pattern: RegExp) => sample.some((line) => pattern.test(line));
  if (has(/;./)) return ';';
  if (has(/\|/)) return '|';
  if (has(/,\s|\s,|,$/)) return ',';
  // One space between digits may group thousands; after decimals it can only separate.
  if (has(/\t/)) return has(/\.\d+ +[-\d]|\d {2,}[-\d]/) ? ' ' : '\t';
  if (has(/,/)) return has(/\d +[-\d]/) && !has(/,[^ ]*,/) ? ' ' : ',';
  return has(/;/) && !has(/ /) ? ';' : ' ';
}

/** A line's cells, without the empty ones at its end. */
export function splitCells(line: string, separator: Separator): string[] {
  const text = separator === ' ' ? line.trim().replace(/;$/, '') : line;
  let cells: string[];
  if (separator === ' ') {
    cells = text.split(/\s+/);
    if (text.includes('"')) cells = cells.map((cell) => cell.replaceAll('"', ''));
  } else if (text.includes('"')) {
    const [row = []] = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' }).data;
    cells = row.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  } else {
    cells = text.split(separator);
  }
  while (cells.length && !cells[cells.length - 1].trim()) cells.pop();
  return cells;
}

const COMMA_GROUPS = /^[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const POINT_GROUPS = /^[-+−]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/;
const OTHER_GROUPS = /^[-+−]?[1-9]\d{0,2}([\u00a0\u202f'’]\d{3})+([.,]\d+)?$/;

/** Reads cells in any locale's spelling, and makes sure that one spelling explains them all. */
export class CellNumbers {
  /** The first cell of each kind. `1,234` is `unclear`: its comma may group thousands. */
  private readonly seen: { point?: string; comma?: string; unclear?: string } = {};

  read(cell: string): number | null {
    const value = parseNumber(cell);
    if (value === null) return this.readLocal(cell.trim());
    if (this.seen.point === undefined && cell.includes('.')) this.seen.point = cell.trim();
    return value;
  }

  private readLocal(cell: string): number | null {
    if (OTHER_GROUPS.test(cell)) return this.read(cell.replace(/[\u00a0\u202f'’]/g, ''));
    const value = parseNumber(cell.replace(',', '.'));
    if (value !== null) {
      this.seen[COMMA_GROUPS.test(cell) ? 'unclear' : 'comma'] ??= cell;
      return value;
    }
    if (COMMA_GROUPS.test(cell)) {
      this.seen.point ??= cell;
      return parseNumber(cell.replaceAll(',', ''));
    }
    if (!POINT_GROUPS.test(cell)) return null;
    this.seen.comma ??= cell;
    return parseNumber(cell.replaceAll('.', '').replace(',', '.'));
  }

  /** Semicolons between cells are the mark of a locale with decimal commas. */
  checkSpelling(separator: Separator): void {
    const { point, comma, unclear } = this.seen;
    const fix = 'Save the numbers without thousands separators, and with decimal points.';
    if (unclear && (point || (!comma && separator !== ';'))) {
      throw new InputError(
        `The comma in ${quoted(unclear)} may mark decimals or thousands. ${fix}`,
      );
    }
    if (point && comma) {
      throw new InputError(
        `Decimal points and commas are mixed: ${quoted(point)} and ${quoted(comma)}. ${fix}`,
      );
    }
  }
}
