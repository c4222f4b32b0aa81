import type { Value } from './sql.ts';

type Column<Row> = keyof Row & string;

/**
 * What a table says about itself, so that work over all tables (expiry, erasure, deleting a
 * company) never misses a newer one.
 */
export interface TableFacts<Name extends string = string> {
  /** The column that names the owner, or null if the table belongs to the appliance. */
  tenant: Name | null;
  /** Rows are deleted `days` after the instant in `from`. */
  retention: 'forever' | { from: Name; days: number };
  /** The primary key, if it is not `id`. */
  key?: readonly Name[];
  /** Columns that point at a contact, directly or through a conversation, ticket or message. */
  contact?: readonly Name[];
  /**
   * Erasing a person deletes their rows, unless reports count them: then they are kept whole, or
   * with these columns overwritten. Their files go either way.
   */
  erasure?: 'keep' | Partial<Record<Name, Value>>;
  /** Columns that hold a key of the file store. */
  files?: readonly Name[];
  /** The text index that has its rows under their `id`. */
  textIndex?: Table<{ id: number }>;
  /** Columns that hold a sealed or hashed secret. */
  secrets?: readonly Name[];
}

export interface Table<Row> extends TableFacts {
  name: string;
  /** Only carries the type. */
  readonly row?: Row;
}

/**
 * Rows read the same on both databases: instants are epoch milliseconds, JSON is text, and a
 * column is a boolean if its name starts with `is_`.
 */
export function defineTable<Row>(name: string, facts: TableFacts<Column<Row>>): Table<Row> {
  return { name, ...facts };
}
