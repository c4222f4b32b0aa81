import type { Knex } from 'knex';
import type { Value } from './sql.ts';

export type Dialect = 'sqlite' | 'postgres';

export interface Result {
  rows: Record<string, unknown>[];
  /** How many rows a statement without `returning` changed. */
  changes: number;
}

export interface Connection {
  /** Prepares the statement on first use, and keeps it. */
  run(text: string, values: readonly unknown[]): Promise<Result>;
  /** PostgreSQL only: for pg-boss, whose statements number their values and bind arrays. */
  runNumbered?(text: string, values?: unknown[]): Promise<Result>;
}

/** One action's work. It may share its commit with others, or be run again after a deadlock. */
export type Work<T> = (connection: Connection) => Promise<T>;

/** Runs last in a transaction, once, with the results of all the work that succeeded in it. */
export type Finish<T> = (connection: Connection, results: T[]) => Promise<void>;

export interface Driver<T> {
  dialect: Dialect;
  /** Sees only what is committed, and never waits for a writer. */
  reader: Connection;
  /** A reader for the statements behind every screen, which keeps one plan for each. */
  pages: Connection;
  /** Resolves after the commit. */
  write(work: Work<T>): Promise<T>;
  /** Lends a plain knex for changing the schema, to one process at a time. */
  withSchemaAccess(use: (knex: Knex) => Promise<void>): Promise<void>;
  /** Tells other processes at commit, where the database can. */
  notify(connection: Connection, topics: readonly string[]): Promise<void>;
  /** `hear` gets null after a gap, in which any topic may have been missed. */
  listen(hear: (topics: string[] | null) => void): void;
  close(): Promise<void>;
}

export const SQLITE_FILE = 'balcao.sqlite';

/** knex would print a failed migration on standard output, besides throwing it. */
export const SILENT: Knex.Logger = { warn: () => {}, error: () => {} };

/** Statements with more values than this are bulk work, and not worth keeping. */
export const MAX_CACHED_VALUES = 120;
export const MAX_CACHED_STATEMENTS = 500;

/** Refuses the values that the two databases would store differently, or wrongly. */
export function bindable(value: unknown): Value {
  // PostgreSQL refuses NUL in text, and a customer's message must not be lost over one.
  if (typeof value === 'string') return value.includes('\0') ? value.replaceAll('\0', '') : value;
  if (value === null || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new TypeError(
    `Cannot store ${Object.prototype.toString.call(value)}: use text, a number or toJson()`,
  );
}

export function isUniqueViolation(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    ('code' in error && error.code === '23505') ||
    error.message.includes('UNIQUE constraint failed')
  );
}
