import type { Reader } from './reader.ts';
import { isIn, joinSql, limitTo, sql, Sql } from './sql.ts';
import type { Table } from './tables.ts';
import type { Effects, Tx } from './transaction.ts';

/** An FTS5 table on SQLite, and a `tsvector` with a GIN index on PostgreSQL. */
export type TextIndex = Table<{ id: number }>;

const LONGEST_WORD = 60;

/** Lower-case words without accents. Folding here makes both databases agree. */
export function wordsOf(text: string): string[] {
  const folded = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (folded.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    word.slice(0, LONGEST_WORD).toWellFormed(),
  );
}

/** The tenant is part of every token, so a small company never pays for a large one's matches. */
export const tokens = (tenantId: number, words: readonly string[]) =>
  words.map((word) => tenantId.toString(36).padStart(5, '0') + word);

const ROWS_PER_STATEMENT = 1000;

/** Replaces what records are found by, at the commit. The words must come from `wordsOf`. */
export function indexWords(
  tx: Tx,
  index: TextIndex,
  records: readonly { id: number; tenant_id: number; words: readonly string[] }[],
): void {
  for (const { id, tenant_id, words } of records) {
    const terms = tokens(tenant_id, [...new Set(words)]).join(' ');
    tx.effects.words.push({ index, id, terms });
  }
}

export function removeFromIndex(tx: Tx, index: TextIndex, ids: readonly number[]): void {
  for (const id of ids) tx.effects.words.push({ index, id, terms: null });
}

/** A whole commit's changes go together, since FTS5 writes a new segment for each statement that has any. */
export async function storeWords(tx: Tx, changes: Effects['words']): Promise<void> {
  const isSqlite = tx.dialect === 'sqlite';
  for (const index of new Set(changes.map((change) => change.index))) {
    const name = new Sql(index.name);
    // A prefix index is a plain table, with a key of its own.
    const key = isSqlite && !index.key ? sql`rowid` : sql`id`;
    const own = changes.filter((change) => change.index === index);
    const latest = [...new Map(own.map(({ id, terms }) => [id, terms]))];
    while (latest.length > 0) {
      const some = latest.splice(0, ROWS_PER_STATEMENT);
      const gone = some.filter(([, terms]) => terms === null).map(([id]) => id);
      const rows = some
        .filter(([, terms]) => terms !== null)
        .map((row) => new Sql(isSqlite ? '(?,?)' : '(?,?::tsvector)', row));
      if (gone.length > 0) await tx.run(sql`delete from ${name} where ${isIn(key, gone)}`);
      if (rows.length > 0)
        await tx.run(
          isSqlite
            ? sql`insert or replace into ${name} (rowid, terms) values ${joinSql(rows, ',')}`
            : sql`insert into ${name} (id, terms) values ${joinSql(rows, ',')} on conflict (id) do update set terms = excluded.terms`,
        );
    }
  }
}

/** How many of the newest records PostgreSQL looks through before it asks its index. */
const NEWEST = 3000;

export interface Hits {
  from: Sql;
  id: Sql;
  where: Sql;
}

/**
 * The records below an id that have all these whole words, as a table to join to and its `id`.
 * Each way is to be tried until one fills a page, newest first; the last finds them all.
 */
export function waysToWords(
  db: Reader,
  index: TextIndex,
  tenantId: number,
  words: readonly string[],
  below = Number.MAX_SAFE_INTEGER,
): Hits[] {
  const name = new Sql(index.name);
  const wanted = tokens(tenantId, words);
  // Ordering by this id costs SQLite nothing, however common the words are.
  if (db.dialect === 'sqlite') {
    const id = sql`${name}.rowid`;
    return [
      {
        from: name,
        id,
        where: sql`${name} match ${wanted.map((token) => `"${token}"`).join(' ')} and ${id} < ${below}`,
      },
    ];
  }
  // Left to itself, the planner walks all ids for a rare word. The index alone sorts every hit of a common one.
  const matches = sql`terms @@ ${wanted.map((token) => `'${token}'`).join(' & ')}::tsquery`;
  const newest = sql`select id, terms from ${name} where id < ${below} order by id desc ${limitTo(NEWEST)}`;
  const id = sql`found.id`;
  return [
    { from: sql`(${newest}) as found`, id, where: matches },
    {
      from: sql`(select id from ${name} where ${matches} offset 0) as found`,
      id,
      where: sql`${id} < ${below}`,
    },
  ];
}
