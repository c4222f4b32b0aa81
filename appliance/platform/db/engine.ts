import type { Knex } from 'knex';
import type { Config } from '../config.ts';
import type { Connection } from './driver.ts';

/** Which database: PostgreSQL's if there is a URL, and otherwise the data folder's file. */
export type Place = Pick<Config, 'home' | 'databaseUrl'>;

export type Row = Record<string, unknown>;

/** The last id that each table has given out. */
export type Sequences = Record<string, number>;

export interface Layout {
  /** Each table's columns. Search indexes, whose names end in `_search`, and knex's own tables are left out. */
  tables: Record<string, string[]>;
  sequences: Sequences;
}

/** One connection of its own, inside one transaction. */
export interface Session extends Connection {
  layout(): Promise<Layout>;
  pagesOf(table: string): AsyncIterable<Row[]>;
  /** Runs `load` with foreign keys out of the way, checks them, and commits. */
  loadAndCommit(sequences: Sequences, load: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

export type Release = () => Promise<void>;

/** Work on a database as a whole, which the two kinds do quite differently. */
export interface Engine {
  /** It sees one instant, however long it lasts, and holds up no writer. */
  snapshot(): Promise<Session>;
  loader(): Promise<Session>;
  withSchemaAccess(use: (knex: Knex) => Promise<void>): Promise<void>;
  /** Any number of processes may `share` it, or one have it `alone`. Null if that cannot be had now. */
  hold(mode: 'share' | 'alone'): Promise<Release | null>;
  /** An empty place beside this one, to build its replacement in. `folder` is for its files. */
  stage(folder: string): Promise<Place>;
  dropStage(): Promise<void>;
  /** The one step that decides a replacement: before it the old data stands, and after it the new. */
  promote(folder: string, id: string): Promise<void>;
  isPromoted(folder: string, id: string): Promise<boolean>;
}

export const PAGE_ROWS = 500;
