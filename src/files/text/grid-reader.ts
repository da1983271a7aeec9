import { InitializerReader, isInitializer } from './initializer.ts';
import type { Floats, NumberGrid, NumberList } from './number-list.ts';
import { TableReader } from './table.ts';

/** This much of the text tells a table from an initializer. */
const START_LENGTH = 2 ** 16;

/** Reads CSV, TSV, spaced columns or a C initializer in pieces. */
export class GridReader<Values extends Floats> {
  private unread = '';
  private reader?: TableReader<Values> | InitializerReader<Values>;

  constructor(private readonly Typed: new (length: number) => Values) {}

  add(piece: string): void {
    this.unread += piece;
    if (this.unread.length < START_LENGTH) return;
    const reader = this.chooseReader();
    if (reader instanceof InitializerReader) {
      const end = piece.search(/[,\r\n][^,\r\n]*$/) + 1;
      if (!end) return;
      reader.add(this.unread.slice(0, this.unread.length - piece.length + end));
      this.unread = piece.slice(end);
    } else if (/[\r\n]/.test(piece)) this.readLines(reader, /\r\n|\r(?!$)|\n/);
  }

  finish(): NumberGrid<NumberList<Values>> {
    const reader = this.chooseReader();
    if (reader instanceof InitializerReader) reader.add(this.unread);
    else {
      this.readLines(reader, /\r\n|\r|\n/);
      reader.addLine(this.unread);
    }
    return reader.finish();
  }

  private chooseReader(): TableReader<Values> | InitializerReader<Values> {
    this.reader ??= isInitializer(this.unread.slice(0, START_LENGTH))
      ? new InitializerReader(this.Typed)
      : new TableReader(this.Typed);
    return this.reader;
  }

  private readLines(table: TableReader<Values>, lineEnd: RegExp): void {
    const lines = this.unread.split(lineEnd);
    this.unread = lines.pop() as string;
    for (const line of lines) table.addLine(line);
  }
}
