import { Refusal } from '../../contract/errors.ts';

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

/** The ways to read one file. They work until it is closed. */
export interface Sheets {
  sheets: Sheet[];
  close?(): Promise<unknown>;
}

/** Rows are held some hundreds at a time, so each has a limit, well beyond what an import can use. */
export const ROW_LIMITS = { cells: 1000, length: 100_000 };

export const unreadable = () => new Refusal('ERR_IMPORT_FORMAT');

export const tooLarge = (line?: number) =>
  line === undefined
    ? new Refusal('ERR_IMPORT_TOO_LARGE')
    : new Refusal('ERR_IMPORT_TOO_LARGE', { line }, `line ${line}`);
