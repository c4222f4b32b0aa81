import { audit, type Author } from '../../accounts/audit/audit.ts';
import { settingsOf } from '../../accounts/settings/settings.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import type { ImportOptions } from '../../contract/imports.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { openSheets } from '../../platform/sheets/open.ts';
import { announceContacts } from '../contacts/events.ts';
import { ownBoard } from '../crm/boards.ts';
import type { Desk } from '../desk.ts';
import { tagAll } from '../tags/actions.ts';
import { directoryOf, type Directory } from './entries.ts';
import { isComplete } from './headers.ts';
import { findLayout, mapped, type Layout } from './layout.ts';
import { contactImports, type ImportRow } from './tables.ts';

export const runImport = defineJob<{ tenantId: number; id: number }>('contacts.import', {
  attempts: 5,
  concurrency: 2,
});

type Upload = Pick<ImportRow, 'tenant_id' | 'user_id' | 'file_key'>;

export interface OpenFile {
  layout: Layout;
  directory: Directory;
}

/** The same file always reads the same, so nothing of this is stored. Only `read` can go through its rows. */
export async function withFile<T>(
  { db, files }: Desk,
  { tenant_id, user_id, file_key }: Upload,
  columns: ImportOptions['columns'],
  read: (file: OpenFile) => T | Promise<T>,
): Promise<T> {
  const tenant = await tenantOf(db, tenant_id);
  const board = ownBoard({ userId: user_id, settings: await settingsOf(db, tenant_id) });
  const file = await openSheets(files.store, file_key ?? '', tenant.language === 'en' ? '.' : ',');
  try {
    return await read({
      layout: mapped(await findLayout(file.sheets), columns),
      directory: await directoryOf(db, tenant, board),
    });
  } finally {
    await file.close?.();
  }
}

/** For what needs only the header and the first rows. */
export const sampleFile = (desk: Desk, upload: Upload, columns: ImportOptions['columns']) =>
  withFile(desk, upload, columns, (file) => file);

export function requireComplete({ targets, headers }: Layout): void {
  if (isComplete(targets)) return;
  const found = headers.filter(Boolean).join(', ').slice(0, 200);
  throw new Refusal(
    'ERR_IMPORT_COLUMNS',
    undefined,
    found ? `it has ${found}` : 'it has no header',
  );
}

/** Refuses a tag that cannot be given. */
export async function requireTags(tx: Tx, tenantId: number, { tagIds }: ImportOptions) {
  for (const tagId of tagIds) await tagAll(tx, tenantId, [], tagId);
}

/** For a locked draft. */
export async function start(
  tx: Tx,
  author: Author,
  draft: ImportRow,
  options: ImportOptions,
): Promise<ImportRow> {
  if (draft.status !== 'draft') throw new Refusal('ERR_IMPORT_STARTED');
  tx.enqueue(runImport, { tenantId: draft.tenant_id, id: draft.id });
  await audit(tx, author, 'contacts.imported', draft.id);
  return tx.update(contactImports, draft, {
    status: 'running',
    options: toJson(options),
    touched_at: tx.now,
  });
}

/** For a locked import. */
export async function finish(tx: Tx, running: ImportRow, failure?: Refusal): Promise<void> {
  discardAfterCommit(tx, [running.file_key]);
  announceContacts(tx, running.tenant_id);
  await tx.update(contactImports, running, {
    status: failure ? 'failed' : 'done',
    failure: failure && toJson(failure.toJSON()),
    file_key: null,
    finished_at: tx.now,
  });
}

/** For a locked import. */
export async function forget(
  tx: Tx,
  { id, tenant_id, file_key, status }: ImportRow,
): Promise<void> {
  discardAfterCommit(tx, [file_key]);
  if (status === 'running') announceContacts(tx, tenant_id);
  await tx.table(contactImports, tenant_id).where({ id }).delete();
}
