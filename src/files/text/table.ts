import { counted } from '../../sampler/count-text.ts';
import { InputError } from '../../sampler/input-error.ts';
import { quoted } from '../wording.ts';
import { CellNumbers, findSeparator, type Separator, splitCells } from './cells.ts';
import { type Floats, type NumberGrid, NumberList } from './number-list.ts';

/** Comments, code fences and Markdown rules. `#DIV/0!` and `#N/A` are cells. */
const NOT_DATA = /^\s*(#(?![A-Z/0]+[!?]|N\/A)|\/\/|%|```|\|[-:| ]+$)/;
const MISSING_VALUE = /^(n\/?a|null|none|-+|\?|#.*)$/i;

/** The layout is settled from this many lines that hold a digit. */
const HEAD_LINES = 50;
const MAX_TITLE_LINES = 10_000;

interface Line {
  text: string;
  number: number;
}

interface Row {
  cells: string[];
  number: number;
}

const isBlank = (cell: string): boolean => !cell.trim();
const isNumber = (cell: string): boolean => new CellNumbers().read(cell) !== null;
/** `12px` and `(5)` are numbers gone wrong, which must not pass for labels. */
const isWord = (cell: string): boolean =>
  !isBlank(cell) &&
  !isNumber(cell) &&
  !MISSING_VALUE.test(cell.trim()) &&
  !/^[-+(.$]*\d\S*$/.test(cell.trim());

/** Reads rows of separated numbers a line at a time. */
export class TableReader<Values extends Floats> {
  private readonly values: NumberList<Values>;
  private readonly numbers = new CellNumbers();
  private readonly notes: string[] = [];
  private head: Line[] | null = [];
  private headDigitLines = 0;
  private lineCount = 0;
  private comment = '';
  private separator: Separator = ',';
  private header: string[] | null = null;
  /** Columns on the left that hold labels, or nothing. */
  private margin = 0;
  private hasLabels = false;
  private width = 0;
  private height = 0;

  constructor(Typed: new (length: number) => Values) {
    this.values = new NumberList(Typed);
  }

  addLine(text: string): void {
    const number = ++this.lineCount;
    if (NOT_DATA.test(text)) {
      if (this.head?.length === 0 && text.startsWith('#')) this.comment = text.slice(1);
    } else if (!this.head) {
      this.addRow({ cells: splitCells(text, this.separator), number });
    } else if (/[^\s,;"]/.test(text)) {
      this.head.push({ text, number });
      if (/\d/.test(text)) this.headDigitLines++;
      if (this.headDigitLines === HEAD_LINES || this.head.length > MAX_TITLE_LINES) {
        this.settleLayout(this.head);
      }
    }
  }

  finish(): NumberGrid<NumberList<Values>> {
    if (this.head) this.settleLayout(this.head);
    this.numbers.checkSpelling(this.separator);
    const { header, notes, width, height } = this;
    return { size: [width, height], channels: 1, values: this.values, header, notes };
  }

  private settleLayout(head: Line[]): void {
    this.head = null;
    this.separator = findSeparator(head.map((line) => line.text));
    const all = head.map(({ text, number }) => ({
      cells: splitCells(text, this.separator),
      number,
    }));
    const length = commonest(
      all.filter((row) => row.cells.some(isNumber)).map((r) => r.cells.length),
    );
    let start = all.findIndex(({ cells }) => !isTitle(cells, length));
    if (start < 0) throw new InputError('The text holds no rows of numbers.');
    if (isIndexHeader(all.slice(start))) start++;
    const rows = all.slice(start);
    const names = start ? all[start - 1].cells : splitCells(this.comment, this.separator);
    const hasHeader = names.length === length;

    while (rows.every(({ cells }) => cells.length > this.margin && isBlank(cells[this.margin]))) {
      this.margin++;
    }
    const firsts = rows.map(({ cells }) => cells[this.margin] ?? '');
    this.hasLabels =
      length > this.margin + 1 &&
      ((hasHeader && isBlank(names[this.margin])) || (rows.length > 1 && firsts.every(isWord)));
    if (this.hasLabels) {
      this.margin++;
      this.notes.push('The column of row labels was left out.');
    }
    if (start) this.notes.push(`${counted(start, 'line')} above the numbers left out.`);
    if (!start && length > 2 && countsUp(rows[0].cells) && rows[1]?.cells.join().includes('.')) {
      this.notes.push('The first row (0, 1, 2…) was read as values. If it is a header, remove it.');
    }
    if (hasHeader) this.header = names.slice(this.margin).map((name) => name.trim());
    this.width = length - this.margin;
    for (const row of rows) this.addRow(row);
  }

  private addRow({ cells, number }: Row): void {
    if (cells.length === 0) return;
    const row = ++this.height;
    const place = `row ${row}${row === number ? '' : ` (line ${number})`}`;
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column];
      if (column < this.margin) {
        if (isBlank(cell) || (this.hasLabels && column === this.margin - 1)) continue;
        throw new InputError(`Rows differ in length: ${place} starts left of the others.`);
      }
      const value = this.numbers.read(cell);
      if (value === null) {
        const what = isBlank(cell) ? 'is empty' : `is ${quoted(cell.trim())}, not a number`;
        throw new InputError(`The value in ${place}, column ${column + 1} ${what}.`);
      }
      this.values.push(value);
    }
    const count = Math.max(cells.length - this.margin, 0);
    if (count !== this.width) {
      throw new InputError(
        `Rows differ in length: ${place} has ${counted(count, 'value')}, the others ${this.width}.`,
      );
    }
  }
}

/** A row as long as the data that holds a number is data, so that a damaged row is never skipped. */
function isTitle(cells: string[], length: number): boolean {
  const words = cells.filter(isWord).length;
  const numbers = cells.filter(isNumber).length;
  return words > 0 && (numbers === 0 || (cells.length !== length && words >= numbers));
}

const countsUp = (labels: string[]): boolean => labels.every((label, i) => label === String(i));

/** A data frame's default: an empty corner, then 0, 1, 2… across and down. */
function isIndexHeader([{ cells }, ...rows]: Row[]): boolean {
  return (
    rows.length > 0 &&
    cells[0] === '' &&
    countsUp(cells.slice(1)) &&
    countsUp(rows.map((row) => row.cells[0]))
  );
}

/** The earliest wins a tie. */
function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
