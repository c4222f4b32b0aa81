import knex, { type Knex } from 'knex';
import { SILENT, type Connection, type Driver, type Finish } from './driver.ts';
import { GroupCommit } from './group-commit.ts';
import { SqliteConnection } from './sqlite-connection.ts';

const READERS = 3;
export const WAIT_FOR_LOCK = 'busy_timeout = 15000';
/** Up to 16 MB of pages for each connection. */
const BOTH = [WAIT_FOR_LOCK, 'cache_size = -16000'];
const WRITER = [
  ...BOTH,
  'journal_mode = wal',
  'synchronous = full',
  'foreign_keys = on',
  // What a savepoint must be able to undo stays off the disk, and a busy page is copied back less often.
  'temp_store = memory',
  'wal_autocheckpoint = 4000',
];
const READER = [...BOTH, 'query_only = on'];

/** Lends each reader to one statement at a time, so a slow one holds up only its own. */
function pooled(connections: readonly Connection[]): Connection {
  const free = [...connections];
  const waiting: ((connection: Connection) => void)[] = [];
  return {
    async run(text, values) {
      const connection =
        free.pop() ?? (await new Promise<Connection>((resolve) => waiting.push(resolve)));
      try {
        return await connection.run(text, values);
      } finally {
        const next = waiting.shift();
        if (next) next(connection);
        else free.push(connection);
      }
    },
  };
}

/** One process at a time. The lock is a file of its own, which the system frees if its holder dies. */
async function exclusively<T>(path: string, work: () => Promise<T>): Promise<T> {
  const lock = await SqliteConnection.open(`${path}.lock`, ['busy_timeout = 3600000']);
  try {
    await lock.run('begin exclusive');
    return await work();
  } finally {
    await lock.close();
  }
}

export async function withSqliteSchema(
  path: string,
  use: (knex: Knex) => Promise<void>,
): Promise<void> {
  // Foreign keys stay off here: knex alters a table by rebuilding it, and with them on that
  // would cascade into its children and delete them.
  const schema = knex({
    client: 'sqlite3',
    connection: { filename: path },
    useNullAsDefault: true,
    log: SILENT,
  });
  try {
    await schema.raw(`pragma ${WAIT_FOR_LOCK}`);
    await exclusively(path, () => use(schema));
  } finally {
    await schema.destroy();
  }
}

export async function openSqlite<T>(path: string, finish: Finish<T>): Promise<Driver<T>> {
  // Switching a new file to WAL fails, rather than waits, if another process is doing the same.
  const writer = await exclusively(path, () => SqliteConnection.open(path, WRITER));
  const readers = await Promise.all(
    Array.from({ length: READERS }, () => SqliteConnection.open(path, READER)),
  );
  const commits = new GroupCommit(writer, finish);
  const reader = pooled(readers);
  return {
    dialect: 'sqlite',
    reader,
    pages: reader,
    write: (work) => commits.write(work),
    withSchemaAccess: (use) => withSqliteSchema(path, use),
    notify: async () => {},
    listen: () => {},
    async close() {
      await commits.idle();
      await Promise.all(readers.map((reader) => reader.close()));
      await writer.close();
    },
  };
}
