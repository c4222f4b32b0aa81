import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { exportContacts, exportContactsFile } from '../../contract/contact-work.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/imports.ts';
import type { Language } from '../../contract/tenants.ts';
import type { Actor } from '../../platform/actor.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { route, type Context } from '../../platform/http/route.ts';
import { sendCsv } from '../../platform/sheets/write-csv.ts';
import type { Desk } from '../desk.ts';
import { exportPages } from './export.ts';
import { forget, requireComplete, requireTags, sampleFile, start } from './imports.ts';
import { listRejected, presentImport, previewOf, rejectedPages } from './present.ts';
import { contactImports, type ImportRow } from './tables.ts';

const IMPORTS_LISTED = 5;

function found(row: ImportRow | undefined): ImportRow {
  if (!row) throw new Refusal('ERR_NO_IMPORT_FOUND');
  return row;
}

const findImport = async (db: Reader, actor: Actor, id: number) =>
  found(await db.table(contactImports, actor.tenantId).where({ id }).first());

const lockImport = async (tx: Tx, actor: Actor, id: number) =>
  found(await tx.lock(contactImports, sql`tenant_id = ${actor.tenantId} and id = ${id}`));

export function sheetRoutes(desk: Desk) {
  const { db } = desk;

  const languageFor = async (actor: Actor, asked: Language | undefined) =>
    asked ?? (await tenantOf(db, actor.tenantId)).language;

  async function openDraft(actor: Actor, id: number, columns: api.ImportOptions['columns']) {
    const draft = await findImport(db, actor, id);
    if (draft.status !== 'draft') throw new Refusal('ERR_IMPORT_STARTED');
    return sampleFile(desk, draft, columns);
  }

  async function sendExport(
    call: Context<typeof exportContacts | typeof exportContactsFile, undefined>,
  ) {
    await db.write((tx) =>
      audit(tx, authorOf(call), 'contacts.exported', null, { filter: Object.keys(call.query) }),
    );
    return sendCsv(call.h, 'contatos.csv', exportPages(db, call.actor, call.query));
  }

  return [
    route(exportContacts, sendExport),
    route(exportContactsFile, sendExport, { acceptsCookie: true }),

    route(api.importContacts, async (call) => {
      const {
        actor,
        body: { draft: isDraft, ...options },
        files: [file],
      } = call;
      await db.write((tx) => requireTags(tx, actor.tenantId, options));
      if (!file)
        throw new Refusal(
          'ERR_INVALID_INPUT',
          { field: 'file' },
          'send the spreadsheet as a multipart file',
        );
      const upload = { tenant_id: actor.tenantId, user_id: actor.userId, file_key: file.key };
      const { layout } = await sampleFile(desk, upload, options.columns);
      if (!isDraft) requireComplete(layout);
      return db.write(async (tx) => {
        const draft = await tx.insert(contactImports, {
          ...upload,
          status: 'draft',
          file_name: file.name,
          options: toJson(options),
          header: toJson(layout.headers),
          touched_at: tx.now,
        });
        return presentImport(isDraft ? draft : await start(tx, authorOf(call), draft, options));
      });
    }),

    route(api.previewImport, async ({ actor, params, body }) =>
      previewOf(
        db,
        actor.tenantId,
        await openDraft(actor, params.id, body.columns),
        await languageFor(actor, body.language),
      ),
    ),

    route(api.startImport, async (call) => {
      const { actor, params, body } = call;
      requireComplete((await openDraft(actor, params.id, body.columns)).layout);
      return db.write(async (tx) => {
        await requireTags(tx, actor.tenantId, body);
        return presentImport(
          await start(tx, authorOf(call), await lockImport(tx, actor, params.id), body),
        );
      });
    }),

    route(api.listImports, async ({ actor }) => {
      const latest = await db
        .table(contactImports, actor.tenantId)
        .whereNot({ status: 'draft' })
        .orderBy('id', 'desc')
        .limit(IMPORTS_LISTED);
      return { imports: latest.map(presentImport) };
    }),

    route(api.getImport, async ({ actor, params, query }) => {
      const row = await findImport(db, actor, params.id);
      const limit = Math.min(query.limit, row.rejected);
      return {
        ...presentImport(row),
        rejected: await listRejected(db, row, limit, await languageFor(actor, query.language)),
      };
    }),

    route(api.deleteImport, async (call) => {
      await db.write(async (tx) => {
        const row = await lockImport(tx, call.actor, call.params.id);
        await forget(tx, row);
        if (row.status !== 'draft') await audit(tx, authorOf(call), 'import.deleted', row.id);
      });
      return done;
    }),

    route(
      api.getRejectedRows,
      async (call) => {
        const { actor, params, query, h } = call;
        const row = await findImport(db, actor, params.id);
        await db.write((tx) => audit(tx, authorOf(call), 'import.exported', row.id));
        return sendCsv(
          h,
          'recusadas.csv',
          rejectedPages(db, row, await languageFor(actor, query.language)),
        );
      },
      { acceptsCookie: true },
    ),
  ];
}
