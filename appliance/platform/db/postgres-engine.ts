import pg from 'pg';
import { SECOND } from '../clock.ts';
import { PAGE_ROWS, type Engine, type Layout, type Release, type Session } from './engine.ts';
import { openPool, PostgresConnection } from './postgres-connection.ts';
import { unusable, withPostgresSchema } from './postgres.ts';

const STAGE = 'balcao_stage';
const USERS_LOCK = "hashtextextended('balcao users of ' || current_schema(), 0)";

type Line = Pick<PostgresConnection, 'run'> & { close(): Promise<void> };

async function connect(url: string): Promise<Line> {
  const pool = openPool({
    connectionString: url,
    max: 1,
  });
  pool.on('error', () => {});
  const connection = await PostgresConnection.borrow(pool).catch((error: unknown) => {
    throw unusable(error);
  });
  return {
    run: (text, values) => connection.run(text, values),
    close() {
      connection.giveBack();
      return pool.end();
    },
  };
}

async function using<T>(url: string, use: (line: Line) => Promise<T>): Promise<T> {
  const line = await connect(url);
  return use(line).finally(() => line.close());
}

const namesFrom = async (line: Line, text: string) =>
  (await line.run(text)).rows.map(({ name }) => String(name));

const tablesIn = (line: Line, schema: string) =>
  namesFrom(line, `select tablename as name from pg_tables where schemaname = ${schema}`);

async function layoutOf(line: Line): Promise<Layout> {
  const { rows } = await line.run(`
    select table_name as owner, column_name as name,
      case when column_default like 'nextval%' then pg_sequence_last_value(pg_get_serial_sequence(table_name, column_name)) end as last
    from information_schema.columns where table_schema = current_schema() and table_name not like 'knex%'
      and table_name !~ '_search$' order by table_name, ordinal_position`);
  const layout: Layout = { tables: {}, sequences: {} };
  for (const { owner, name, last } of rows) {
    (layout.tables[String(owner)] ??= []).push(String(name));
    if (last !== null) layout.sequences[String(owner)] = Number(last);
  }
  return layout;
}

async function openSession(url: string, begin: string): Promise<Session> {
  const line = await connect(url);
  await line.run(begin);
  return {
    ...line,
    layout: () => layoutOf(line),
    async *pagesOf(table) {
      await line.run(`declare pages no scroll cursor for select * from "${table}"`);
      for (let isFull = true; isFull;) {
        const { rows } = await line.run(`fetch ${PAGE_ROWS} from pages`);
        isFull = rows.length === PAGE_ROWS;
        if (rows.length > 0) yield rows;
      }
      await line.run('close pages');
    },
    async loadAndCommit(sequences, load) {
      const { rows: keys } = await line.run(`
        select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as rule
        from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`);
      for (const { owner, name } of keys)
        await line.run(`alter table ${String(owner)} drop constraint ${String(name)}`);
      await load();
      for (const { owner, name, rule } of keys)
        await line.run(
          `alter table ${String(owner)} add constraint ${String(name)} ${String(rule)}`,
        );
      for (const [table, last] of Object.entries(sequences))
        await line.run(
          `select setval(pg_get_serial_sequence(?, 'id'), greatest(?, (select max(id) from "${table}"), 1))`,
          [table, last],
        );
      await line.run('commit');
      for (const table of await tablesIn(line, 'current_schema()'))
        await line.run(`analyze "${table}"`);
    },
  };
}

function inSchema(url: string, schema: string): string {
  const staged = new URL(url);
  staged.searchParams.set(
    'options',
    `${staged.searchParams.get('options') ?? ''} -c search_path=${schema}`.trim(),
  );
  return staged.href;
}

async function promote(line: Line, id: string): Promise<void> {
  await line.run('begin');
  const [own] = await namesFrom(line, 'select quote_ident(current_schema()) as name');
  const staged = await tablesIn(line, `'${STAGE}'`);
  // Ours are those that are being replaced or that belong to a company. Another program's stay.
  const owned = await namesFrom(
    line,
    `
    select c.relname as name from pg_constraint k join pg_class c on c.oid = k.conrelid where k.confrelid = to_regclass('tenants')`,
  );
  for (const table of new Set([...staged, ...owned]))
    await line.run(`drop table if exists ${own}."${table}" cascade`);
  for (const table of staged) await line.run(`alter table ${STAGE}."${table}" set schema ${own}`);
  await line.run(`drop schema ${STAGE}`);
  // They are about rows that no longer exist.
  if ((await tablesIn(line, "'pgboss'")).includes('job')) await line.run('delete from pgboss.job');
  await line.run(`comment on table ${own}.knex_migrations is ${pg.escapeLiteral(id)}`);
  await line.run('commit');
}

/** Null if somebody else has it. The lock lasts as long as the line. */
async function lock(url: string, mode: 'share' | 'alone'): Promise<Line | null> {
  const line = await connect(url);
  try {
    await line.run("set lock_timeout = '2s'");
    // A host that vanishes then lets go within a minute.
    await line.run('set tcp_keepalives_idle = 30');
    await line.run('set tcp_keepalives_interval = 3');
    await line.run(`select pg_advisory_lock${mode === 'share' ? '_shared' : ''}(${USERS_LOCK})`);
    return line;
  } catch (error) {
    await line.close();
    if (error instanceof pg.DatabaseError && error.code === '55P03') return null;
    throw error;
  }
}

/** A restart of PostgreSQL drops every lock, and a restore could then start under a running server. */
function keepSharing(url: string, first: Line): Release {
  let line: Line | null = first;
  let checking: Promise<void> | undefined;
  async function check(): Promise<void> {
    if (await line?.run('select 1').catch(() => null)) return;
    const lost = line;
    line = null;
    await lost?.close();
    line = await lock(url, 'share');
  }
  const timer = setInterval(() => {
    checking ??= check()
      .catch(() => {})
      .finally(() => (checking = undefined));
  }, 2 * SECOND);
  return async () => {
    clearInterval(timer);
    await checking;
    await line?.close();
  };
}

export function postgresEngine(url: string): Engine {
  const dropStage = () =>
    using(url, async (line) => {
      await line.run(`drop schema if exists ${STAGE} cascade`);
    });
  return {
    snapshot: () => openSession(url, 'begin isolation level repeatable read read only'),
    loader: () => openSession(url, 'begin'),
    withSchemaAccess: (use) => withPostgresSchema(url, use),

    async hold(mode) {
      const line = await lock(url, mode);
      return line && (mode === 'share' ? keepSharing(url, line) : () => line.close());
    },

    async stage(folder) {
      await dropStage();
      await using(url, (line) => line.run(`create schema ${STAGE}`));
      return { home: folder, databaseUrl: inSchema(url, STAGE) };
    },
    dropStage,
    promote: (_folder, id) => using(url, (line) => promote(line, id)),
    isPromoted: (_folder, id) =>
      using(url, async (line) =>
        (
          await namesFrom(
            line,
            "select obj_description(to_regclass('knex_migrations'), 'pg_class') as name",
          )
        ).includes(id),
      ),
  };
}
