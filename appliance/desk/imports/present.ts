import { importLimits, type ContactImport, type ImportPreview } from '../../contract/imports.ts';
import type { Language } from '../../contract/tenants.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { unguarded } from '../../platform/sheets/write-csv.ts';
import { contactWithNumber } from '../contacts/queries.ts';
import { Fault } from './cells.ts';
import { readEntry } from './entries.ts';
import { isComplete, REJECTION_TITLES } from './headers.ts';
import type { OpenFile } from './imports.ts';
import { repeatsHeader } from './layout.ts';
import { reasonFor, shortened } from './reasons.ts';
import { rejectedRows, type ImportRow, type RejectedRow } from './tables.ts';

const ROWS_PER_READ = 500;

export const presentImport = (row: ImportRow): ContactImport => ({
  id: row.id,
  status: row.status,
  fileName: row.file_name,
  total: row.total,
  done: row.done,
  created: row.created,
  updated: row.updated,
  unchanged: row.done - row.created - row.updated - row.rejected,
  rejectedCount: row.rejected,
  rejected: [],
  failure: fromJson(row.failure),
});

const rejectedOf = (db: Reader, { id, tenant_id }: ImportRow) =>
  db.table(rejectedRows, tenant_id).where({ import_id: id }).orderBy('line');

export async function listRejected(db: Reader, row: ImportRow, limit: number, language: Language) {
  const rows = await rejectedOf(db, row).select('line', 'fault', 'value').limit(limit);
  return rows.map((each) => ({
    line: each.line,
    fault: each.fault,
    reason: reasonFor(each, language),
  }));
}

/** The rows as they were, after their line and reason, so that the file can be mended and imported. */
export async function* rejectedPages(
  db: Reader,
  row: ImportRow,
  language: Language,
): AsyncGenerator<string[][]> {
  yield [[...REJECTION_TITLES.map((titles) => titles[language]), ...fromJson(row.header)]];
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: RejectedRow[] = await rejectedOf(db, row)
      .where('line', '>', after)
      .limit(ROWS_PER_READ);
    yield rows.map((each) => [
      String(each.line),
      reasonFor(each, language),
      ...fromJson(each.cells).map(unguarded),
    ]);
    after = rows.at(-1)?.line;
  }
}

export async function previewOf(
  db: Reader,
  tenantId: number,
  { layout, directory }: OpenFile,
  language: Language,
): Promise<ImportPreview> {
  const { headers, targets } = layout;
  const sample = layout.sample.filter((row) => !repeatsHeader(layout, row));
  const rows: ImportPreview['rows'] = [];
  for (const row of isComplete(targets) ? sample.slice(0, importLimits.previewRows) : []) {
    const entry = readEntry(layout, directory, row);
    const asWritten = (target: 'name' | 'number') =>
      shortened(row.cells[targets.indexOf(target)] ?? '');
    rows.push(
      entry instanceof Fault
        ? {
            line: row.line,
            name: asWritten('name'),
            number: asWritten('number'),
            isKnown: false,
            reason: reasonFor(entry, language),
          }
        : {
            line: row.line,
            name: entry.columns.name,
            number: entry.number ?? '',
            isKnown: !entry.number || Boolean(await contactWithNumber(db, tenantId, entry.number)),
            reason: null,
          },
    );
  }
  return {
    columns: headers.map((header, at) => ({
      header: shortened(header),
      example: shortened(sample.map(({ cells }) => cells[at]?.trim()).find(Boolean) ?? ''),
      target: targets[at] ?? 'skip',
    })),
    isComplete: isComplete(targets),
    rows,
  };
}
