import { join } from 'node:path';
import type { Knex } from 'knex';
import { SECOND, type Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import type { Signals } from '../signals.ts';
import { createBuilder } from './builder.ts';
import { SQLITE_FILE, type Connection, type Driver, type Finish } from './driver.ts';
import { Reader } from './reader.ts';
import { storeWords } from './text-index.ts';
import { Tx, type Effects, type Registry } from './transaction.ts';
import { Turns } from './turns.ts';

export interface DatabaseParts extends Registry {
  config: Pick<Config, 'home' | 'databaseUrl'>;
  clock: Clock;
  log: Log;
  signals: Signals;
  /** Writes the jobs and events of everything in one commit. It may add signals. */
  storeEffects(tx: Tx, effects: Pick<Effects, 'events' | 'jobs'>): Promise<void>;
  /** How long an action may take, in milliseconds. */
  actionTimeout?: number;
}

interface Outcome {
  value: unknown;
  effects: Effects;
}

/** Half of what each database works on together: a commit's group, or the pool of writers. */
const WRITES_PER_COMPANY = { sqlite: 32, postgres: 4 };

/** Reads go to readers. Every change goes through `write`. */
export class Database extends Reader {
  private readonly turns = new Turns(WRITES_PER_COMPANY[this.dialect]);

  private constructor(
    builder: Knex,
    private readonly driver: Driver<Outcome>,
    private readonly parts: DatabaseParts,
  ) {
    super(driver.dialect, builder, driver.reader, driver.pages);
  }

  static async open(parts: DatabaseParts): Promise<Database> {
    const { home, databaseUrl } = parts.config;
    const finish: Finish<Outcome> = (connection, outcomes) => database.finish(connection, outcomes);
    // Each driver is loaded only where it is used, which keeps the embedded size small.
    const driver = databaseUrl
      ? await (await import('./postgres.ts')).openPostgres(databaseUrl, parts.log, finish)
      : await (await import('./sqlite.ts')).openSqlite(join(home, SQLITE_FILE), finish);
    const database: Database = new Database(createBuilder(driver.dialect), driver, parts);
    return database;
  }

  /**
   * Runs an action in a transaction, and resolves once that is durable. After a deadlock the
   * action runs again, so it must change nothing outside the database.
   */
  async write<T>(action: (tx: Tx) => Promise<T>): Promise<T> {
    const { value, effects } = await this.driver.write((connection) =>
      this.act(connection, action),
    );
    this.parts.signals.emit(new Set(effects.signals));
    return value as T;
  }

  /** For what comes from outside at any rate. A company's flood then queues here, and not ahead of everyone's writes. */
  writeInTurn<T>(tenantId: number, action: (tx: Tx) => Promise<T>): Promise<T> {
    return this.turns.take(tenantId, () => this.write(action));
  }

  withSchemaAccess(use: (knex: Knex) => Promise<void>): Promise<void> {
    return this.driver.withSchemaAccess(use);
  }

  hearOtherProcesses(): void {
    const { signals } = this.parts;
    this.driver.listen((topics) => signals.emit(topics ?? signals.topics()));
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  private async act(
    connection: Connection,
    action: (tx: Tx) => Promise<unknown>,
  ): Promise<Outcome> {
    // The connection passes to the next action, so a straggling query must not reach it.
    let open = true;
    const over = () => Promise.reject(new Error('The transaction is over'));
    const tx = this.transaction({
      run: (text, values) => (open ? connection.run(text, values) : over()),
      runNumbered: (text, values) => (open && connection.runNumbered?.(text, values)) || over(),
    });
    let timer: NodeJS.Timeout | undefined;
    const stuck = new Promise<never>((_, reject) => {
      const explain = () =>
        reject(
          new Error('An action took too long. Does it wait on the network or on another write?'),
        );
      timer = setTimeout(explain, this.parts.actionTimeout ?? 30 * SECOND);
    });
    try {
      return { value: await Promise.race([action(tx), stuck]), effects: tx.effects };
    } finally {
      open = false;
      clearTimeout(timer);
    }
  }

  private async finish(connection: Connection, outcomes: Outcome[]): Promise<void> {
    const all = <Key extends keyof Effects>(key: Key) =>
      outcomes.flatMap((outcome): unknown[] => outcome.effects[key]) as Effects[Key];
    const tx = this.transaction(connection);
    await storeWords(tx, all('words'));
    await this.parts.storeEffects(tx, { events: all('events'), jobs: all('jobs') });
    outcomes[0]?.effects.signals.push(...tx.effects.signals);
    const topics = [...new Set(all('signals'))];
    if (topics.length > 0) await this.driver.notify(connection, topics);
  }

  private transaction(connection: Connection): Tx {
    return new Tx(this.dialect, this.builder, connection, this.parts.clock.now(), this.parts);
  }
}
