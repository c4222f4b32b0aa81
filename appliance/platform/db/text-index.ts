import type { Reader } from './reader.ts';
import { isIn, joinSql, sql, Sql } from './sql.ts';
import type { Table } from './tables.ts';
import type { Tx } from './transaction.ts';

/** An FTS5 table on SQLite, and a `tsvector` with a GIN index on PostgreSQL. */
export type TextIndex = Table<{ id: number }>;

const LONGEST_WORD = 60;

/** Lower-case words without accents. Folding here makes both databases agree. */
export function wordsOf(text: string): string[] {
  const folded = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (folded.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.slice(0, LONGEST_WORD));
}

/** The tenant is part of every token, so a small company never pays for a large one's matches. */
const tokens = (tenantId: number, words: readonly string[]) =>
  words.map((word) => tenantId.toString(36).padStart(5, '0') + word);

const ROWS_PER_STATEMENT = 1000;

/** Replaces what records are found by. The words must come from `wordsOf`. */
export async function indexWords(
  tx: Tx,
  index: TextIndex,
  records: readonly { id: number; tenant_id: number; words: readonly string[] }[],
): Promise<void> {
  const name = new Sql(index.name);
  const isSqlite = tx.dialect === 'sqlite';
  for (let start = 0; start < records.length; start += ROWS_PER_STATEMENT) {
    const rows = records
      .slice(start, start + ROWS_PER_STATEMENT)
      .map(({ id, tenant_id, words }) => {
        const terms = tokens(tenant_id, [...new Set(words)]).join(' ');
        return isSqlite ? sql`(${id}, ${terms})` : sql`(${id}, ${terms}::tsvector)`;
      });
    await tx.run(
      isSqlite
        ? sql`insert or replace into ${name} (rowid, terms) values ${joinSql(rows, ',')}`
        : sql`insert into ${name} (id, terms) values ${joinSql(rows, ',')} on conflict (id) do update set terms = excluded.terms`,
    );
  }
}

export async function removeFromIndex(
  tx: Tx,
  index: TextIndex,
  ids: readonly number[],
): Promise<void> {
  await tx.run(
    sql`delete from ${new Sql(index.name)} where ${isIn(tx.dialect === 'sqlite' ? sql`rowid` : sql`id`, ids)}`,
  );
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
  const newest = sql`select id, terms from ${name} where id < ${below} order by id desc limit ${new Sql(String(NEWEST))}`;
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

/** A subquery for the ids that have a word starting with each of the prefixes. */
export function idsWithPrefixes(
  db: Reader,
  index: TextIndex,
  tenantId: number,
  prefixes: readonly string[],
): Sql {
  const name = new Sql(index.name);
  const wanted = tokens(tenantId, prefixes);
  if (db.dialect === 'sqlite')
    return sql`select rowid from ${name} where ${name} match ${wanted.map((token) => `"${token}"*`).join(' ')}`;
  // Without the fence, the planner walks a list in its order and tests each record's words.
  const query = wanted.map((token) => `'${token}':*`).join(' & ');
  return sql`select id from (select id from ${name} where terms @@ ${query}::tsquery offset 0) as found`;
}
