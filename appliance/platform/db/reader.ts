import type { Knex } from 'knex';
import type { Connection, Dialect } from './driver.ts';
import { readPacked } from './packed-rows.ts';
import { Sql } from './sql.ts';
import type { Table } from './tables.ts';

export type Query<Row extends object> = Knex.QueryBuilder<Row, Row[]>;

/** Where queries go: the database's readers, or a transaction. */
export class Reader {
  constructor(
    readonly dialect: Dialect,
    protected readonly builder: Knex,
    readonly connection: Connection,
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

  /** Like `all`, and quicker for a page of wide rows. Its columns must have different names, and hold no JSON function's result. */
  async page<Row>(statement: Sql): Promise<Row[]> {
    if (this.dialect !== 'sqlite') return this.all(statement);
    return (await readPacked(this.connection, statement.text, statement.values)) as Row[];
  }

  /** Follows a table's alias. SQLite would go by the row's id, although an index has all that is asked. */
  usingIndex(name: string): Sql {
    return new Sql(this.dialect === 'sqlite' ? `indexed by ${name}` : '');
  }

  async first<Row>(statement: Sql): Promise<Row | undefined> {
    return (await this.all<Row>(statement))[0];
  }

  /** For a statement that selects one column, named `count`. */
  async count(statement: Sql): Promise<number> {
    return (await this.first<{ count: number | null }>(statement))?.count ?? 0;
  }
}
