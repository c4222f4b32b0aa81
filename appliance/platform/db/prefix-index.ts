import { allOf, isIn, sql, Sql } from './sql.ts';
import type { Table } from './tables.ts';
import { tokens } from './text-index.ts';
import type { Tx } from './transaction.ts';

/**
 * A row for each word of each record, in one B-tree. A common name's thousands of matches lie side
 * by side with what they are sorted by, so none of the records is read to pick a page.
 */
export type PrefixIndex = Table<{
  word: string;
  id: number;
  /** How much of the word the record's previous word has too. A prefix that fits both takes only that one. */
  shared: number;
  /** All the record's words, each after a space, for a search that names several. */
  words: string;
  sort_key: string;
}>;

const LAST_CHARACTER = '\u{10FFFF}';

function sharedLength(word: string, previous = ''): number {
  let length = 0;
  while (length < word.length && word[length] === previous[length]) length++;
  return length;
}

interface Findable {
  id: number;
  tenant_id: number;
  sort_key: string;
  /** From `wordsOf`. A search may name any of them together. */
  words: readonly string[];
  /** Each is searched for by itself. */
  codes: readonly string[];
}

/** Replaces what records are found by. */
export async function indexPrefixes(
  tx: Tx,
  index: PrefixIndex,
  records: readonly Findable[],
): Promise<void> {
  const ids = records.map(({ id }) => id);
  await tx.run(sql`delete from ${new Sql(index.name)} where ${isIn(sql`id`, ids)}`);
  await tx.insertAll(
    index,
    records.flatMap(({ id, tenant_id, sort_key, words, codes }) => {
      const own = [...new Set(words)];
      const all = [...new Set([...own, ...codes])].sort();
      return tokens(tenant_id, all).map((word, position, sorted) => ({
        word,
        id,
        shared: sharedLength(word, sorted[position - 1]),
        words: own.includes(all[position] ?? '') ? ` ${own.join(' ')}` : '',
        sort_key,
      }));
    }),
  );
}

/** A test against the subquery's ids, read once. Plain `in` would let the planner look each one up instead. */
export const isAmong = (column: Sql, ids: Sql) => sql`(${column} in (${ids})) is true`;

/** The `from` and `where` of a query with one row for each record that has a word starting with each prefix. */
export function withPrefixes(
  index: PrefixIndex,
  tenantId: number,
  prefixes: readonly string[],
): Sql {
  // The longest is likely to match the fewest.
  const longestFirst = [...prefixes].sort((a, b) => b.length - a.length);
  const [start] = tokens(tenantId, longestFirst);
  return sql`from ${new Sql(index.name)} where ${allOf(
    start === undefined
      ? sql`false`
      : sql`word >= ${start} and word < ${start + LAST_CHARACTER} and shared < ${start.length}`,
    ...longestFirst.slice(1).map((prefix) => sql`words like ${`% ${prefix}%`}`),
  )}`;
}
