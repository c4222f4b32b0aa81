import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/help.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';

export const helpEntries = defineTable<api.HelpEntry>('help_entries', {
  tenant: null,
  retention: 'forever',
});

async function lockEntry(tx: Tx, id: number): Promise<api.HelpEntry> {
  const entry = await tx.lock(helpEntries, sql`id = ${id}`);
  if (!entry) throw new Refusal('ERR_NO_HELP_FOUND');
  return entry;
}

export const helpRoutes = ({ db }: Platform) => [
  route(api.listHelp, async () => ({ entries: await db.acrossTenants(helpEntries).orderBy('id') })),

  route(api.createHelp, (call) =>
    db.write(async (tx) => {
      const entry = await tx.insert(helpEntries, call.body);
      await audit(tx, authorOf(call), 'help.created', entry.id, { name: entry.title });
      return entry;
    }),
  ),

  route(api.updateHelp, (call) =>
    db.write(async (tx) => {
      const entry = await tx.update(helpEntries, await lockEntry(tx, call.params.id), call.body);
      await audit(tx, authorOf(call), 'help.changed', entry.id, { name: entry.title });
      return entry;
    }),
  ),

  route(api.deleteHelp, (call) =>
    db.write(async (tx) => {
      const { id, title } = await lockEntry(tx, call.params.id);
      await tx.acrossTenants(helpEntries).where({ id }).delete();
      await audit(tx, authorOf(call), 'help.deleted', id, { name: title });
      return done;
    }),
  ),
];
