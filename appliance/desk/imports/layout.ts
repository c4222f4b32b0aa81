import { Refusal } from '../../contract/errors.ts';
import { importLimits, type ImportTarget } from '../../contract/imports.ts';
import type { Sheet, SheetRow } from '../../platform/sheets/sheet.ts';
import { extraNamesOf, isComplete, isKnownHeader, targetsOf, tidyHeader } from './headers.ts';

/** How far down the header may be. */
const SAMPLE_ROWS = 40;

/** Where a file's table is, and what its columns seem to be. */
export interface Layout {
  sheet: Sheet;
  /** The header's line, or 0 if there is none. */
  after: number;
  /** One for each column; empty where it has no name. */
  headers: string[];
  /** What each would be called as an extra field. */
  extraNames: string[];
  targets: ImportTarget[];
  /** The first rows under the header. */
  sample: SheetRow[];
}

async function sampleOf(sheet: Sheet): Promise<{ rows: SheetRow[]; refusal?: Refusal }> {
  const rows: SheetRow[] = [];
  try {
    for await (const row of sheet.rows()) if (rows.push(row) === SAMPLE_ROWS) break;
    return { rows };
  } catch (error) {
    // Under the wrong separator, a sound file can seem broken.
    if (error instanceof Refusal) return { rows, refusal: error };
    throw error;
  }
}

const filled = ({ cells }: SheetRow) => cells.filter((cell) => cell.trim());
const looksLikePhone = (cell: string) => /^[\s'+(]*(\d[\s().-]*){10,15}$/.test(cell);
const bestOf = <T>(items: T[], score: (item: T) => number) =>
  items.reduce<T | undefined>(
    (best, item) => (best && score(best) >= score(item) ? best : item),
    undefined,
  );

/** A title such as "Cliente: Fibra Aurora" names one column at most, and a header names several. */
function headerScore(row: SheetRow): number {
  const cells = filled(row);
  if (cells.length < 2 || cells.some(looksLikePhone)) return 0;
  return cells.filter(isKnownHeader).length + (isComplete(targetsOf(cells)) ? 1000 : 0);
}

function headerAmong(rows: SheetRow[]): SheetRow | undefined {
  const named = bestOf(rows, headerScore);
  if (named && headerScore(named) > 1) return named;
  // Names that we do not know: the row above the first contact, if it is as wide as a table.
  const first = rows.findIndex((row) => row.cells.some(looksLikePhone) && filled(row).length > 1);
  const above = first < 0 ? rows.find((row) => filled(row).length > 1) : rows[first - 1];
  return above && filled(above).length > 1 ? above : undefined;
}

export async function findLayout(sheets: Sheet[]): Promise<Layout> {
  const readings = [];
  for (const sheet of sheets) {
    const { rows, refusal } = await sampleOf(sheet);
    const header = headerAmong(rows);
    const contacts = rows.filter((row) => filled(row).length > 1 && row.cells.some(looksLikePhone));
    const named = header ? headerScore(header) : 0;
    // Among a workbook's sheets, the first that has both columns wins.
    const score =
      named >= 1000 && !sheet.separator
        ? Infinity
        : named * 100 + contacts.length * 2 + Math.min(rows.length, 1);
    readings.push({ sheet, rows, refusal, header, score });
  }
  const best = bestOf(readings, ({ score }) => score);
  if (best?.refusal) throw best.refusal;
  if (!best || best.rows.length === 0) throw new Refusal('ERR_IMPORT_EMPTY');

  const { sheet, rows, header } = best;
  const after = header?.line ?? 0;
  const sample = rows.filter(({ line }) => line > after);
  const width = Math.max(
    ...(header ? [header] : rows).map(
      ({ cells }) => cells.findLastIndex((cell) => cell.trim()) + 1,
    ),
    // In a workbook nothing can slip into the next column, so one without a name is still a column.
    ...(sheet.separator ? [] : sample.map(({ cells }) => cells.length)),
  );
  if (width > importLimits.columns) throw new Refusal('ERR_IMPORT_TOO_LARGE');
  const headers = Array.from({ length: width }, (_, at) => tidyHeader(header?.cells[at] ?? ''));
  const holdsPhones = (at: number) =>
    sample.some(({ cells }) => /^\D*(\d\D*){8,}$/.test(cells[at]?.slice(0, 40) ?? ''));
  const targets = targetsOf(headers, holdsPhones).map((target, at) =>
    headers[at] ? target : 'skip',
  );
  return { sheet, after, headers, extraNames: extraNamesOf(headers), targets, sample };
}

/** With the caller's own mapping, in which a column that is left out is skipped. */
export const mapped = (layout: Layout, columns: ImportTarget[] | undefined): Layout =>
  columns ? { ...layout, targets: layout.headers.map((_, at) => columns[at] ?? 'skip') } : layout;

/** Joined files and printed reports have the header more than once. */
export const repeatsHeader = ({ headers, after }: Layout, { cells }: SheetRow) =>
  after > 0 && headers.every((header, at) => header === tidyHeader(cells[at] ?? ''));

export async function* dataRows(layout: Layout): AsyncGenerator<SheetRow> {
  for await (const row of layout.sheet.rows())
    if (row.line > layout.after && !repeatsHeader(layout, row)) yield row;
}
