import { sql } from '../platform/db/sql.ts';
import { sharedNow } from '../platform/db/time.ts';
import type { Platform } from '../platform/platform.ts';

/** What matters once several processes share PostgreSQL. Null with SQLite. */
export async function clusterFacts({ db }: Platform) {
  if (db.dialect === 'sqlite') return null;
  const connections = await db.count(sql`
    select cast(current_setting('max_connections') as int) - cast(current_setting('superuser_reserved_connections') as int) as count`);
  const before = Date.now();
  const theirs = await db.count(sql`select ${sharedNow(db)} as count`);
  /** How far this host's clock is ahead of the database's, in milliseconds. */
  const clockAhead = (before + Date.now()) / 2 - theirs;
  return { connections, clockAhead };
}
