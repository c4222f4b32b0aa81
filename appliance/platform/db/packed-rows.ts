import type { Connection, Dialect } from './driver.ts';

const MOST_KNOWN = 2000;

const PACK = {
  sqlite: (columns: string) => `json_group_array(json_array(${columns}))`,
  postgres: (columns: string) => `json_agg(json_build_array(${columns}))::text`,
};

interface Packing {
  columns: string[];
  blank: object;
  /** The statement that gives all the rows as one JSON value. */
  text: string;
}

/** By their text. */
const statements: Record<Dialect, Map<string, Packing>> = {
  sqlite: new Map(),
  postgres: new Map(),
};

/**
 * The drivers make each cell on the main thread, which costs a page of wide rows more than its
 * query does. So once a statement's columns have been seen, the database packs its rows.
 */
export async function readPacked(
  dialect: Dialect,
  connection: Connection,
  text: string,
  values: readonly unknown[],
): Promise<unknown[]> {
  const known = statements[dialect];
  const packing = known.get(text);
  if (!packing) {
    const { rows } = await connection.run(text, values);
    if (!rows[0]) return rows;
    if (known.size >= MOST_KNOWN) known.clear();
    const columns = Object.keys(rows[0]);
    // An aggregate keeps the order of its subquery.
    known.set(text, {
      columns,
      // Parsed, so that it and its copies keep their fields in place and not in a hash table.
      blank: JSON.parse(
        JSON.stringify(Object.fromEntries(columns.map((column) => [column, null]))),
      ) as object,
      text: `select ${PACK[dialect](`"${columns.join('","')}"`)} as packed from (${text}) as page`,
    });
    return rows;
  }
  const { columns, blank } = packing;
  const isFlag = columns.map((column) => column.startsWith('is_'));
  const [answer] = (await connection.run(packing.text, values)).rows as { packed: string | null }[];
  return (JSON.parse(answer?.packed ?? '[]') as unknown[][]).map((cells) => {
    const row: Record<string, unknown> = { ...blank };
    columns.forEach((column, index) => {
      const cell = cells[index];
      if (cell !== null) row[column] = isFlag[index] ? Boolean(cell) : cell;
    });
    return row;
  });
}
