import knex, { type Knex } from 'knex';
import pg from 'pg';
import { MINUTE, SECOND } from '../clock.ts';
import { SetupError } from '../config.ts';
import { describeError, type Log } from '../log.ts';
import { SILENT, type Connection, type Driver, type Finish, type Work } from './driver.ts';
import { openPool, PostgresConnection } from './postgres-connection.ts';
import { PostgresListener } from './postgres-listener.ts';

const DEADLOCK = '40P01';
const TRIES = 4;
const SCHEMA_LOCK = 7_420_001;

/** Compiling a statement, or starting workers for it, costs more than ours take to run. No disk of ours spins. */
const SETTINGS = ['jit=off', 'max_parallel_workers_per_gather=0', 'random_page_cost=1.1'];
/** Left to choose, PostgreSQL plans a page anew each time, which takes three times as long as reading it. */
const ONE_PLAN = 'plan_cache_mode=force_generic_plan';

function poolFor(url: string, log: Log, max: number, ...settings: string[]): pg.Pool {
  const pool = openPool({
    connectionString: url,
    max,
    options: [...SETTINGS, ...settings].map((setting) => `-c ${setting}`).join(' '),
    // A host that freezes or vanishes in mid-transaction must not keep its locks past its leases.
    idle_in_transaction_session_timeout: 15 * SECOND,
    query_timeout: 2 * MINUTE,
    // A connection's prepared statements go with it.
    idleTimeoutMillis: 300 * SECOND,
  });
  return pool.on('error', (error) => log.warn({ error }, 'a database connection was lost'));
}

const readingFrom = (pool: pg.Pool): Connection => ({
  async run(text, values) {
    const connection = await PostgresConnection.borrow(pool);
    try {
      return await connection.run(text, values);
    } finally {
      connection.giveBack();
    }
  },
});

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
  // Apart, so that transactions waiting on a lock never starve reads, nor reports the desk.
  const readers = poolFor(url, log, 6);
  const pages = poolFor(url, log, 4, ONE_PLAN);
  const writers = poolFor(url, log, 8);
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
    reader: readingFrom(readers),
    pages: readingFrom(pages),
    write,
    withSchemaAccess: (use) => withPostgresSchema(url, use),
    notify: (connection, topics) => listener.notify(connection, topics),
    listen: (hear) => listener.listen(hear),
    async close() {
      await Promise.all([listener.close(), readers.end(), pages.end(), writers.end()]);
    },
  };
}
