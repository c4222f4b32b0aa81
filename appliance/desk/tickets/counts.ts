import type { Rights } from '../../platform/actor.ts';
import { joinSql, sql, Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { ticketCounts, walletCounts, type Audience, type CountRow } from './tables.ts';
import { followsWallets } from './visibility.ts';

/** The counts that `visibleTo` can be asked of for this viewer. */
export const countsFor = (viewer: Rights) =>
  new Sql((followsWallets(viewer) ? walletCounts : ticketCounts).name);

/** Keeps the counts true, in the transaction that adds, removes or moves the tickets. */
export async function recount(
  tx: Tx,
  tenantId: number,
  added: readonly Audience[],
  removed: readonly Audience[] = [],
): Promise<void> {
  const moves = [
    ...added.map((audience) => ({ ...audience, tenant_id: tenantId, total: 1 })),
    ...removed.map((audience) => ({ ...audience, tenant_id: tenantId, total: -1 })),
  ];
  for (const { name, key = [] } of [ticketCounts, walletCounts]) {
    const changes = new Map<string, { values: Sql; by: number }>();
    for (const move of moves) {
      const cells = key.map((column) => move[column as keyof CountRow] ?? 0);
      const by = move.total + (changes.get(cells.join())?.by ?? 0);
      changes.set(cells.join(), { values: new Sql(cells.map(() => '?').join(), cells), by });
    }
    // One order for everyone, or two opposite moves would deadlock.
    const rows = [...changes]
      .filter(([, { by }]) => by !== 0)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, { values, by }]) => sql`(${values}, ${by})`);
    if (rows.length === 0) continue;
    const [table, columns] = [new Sql(name), new Sql(key.join())];
    await tx.run(sql`
      insert into ${table} (${columns}, total) values ${joinSql(rows, ',')}
      on conflict (${columns}) do update set total = ${table}.total + excluded.total`);
  }
}
