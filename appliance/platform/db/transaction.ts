import type { Knex } from 'knex';
import type { Refusal } from '../../contract/errors.ts';
import { isUniqueViolation, type Connection, type Dialect } from './driver.ts';
import { Reader } from './reader.ts';
import { joinSql, sql, Sql, type Value } from './sql.ts';
import type { Table } from './tables.ts';

/** What an action leaves for its transaction to write just before the commit. */
export interface Effects {
  events: { tenantId: number; type: string; payload: unknown }[];
  jobs: { name: string; payload: unknown; attempt: number; delay: number }[];
  signals: string[];
  /** Null terms take a record out of its text index. */
  words: { index: Table<{ id: number }>; id: number; terms: string | null }[];
}

/** A kind of job or event, carrying the type of its payload. */
export interface Kind<Payload> {
  name: string;
  readonly payload?: Payload;
}

/** Lets a higher area take part in a lower one's transaction without being imported by it. */
export type Hook<Details> = string & { readonly details?: Details };

/** What the features have registered. */
export interface Registry {
  runHook(tx: Tx, hook: string, details: unknown): Promise<void>;
  tables(): readonly Table<unknown>[];
}

const VALUES_PER_STATEMENT = 20_000;

function insertion<Row>(table: Table<Row>, rows: readonly Partial<Row>[]): Sql {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row & string)[];
  const marks = `(${columns.map(() => '?').join()})`;
  return new Sql(
    `insert into ${table.name} ("${columns.join('","')}") values ${rows.map(() => marks).join()}`,
    rows.flatMap((row) => columns.map((column) => row[column] as Value)),
  );
}

function* insertions<Row>(table: Table<Row>, rows: readonly Partial<Row>[]): Generator<Sql> {
  const step = Math.floor(VALUES_PER_STATEMENT / Object.keys(rows[0] ?? {}).length);
  for (let start = 0; start < rows.length; start += step)
    yield insertion(table, rows.slice(start, start + step));
}

/** One action's transaction. It must not wait on the network, a file or another `write`. */
export class Tx extends Reader {
  readonly effects: Effects = { events: [], jobs: [], signals: [], words: [] };
  private readonly done = new Map<string, Promise<unknown>>();

  constructor(
    dialect: Dialect,
    builder: Knex,
    connection: Connection,
    /** The one instant at which everything in the action happens. */
    readonly now: number,
    private readonly registry: Registry,
  ) {
    super(dialect, builder, connection);
  }

  /** Returns how many rows changed. */
  async run(statement: Sql): Promise<number> {
    return (await this.connection.run(statement.text, statement.values)).changes;
  }

  /** For what every message of a batch would otherwise repeat. Later calls with this key get the first one's result. */
  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.done.get(key) as Promise<T> | undefined) ?? work();
    this.done.set(key, result);
    return result;
  }

  /** Like `all`, for a company's set-up, which is taken to stay the same until the commit. */
  setUp<Row>(statement: Sql): Promise<readonly Row[]> {
    return this.once(`${statement.values.join()} ${statement.text}`, () =>
      this.all<Row>(statement),
    );
  }

  async insert<Row>(table: Table<Row>, row: Partial<NoInfer<Row>>): Promise<Row> {
    return (await this.first<Row>(sql`${insertion(table, [row])} returning *`)) as Row;
  }

  /** Undefined if a unique index already holds the row. */
  insertIfNew<Row>(table: Table<Row>, row: Partial<NoInfer<Row>>): Promise<Row | undefined> {
    return this.first<Row>(sql`${insertion(table, [row])} on conflict do nothing returning *`);
  }

  /** Any number of rows, all with the same columns. */
  async insertAll<Row>(table: Table<Row>, rows: readonly Partial<NoInfer<Row>>[]): Promise<void> {
    for (const statement of insertions(table, rows)) await this.run(statement);
  }

  /** Like `insertAll`, and gives each row back with its new id. */
  async insertNumbered<Row, Given extends Partial<Row>>(
    table: Table<Row>,
    rows: readonly Given[],
  ): Promise<(Given & { id: number })[]> {
    const ids: number[] = [];
    for (const statement of insertions(table, rows)) {
      for (const { id } of await this.all<{ id: number }>(sql`${statement} returning id`))
        ids.push(id);
    }
    // Ids rise in the order of the rows, but `returning` promises no order.
    ids.sort((a, b) => a - b);
    return rows.map((row, index) => ({ ...row, id: ids[index] ?? 0 }));
  }

  /** Writes the changes that are not undefined to a row already read, and returns the new row. */
  async update<Row extends { id: number }>(
    table: Table<Row>,
    row: { id: number },
    changes: Partial<NoInfer<Row>>,
  ): Promise<Row> {
    const assignments = Object.entries(changes)
      .filter(([, value]) => value !== undefined)
      .map(([column, value]) => new Sql(`"${column}" = ?`, [value as Value]));
    const name = new Sql(table.name);
    const statement =
      assignments.length === 0
        ? sql`select * from ${name} where id = ${row.id}`
        : sql`update ${name} set ${joinSql(assignments, ', ')} where id = ${row.id} returning *`;
    const updated = await this.first<Row>(statement);
    if (!updated) throw new Error(`Row ${row.id} of ${table.name} is gone`);
    return updated;
  }

  /**
   * Reads a row and keeps others from changing it until the commit. With `share`, others may lock
   * it the same way. SQLite needs no locks, having one writer.
   */
  lock<Row>(
    table: Table<Row>,
    where: Sql,
    mode: 'change' | 'share' = 'change',
  ): Promise<Row | undefined> {
    const clause =
      this.dialect === 'sqlite' ? '' : mode === 'share' ? 'for share' : 'for no key update';
    return this.first<Row>(
      sql`select * from ${new Sql(table.name)} where ${where} limit 1 ${new Sql(clause)}`,
    );
  }

  /** Like `lock`, for every row that matches, in the order of their ids. It can leave out those that others hold. */
  lockAll<Row extends { id: number }>(
    table: Table<Row>,
    where: Sql,
    mode?: 'skip-busy',
  ): Promise<Row[]> {
    const clause = new Sql(
      this.dialect === 'sqlite' ? '' : `for no key update ${mode ? 'skip locked' : ''}`,
    );
    return this.all<Row>(
      sql`select * from ${new Sql(table.name)} where ${where} order by id ${clause}`,
    );
  }

  /** For a merge: moves the rows of every table that declares this column from one record to another. */
  async repoint(
    column: 'contact_id' | 'conversation_id' | 'ticket_id',
    from: { id: number; tenant_id: number },
    to: { id: number },
  ): Promise<void> {
    const name = new Sql(column);
    for (const table of this.registry.tables().filter(({ contact }) => contact?.includes(column))) {
      await this.run(
        sql`update ${new Sql(table.name)} set ${name} = ${to.id} where tenant_id = ${from.tenant_id} and ${name} = ${from.id}`,
      );
    }
  }

  /** Like `lock`, for something that has no row yet. */
  async lockName(name: string): Promise<void> {
    if (this.dialect === 'postgres')
      await this.run(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
  }

  /** Several at once, in the order given. */
  async lockNames(names: readonly string[]): Promise<void> {
    if (this.dialect === 'postgres')
      await this.run(sql`
        select pg_advisory_xact_lock(hashtextextended(name, 0)) from json_array_elements_text(${JSON.stringify(names)}) as name`);
  }

  /** Stored with the commit, then shown to each user who may see it. */
  record<Payload>(event: Kind<Payload>, tenantId: number, payload: NoInfer<Payload>): void {
    this.effects.events.push({ tenantId, type: event.name, payload });
  }

  /** Stored with the commit. `delay` is in milliseconds. */
  enqueue<Payload>(
    job: Kind<Payload>,
    payload: NoInfer<Payload>,
    { delay = 0, attempt = 1 } = {},
  ): void {
    this.effects.jobs.push({ name: job.name, payload, attempt, delay });
  }

  /** Wakes the topic's listeners after the commit. */
  signal(topic: string): void {
    this.effects.signals.push(topic);
  }

  /** Runs the hook's handlers inside this transaction. */
  call<Details>(hook: Hook<Details>, details: NoInfer<Details>): Promise<void> {
    return this.registry.runHook(this, hook, details);
  }
}

/** Turns a unique index's "no" into a refusal. */
export async function unlessTaken<T>(write: Promise<T>, refusal: () => Refusal): Promise<T> {
  try {
    return await write;
  } catch (error) {
    throw isUniqueViolation(error) ? refusal() : error;
  }
}
