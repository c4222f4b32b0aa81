import knex, { type Knex } from 'knex';
import pg from 'pg';
import { MINUTE, SECOND } from '../clock.ts';
import { SetupError } from '../config.ts';
import { describeError, type Log } from '../log.ts';
import { SILENT, type Driver, type Finish, type Work } from './driver.ts';
import { openPool, PostgresConnection } from './postgres-connection.ts';
import { PostgresListener } from './postgres-listener.ts';

const POOL_SIZE = 8;
const DEADLOCK = '40P01';
const TRIES = 4;
const SCHEMA_LOCK = 7_420_001;

function poolFor(url: string, log: Log): pg.Pool {
  const pool = openPool({
    connectionString: url,
    max: POOL_SIZE,
    // A host that freezes or vanishes in mid-transaction must not keep its locks past its leases.
    idle_in_transaction_session_timeout: 15 * SECOND,
    query_timeout: 2 * MINUTE,
    // A connection's prepared statements go with it.
    idleTimeoutMillis: 300 * SECOND,
  });
  return pool.on('error', (error) => log.warn({ error }, 'a database connection was lost'));
}

export const unusable = (error: unknown) =>
  new SetupError(`Cannot use the database in BALCAO_DATABASE_URL: ${describeError(error)}`);

export async function withPostgresSchema(
  url: string,
  use: (knex: Knex) => Promise<void>,
): Promise<void> {
  const schema = knex({ client: 'pg', connection: url, pool: { min: 1, max: 1 }, log: SILENT });
  try {
    await schema.raw('select pg_advisory_lock(?)', [SCHEMA_LOCK]);
    await use(schema);
  } finally {
    await schema.destroy();
  }
}

export async function openPostgres<T>(
  url: string,
  log: Log,
  finish: Finish<T>,
): Promise<Driver<T>> {
  // Two pools, so that transactions waiting on a lock never starve reads.
  const readers = poolFor(url, log);
  const writers = poolFor(url, log);
  const listener = new PostgresListener(url, log);
  await readers.query('select 1').catch((error: unknown) => {
    throw unusable(error);
  });

  async function write(work: Work<T>, tries = TRIES): Promise<T> {
    const connection = await PostgresConnection.borrow(writers);
    try {
      await connection.run('begin');
      const result = await work(connection);
      await finish(connection, [result]);
      await connection.run('commit');
      return result;
    } catch (error) {
      await connection.rollBack();
      const deadlocked = error instanceof pg.DatabaseError && error.code === DEADLOCK;
      if (!deadlocked || tries === 1) throw error;
    } finally {
      connection.giveBack();
    }
    return write(work, tries - 1);
  }

  return {
    dialect: 'postgres',
    reader: {
      async run(text, values) {
        const connection = await PostgresConnection.borrow(readers);
        try {
          return await connection.run(text, values);
        } finally {
          connection.giveBack();
        }
      },
    },
    write,
    withSchemaAccess: (use) => withPostgresSchema(url, use),
    notify: (connection, topics) => listener.notify(connection, topics),
    listen: (hear) => listener.listen(hear),
    async close() {
      await Promise.all([listener.close(), readers.end(), writers.end()]);
    },
  };
}
