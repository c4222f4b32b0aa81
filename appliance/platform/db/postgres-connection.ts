import pg from 'pg';
import { SECOND } from '../clock.ts';
import { describeError } from '../log.ts';
import { DatabaseAway } from '../outage.ts';
import {
  bindable,
  MAX_CACHED_STATEMENTS,
  MAX_CACHED_VALUES,
  type Connection,
  type Result,
} from './driver.ts';

/** Ids, counts and instants all fit a JavaScript number, which is what SQLite gives. */
const numbersAsNumbers = new pg.TypeOverrides();
numbersAsNumbers.setTypeParser(pg.types.builtins.INT8, Number);
numbersAsNumbers.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** The system's own default would take two hours to notice that the server's host is gone. */
export const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10 * SECOND };

/** A connection can drop in the very packet that opens it, and an error that nobody hears ends the process. */
class HeardClient extends pg.Client {
  constructor(settings?: pg.ClientConfig) {
    super(settings);
    this.on('error', () => {});
  }
}

/** For every pool, pg-boss's too. */
export const STURDY_POOL = {
  ...KEEP_ALIVE,
  Client: HeardClient,
  connectionTimeoutMillis: 15 * SECOND,
};

/** A broken connection, a shutdown, or a transaction left idle for too long. */
const ENDS_THE_SESSION = /^(080|57P|25P03)/;

function asOutage(error: unknown): never {
  throw new DatabaseAway(describeError(error));
}

export const openPool = (settings: pg.PoolConfig) =>
  new pg.Pool({ ...STURDY_POOL, types: numbersAsNumbers, application_name: 'balcao', ...settings });

function numbered(text: string): string {
  let position = 0;
  return text.replaceAll('?', () => `$${++position}`);
}

/** One PostgreSQL connection. Naming a statement makes the server keep it prepared. */
export class PostgresConnection implements Connection {
  private static readonly known = new WeakMap<pg.PoolClient, PostgresConnection>();
  private readonly statements = new Map<string, { name: string; text: string }>();
  private broken = false;
  /** The driver takes one statement at a time, and an action may ask several things together. */
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(private readonly client: pg.PoolClient) {
    client.on('error', () => (this.broken = true));
  }

  static async borrow(pool: pg.Pool): Promise<PostgresConnection> {
    const client = await pool.connect().catch(asOutage);
    const connection = this.known.get(client) ?? new PostgresConnection(client);
    this.known.set(client, connection);
    return connection;
  }

  run(text: string, values: readonly unknown[] = []): Promise<Result> {
    return this.query(text, values.map(bindable), numbered);
  }

  runNumbered(text: string, values: unknown[] = []): Promise<Result> {
    return this.query(text, values, (same) => same);
  }

  async rollBack(): Promise<void> {
    if (!this.broken) await this.run('rollback').catch(() => (this.broken = true));
  }

  /** The driver cannot forget a statement, so a connection that holds too many is replaced. */
  giveBack(): void {
    this.client.release(this.broken || this.statements.size > MAX_CACHED_STATEMENTS);
  }

  private async query(
    source: string,
    values: unknown[],
    translate: (text: string) => string,
  ): Promise<Result> {
    let statement = this.statements.get(source);
    if (!statement && values.length > 0 && values.length <= MAX_CACHED_VALUES) {
      statement = { name: `s${this.statements.size}`, text: translate(source) };
      this.statements.set(source, statement);
    }
    const query = { name: statement?.name, text: statement?.text ?? translate(source), values };
    const answer = this.turn.then(() => this.client.query<Record<string, unknown>>(query));
    this.turn = answer.catch(() => {});
    const result = await answer.catch((error: unknown) => {
      if (error instanceof pg.DatabaseError && !ENDS_THE_SESSION.test(error.code ?? ''))
        throw error;
      this.broken = true;
      return asOutage(error);
    });
    return { rows: result.rows, changes: result.rowCount ?? 0 };
  }
}
