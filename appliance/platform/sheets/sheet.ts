export interface SheetRow {
  /** Where it starts, from 1, as an editor or a spreadsheet numbers it. */
  line: number;
  cells: string[];
}

/** One way to read a file as a table: a workbook's sheet, or text under one separator. */
export interface Sheet {
  /** Of text, where a stray quotation mark can make one cell of several rows. */
  separator?: string;
  /** The rows that hold anything. Each call reads from the start, and keeps little in memory. */
  rows(): AsyncGenerator<SheetRow>;
}

/** Each call gives the file's bytes from the start. */
export type Source = () => AsyncIterable<Buffer>;
