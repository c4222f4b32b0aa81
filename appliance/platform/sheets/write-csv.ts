import { Readable } from 'node:stream';
import type { ResponseToolkit } from '@hapi/hapi';
import { sendDownload } from '../http/send-file.ts';

/** A spreadsheet would run it. Apostrophes before it count too, so that `unguarded` is exact. */
const FORMULA = /^'*[\s]*[=+\-@\t\r]/;

/** Undoes the apostrophe with which a formula was made inert. */
export const unguarded = (cell: string) =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

function encode(cell: string): string {
  const inert = FORMULA.test(cell) ? `'${cell}` : cell;
  // A comma is quoted too, for a spreadsheet that is set to split by it.
  return /[";,\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Semicolons and a byte-order mark are what Excel needs in Brazil to split the columns and show the accents. */
export function sendCsv(h: ResponseToolkit, name: string, pages: AsyncIterable<string[][]>) {
  async function* text() {
    yield '\ufeff';
    for await (const rows of pages)
      yield rows.map((cells) => `${cells.map(encode).join(';')}\r\n`).join('');
  }
  return sendDownload(
    h,
    name,
    'text/csv; charset=utf-8',
    Readable.from(text(), { objectMode: false }),
  );
}
