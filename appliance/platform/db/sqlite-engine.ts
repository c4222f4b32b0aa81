import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { syncFolder } from '../files/durable.ts';
import { SQLITE_FILE } from './driver.ts';
import { PAGE_ROWS, type Engine, type Layout, type Session } from './engine.ts';
import { SqliteConnection } from './sqlite-connection.ts';
import { WAIT_FOR_LOCK, withSqliteSchema } from './sqlite.ts';

const PROMOTED = 'promoted';

async function layoutOf(connection: SqliteConnection): Promise<Layout> {
  const columns = await connection.run(`
    select t.name as owner, c.name from pragma_table_list t join pragma_table_info(t.name) c
    where t.schema = 'main' and t.type = 'table' and t.name not like 'sqlite%' and t.name not like 'knex%'
      and t.name not glob '*_search' order by t.name, c.cid`);
  const tables: Layout['tables'] = {};
  for (const { owner, name } of columns.rows) (tables[String(owner)] ??= []).push(String(name));
  const { rows } = await connection.run('select name, seq from sqlite_sequence');
  const given = rows
    .filter(({ name }) => String(name) in tables)
    .map(({ name, seq }) => [String(name), Number(seq)] as const);
  return { tables, sequences: Object.fromEntries(given) };
}

async function openSession(path: string, pragmas: string[]): Promise<Session> {
  const connection = await SqliteConnection.open(path, [WAIT_FOR_LOCK, ...pragmas]);
  await connection.run('begin');
  return {
    run: (text, values) => connection.run(text, values),
    layout: () => layoutOf(connection),
    async *pagesOf(table) {
      for (let after = 0, isFull = true; isFull;) {
        const { rows } = await connection.run(
          `select rowid as _position, * from "${table}" where rowid > ? order by rowid limit ${PAGE_ROWS}`,
          [after],
        );
        after = Number(rows.at(-1)?.['_position']);
        isFull = rows.length === PAGE_ROWS;
        if (rows.length > 0) yield rows;
      }
    },
    async loadAndCommit(sequences, load) {
      await load();
      for (const [name, last] of Object.entries(sequences)) {
        const { changes } = await connection.run(
          'update sqlite_sequence set seq = max(seq, ?) where name = ?',
          [last, name],
        );
        if (changes === 0)
          await connection.run('insert into sqlite_sequence (name, seq) values (?, ?)', [
            name,
            last,
          ]);
      }
      const [broken] = (await connection.run('select * from pragma_foreign_key_check limit 1'))
        .rows;
      if (broken)
        throw new Error(`A row of ${String(broken['table'])} points at one that is missing`);
      await connection.run('commit');
    },
    close: () => connection.close(),
  };
}

const isBusy = (error: unknown) =>
  error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY';

export function sqliteEngine(home: string): Engine {
  const path = join(home, SQLITE_FILE);
  return {
    snapshot: () => openSession(path, ['query_only = on']),
    loader: () => openSession(path, ['synchronous = full', 'cache_size = -32000']),
    withSchemaAccess: (use) => withSqliteSchema(path, use),

    // A file of its own, whose lock the system frees if its holder dies.
    async hold(mode) {
      const lock = await SqliteConnection.open(`${path}.users`, ['busy_timeout = 2000']);
      try {
        await lock.run(mode === 'alone' ? 'begin exclusive' : 'begin');
        await lock.run('select count(*) from sqlite_schema');
        return () => lock.close();
      } catch (error) {
        await lock.close();
        if (isBusy(error)) return null;
        throw error;
      }
    },

    stage: async (folder) => ({ home: folder, databaseUrl: undefined }),
    dropStage: async () => {},
    // The file itself is moved into place afterwards, with the rest of the folder.
    async promote(folder) {
      await writeFile(join(folder, PROMOTED), '', { flush: true });
      await syncFolder(folder);
    },
    isPromoted: async (folder) => existsSync(join(folder, PROMOTED)),
  };
}
