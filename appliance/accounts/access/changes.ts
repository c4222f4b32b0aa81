import { sql, type Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineEvent, presenter } from '../../platform/events/feed.ts';

const accessChanged = defineEvent<null>('access.changed', { changesAccess: true });

/**
 * Call first in any action that changes who may see what, or a name that tickets show. Cached
 * actors go stale and browsers fetch afresh. It also locks the company's row, so such actions take
 * turns, which is what keeps counts such as the plan's limits true.
 */
export async function changeAccess(tx: Tx, tenantId: number): Promise<void> {
  await tx.run(sql`update tenants set access_version = access_version + 1 where id = ${tenantId}`);
  tx.record(accessChanged, tenantId, null);
}

/** The same for several companies, always in one order so that two such changes cannot deadlock. */
export async function changeAccessWhere(tx: Tx, condition: Sql): Promise<void> {
  const found = await tx.all<{ id: number }>(
    sql`select id from tenants where status <> 'deleting' and ${condition} order by id`,
  );
  for (const { id } of found) await changeAccess(tx, id);
}

export const accessPresenter = presenter(accessChanged, async () => () => ({ type: 'resync' }));
