import { isInitializer, readInitializer } from './initializer.ts';
import type { Floats, NumberGrid, NumberList } from './number-list.ts';
import { TableReader } from './table.ts';

/** This much of the text tells a table from an initializer. */
const START_LENGTH = 2 ** 16;

/** Reads CSV, TSV, spaced columns or a C initializer in pieces. Only an initializer is held whole. */
export class GridReader<Values extends Floats> {
  private unread = '';
  private table: TableReader<Values> | null | undefined;

  constructor(private readonly Typed: new (length: number) => Values) {}

  add(piece: string): void {
    this.unread += piece;
    if (this.unread.length >= START_LENGTH && /[\r\n]/.test(piece))
      this.readLines(/\r\n|\r(?!$)|\n/);
  }

  finish(): NumberGrid<NumberList<Values>> {
    this.readLines(/\r\n|\r|\n/);
    if (!this.table) return readInitializer(this.unread, this.Typed);
    this.table.addLine(this.unread);
    return this.table.finish();
  }

  private readLines(lineEnd: RegExp): void {
    if (this.table === undefined) {
      this.table = isInitializer(this.unread.slice(0, START_LENGTH))
        ? null
        : new TableReader(this.Typed);
    }
    if (!this.table) return;
    const lines = this.unread.split(lineEnd);
    this.unread = lines.pop() as string;
    for (const line of lines) this.table.addLine(line);
  }
}
