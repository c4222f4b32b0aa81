import type { Reader } from '../../platform/db/reader.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';
import type { Rows } from './report.ts';

/** Few enough that a read holds up neither a reader nor the event loop for long. */
const ROWS_PER_READ = 200;

/** The rows that a report is about. */
export interface Selection {
  from: Sql;
  where: Sql;
}

export interface Listing extends Selection {
  select: Sql;
  /** Joins that only add columns. Counting does without them. */
  joins?: Sql;
  /** What orders the rows, and what tells equal ones apart. Neither may be null, and an index should serve them. */
  order: [key: Sql, id: Sql];
  /** Otherwise the highest, which is the newest, comes first. */
  isAscending?: boolean;
}

type Placed<Row> = Row & { order_key: string | number; order_id: number };

/** Rows from one statement. An export goes on from its last row, so each read costs the same. */
export function listed<Row>(db: Reader, listing: Listing): Rows<Row> {
  const { select, from, where, joins = sql``, order, isAscending } = listing;
  const [key, id] = order;
  const [direction, beyond] = isAscending ? [sql`asc`, sql`>`] : [sql`desc`, sql`<`];
  // The place comes first: of two bounds on a column, SQLite seeks by the first that it meets.
  const read = (place: Sql, offset: number, limit: number) =>
    db.all<Placed<Row>>(sql`
      select ${select}, ${key} as order_key, ${id} as order_id from ${from} ${joins}
      where ${place} and ${where} order by ${key} ${direction}, ${id} ${direction} limit ${limit} offset ${offset}`);
  const after = ({ order_key, order_id }: Placed<Row>) =>
    sql`${key} ${beyond}= ${order_key} and (${key} ${beyond} ${order_key} or ${id} ${beyond} ${order_id})`;

  return {
    count: () => db.count(sql`select count(*) as count from ${from} where ${where}`),
    page: (offset, limit) => read(sql`true`, offset, limit),
    async *pages() {
      for (let place: Sql | undefined = sql`true`; place;) {
        const rows: Placed<Row>[] = await read(place, 0, ROWS_PER_READ);
        const last = rows[ROWS_PER_READ - 1];
        yield rows;
        place = last && after(last);
      }
    },
  };
}

/** Rows that are few, such as one for each user. */
export const computed = <Row>(rows: Row[]): Rows<Row> => ({
  count: async () => rows.length,
  page: async (offset, limit) => rows.slice(offset, offset + limit),
  async *pages() {
    yield rows;
  },
});
