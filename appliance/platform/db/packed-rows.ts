import type { Connection } from './driver.ts';

const MOST_KNOWN = 2000;

/** By a statement's text: its columns, and the statement that gives all its rows as one JSON value. */
const known = new Map<string, { columns: string[]; blank: object; text: string }>();

/**
 * SQLite's driver makes each cell on the main thread, which costs a page of wide rows more than its
 * query does. So once a statement's columns have been seen, its rows are packed on the reader's thread.
 */
export async function readPacked(
  connection: Connection,
  text: string,
  values: readonly unknown[],
): Promise<unknown[]> {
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
      text: `select json_group_array(json_array("${columns.join('","')}")) as packed from (${text})`,
    });
    return rows;
  }
  const { columns, blank } = packing;
  const isFlag = columns.map((column) => column.startsWith('is_'));
  const [answer] = (await connection.run(packing.text, values)).rows as { packed: string }[];
  return (JSON.parse(answer?.packed ?? '[]') as unknown[][]).map((cells) => {
    const row: Record<string, unknown> = { ...blank };
    columns.forEach((column, index) => {
      const cell = cells[index];
      if (cell !== null) row[column] = isFlag[index] ? cell === 1 : cell;
    });
    return row;
  });
}
