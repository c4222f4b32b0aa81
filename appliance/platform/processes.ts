import { hostname } from 'node:os';
import { SECOND } from './clock.ts';
import { SetupError } from './config.ts';
import type { Database } from './db/database.ts';
import type { Reader } from './db/reader.ts';
import { sql } from './db/sql.ts';
import { defineTable } from './db/tables.ts';
import { sharedNow } from './db/time.ts';
import type { Tx } from './db/transaction.ts';
import type { Log } from './log.ts';
import { isDeadNeighbour, MACHINE } from './neighbours.ts';
import { version } from './package.ts';
import { Poller, type Service } from './poller.ts';
import { randomToken } from './secrets.ts';

/** These follow the wall clock: they are about processes being alive, not about business time. */
const HEARTBEAT = 10 * SECOND;

/** What all the servers of one database must have in common. */
interface Setup {
  key_mark: string | null;
  file_store: string | null;
}

export interface ProcessRow extends Setup {
  name: string;
  role: 'server' | 'backup';
  host: string;
  machine: string;
  pid: number;
  version: string;
  memory_bytes: number;
  started_at: number;
  seen_at: number;
}

export const processes = defineTable<ProcessRow>('processes', {
  tenant: null,
  key: ['name'],
  retention: { from: 'seen_at', days: 1 },
});

/** With `missed` at 1.5, only those that have missed no heartbeat. */
export async function liveProcesses(
  db: Reader,
  role: ProcessRow['role'],
  missed = 4,
): Promise<ProcessRow[]> {
  const rows = await db.all<ProcessRow>(
    sql`select * from processes where role = ${role} and seen_at > ${sharedNow(db)} - ${missed * HEARTBEAT} order by started_at`,
  );
  return rows.filter(({ machine, pid }) => !isDeadNeighbour(machine, pid));
}

/** A server with another key would sign everyone out and stop the channels; one with other files would lose them. */
async function requireAgreement(tx: Tx, own: Setup): Promise<void> {
  await tx.lockName('joining');
  for (const { host, key_mark, file_store } of await liveProcesses(tx, 'server')) {
    if (key_mark !== own.key_mark)
      throw new SetupError(
        `The server that runs on ${host} has another key. Copy keys/master.key from its data folder to this one`,
      );
    if (file_store !== own.file_store)
      throw new SetupError(
        `The server that runs on ${host} keeps its files elsewhere (${file_store}). Give every host the same BALCAO_S3_BUCKET`,
      );
  }
}

/** Shows others that this process is at work, from when `start` resolves. */
export function heartbeat(
  db: Database,
  log: Log,
  role: ProcessRow['role'],
  setup?: Setup,
): Service {
  const [name, startedAt] = [randomToken(9), Date.now()];
  const beat = (tx: Tx) =>
    tx.run(sql`
      insert into processes (name, role, host, machine, pid, version, key_mark, file_store, memory_bytes, started_at, seen_at)
      values (${name}, ${role}, ${hostname()}, ${MACHINE}, ${process.pid}, ${version}, ${setup?.key_mark ?? null},
        ${setup?.file_store ?? null}, ${process.memoryUsage.rss()}, ${startedAt}, ${sharedNow(tx)})
      on conflict (name) do update set memory_bytes = excluded.memory_bytes, seen_at = excluded.seen_at`);
  const poller = new Poller(log.child({ part: 'heartbeat' }), HEARTBEAT, async () => {
    await db.write(beat);
  });
  return {
    async start() {
      await db.write(async (tx) => {
        if (setup && tx.dialect === 'postgres') await requireAgreement(tx, setup);
        await beat(tx);
      });
      poller.start();
    },
    async stop() {
      await poller.stop();
      await db.write((tx) => tx.run(sql`delete from processes where name = ${name}`));
    },
  };
}
