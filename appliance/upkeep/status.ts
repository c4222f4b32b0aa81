import type { ChannelStatus } from '../contract/channels.ts';
import { iso, MINUTE } from '../platform/clock.ts';
import { databaseBytes } from '../platform/db/catalogue.ts';
import type { Reader } from '../platform/db/reader.ts';
import { sql } from '../platform/db/sql.ts';
import { diskOf } from '../platform/machine.ts';
import { version } from '../platform/package.ts';
import type { Platform } from '../platform/platform.ts';
import { liveProcesses } from '../platform/processes.ts';
import { listBackups } from './backup/folder.ts';

/** Messages have no index by time, but the newest have the highest ids. */
async function messagesSince(db: Reader, since: number, looked = 500): Promise<number> {
  const found = await db.count(sql`
    select count(*) as count from (select created_at from messages order by id desc limit ${looked}) as latest where created_at > ${since}`);
  return found < looked ? found : messagesSince(db, since, looked * 10);
}

/** The whole appliance at a glance, whichever process asks. */
export async function statusOf(platform: Platform) {
  const { db, config, clock } = platform;
  const [disk, servers, [lastBackup], byStatus] = await Promise.all([
    diskOf(config.home),
    liveProcesses(db, 'server'),
    listBackups(config),
    db.all<{ status: ChannelStatus; total: number }>(
      sql`select status, count(*) as total from channels where status <> 'archived' and not is_demo group by status`,
    ),
  ]);
  const channels = { connected: 0, connecting: 0, pairing: 0, disconnected: 0 };
  for (const { status, total } of byStatus) if (status !== 'archived') channels[status] = total;
  return {
    version,
    url: config.publicUrl,
    home: config.home,
    isRunning: servers.length > 0,
    processes: servers.map((row) => ({
      host: row.host,
      pid: row.pid,
      version: row.version,
      memoryBytes: row.memory_bytes,
      startedAt: iso(row.started_at),
    })),
    database: { kind: db.dialect, bytes: await databaseBytes(db) },
    disk,
    jobs: {
      waiting: await platform.jobsWaiting(),
      failed: await db.count(sql`select count(*) as count from failed_jobs`),
    },
    messages: {
      lastMinute: await messagesSince(db, clock.now() - MINUTE),
      waiting: await db.count(sql`select count(*) as count from outbox`),
    },
    /** As last recorded: with no server running, none is really connected. */
    channels,
    tenants: await db.count(sql`select count(*) as count from tenants`),
    lastBackupAt: lastBackup?.createdAt ?? null,
  };
}

export type Status = Awaited<ReturnType<typeof statusOf>>;
