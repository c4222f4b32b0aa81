import type { Knex } from 'knex';
import type { Connection, Dialect } from './driver.ts';
import { readPacked } from './packed-rows.ts';
import { joinSql, sql, type Sql } from './sql.ts';
import type { Table } from './tables.ts';

export type Query<Row extends object> = Knex.QueryBuilder<Row, Row[]>;

/** Where queries go: the database's readers, or a transaction. */
export class Reader {
  constructor(
    readonly dialect: Dialect,
    protected readonly builder: Knex,
    readonly connection: Connection,
    private readonly pages = connection,
  ) {}

  /** A company's rows. */
  table<Row extends object>(table: Table<Row>, tenantId: number): Query<Row> {
    const query = this.acrossTenants(table);
    void query.where(`${table.name}.${table.tenant}`, tenantId);
    return query;
  }

  /** For the appliance's own tables, for background work, and for finding whose a credential is. */
  acrossTenants<Row extends object>(table: Table<Row>): Query<Row> {
    return this.builder<Row, Row[]>(table.name).connection(this.connection);
  }

  async all<Row>(statement: Sql): Promise<Row[]> {
    return (await this.connection.run(statement.text, statement.values)).rows as Row[];
  }

  /**
   * Like `all`, and quicker for a page of wide rows. One plan must suit all its values, and its
   * columns must have different names and hold no JSON function's result.
   */
  async page<Row>({ text, values }: Sql): Promise<Row[]> {
    return (await readPacked(this.dialect, this.pages, text, values)) as Row[];
  }

  /** Like `count`, for a page's total. */
  async total({ text, values }: Sql): Promise<number> {
    return Number((await this.pages.run(text, values)).rows[0]?.['count'] ?? 0);
  }

  /** The first `most` rows of several queries that an index each gives in `order`, read only as far as needed. */
  merged(queries: readonly Sql[], order: Sql, most: Sql): Sql {
    // SQLite merges the bare queries and would sort limited ones. PostgreSQL does the opposite.
    const heads =
      this.dialect === 'sqlite'
        ? queries
        : queries.map((query) => sql`select * from (${query} ${order} ${most}) as head`);
    return sql`${joinSql(heads, ' union all ')} ${order}`;
  }

  /** A table's rows whose column holds one of a subquery's `id`s, each looked up in its index and never by a scan. */
  lookingUp(table: Sql, column: Sql, ids: Sql): { from: Sql; where: Sql } {
    return this.dialect === 'sqlite'
      ? { from: sql`(${ids}) as sought cross join ${table}`, where: sql`${column} = sought.id` }
      : { from: table, where: sql`${column} = any(array(${ids}))` };
  }

  async first<Row>(statement: Sql): Promise<Row | undefined> {
    return (await this.all<Row>(statement))[0];
  }

  /** For a statement that selects one column, named `count`. */
  async count(statement: Sql): Promise<number> {
    return (await this.first<{ count: number | null }>(statement))?.count ?? 0;
  }
}
