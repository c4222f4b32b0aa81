import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { Refusal } from '../../contract/errors.ts';
import { MB } from '../../contract/limits.ts';
import { openText } from './decoding.ts';
import {
  ROW_LIMITS,
  tooLarge,
  unreadable,
  type Sheet,
  type SheetRow,
  type Source,
} from './sheet.ts';

const SEPARATORS = [';', ',', '\t', '|', ':', '~', '^'];
const LONGEST_ROW = MB;

async function* rowsOf(text: AsyncIterable<string>, separator: string): AsyncGenerator<SheetRow> {
  let line = 1;
  const parser = parse({
    delimiter: separator,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: separator !== '\t',
    max_record_size: LONGEST_ROW,
    ignore_last_delimiters: ROW_LIMITS.cells + 1,
    // As an error it would take with it the rows before it that have yet to be read.
    skip_records_with_error: true,
    on_skip: (error) => void parser.push(error),
  });
  const records: AsyncIterable<string[] | CsvError> = pipeline(
    Readable.from(text),
    parser,
    () => {},
  );
  for await (const cells of records) {
    if (cells instanceof CsvError) throw new Refusal('ERR_IMPORT_QUOTE', { line }, `line ${line}`);
    // A spreadsheet may write a separator for each of its thousands of empty columns.
    const [beyond = ''] = cells.splice(ROW_LIMITS.cells);
    const joined = cells.join('');
    if (joined.length > ROW_LIMITS.length || /[^\s"]/.test(beyond.replaceAll(separator, '')))
      throw tooLarge(line);
    // Excel's own hint is no row.
    if (joined.trim() && !(line === 1 && /^sep=.?$/i.test(joined))) yield { line, cells };
    line += joined.split('\n').length;
  }
}

/** The file under each separator that it may have. */
export async function csvSheets(source: Source, head: Buffer): Promise<Sheet[]> {
  const text = await openText(source, head);
  let start = '';
  for await (const piece of text()) if ((start += piece).length > 20_000) break;
  if (/^\s*(<(!doctype|html|table|\?xml)|%PDF|\{\\rtf)/i.test(start)) throw unreadable();
  const declared = /^"?sep=(.)/i.exec(start)?.[1];
  const present = declared
    ? [declared]
    : SEPARATORS.filter((separator) => start.includes(separator));
  return (present.length > 0 ? present : [';']).map((separator) => ({
    separator,
    rows: () => rowsOf(text(), separator),
  }));
}
