export type Value = string | number | boolean | null;

/** A statement, or part of one, with a `?` for each of its values. */
export class Sql {
  constructor(
    readonly text: string,
    readonly values: readonly Value[] = [],
  ) {}
}

/** For the hot paths, where knex's builder costs too much. Values are bound, fragments nest. */
export function sql(pieces: TemplateStringsArray, ...parts: (Value | Sql)[]): Sql {
  let text = pieces[0] ?? '';
  const values: Value[] = [];
  parts.forEach((part, index) => {
    if (part instanceof Sql) values.push(...part.values);
    else values.push(part);
    text += (part instanceof Sql ? part.text : '?') + (pieces[index + 1] ?? '');
  });
  return new Sql(text, values);
}

export function joinSql(parts: readonly Sql[], separator: string): Sql {
  return new Sql(
    parts.map((part) => part.text).join(separator),
    parts.flatMap((part) => part.values),
  );
}

type Condition = Sql | false | undefined;

/** `none` stands only alone: an `or false` would keep SQLite off every index. */
function joined(conditions: Condition[], separator: string, none: Sql): Sql {
  const present = conditions.filter((part) => part instanceof Sql);
  return present.length === 0 ? none : sql`(${joinSql(present, separator)})`;
}

/** Skips `false` and `undefined`, so an optional condition reads `flag && sql`…``. */
export const allOf = (...conditions: Condition[]) => joined(conditions, ' and ', sql`(true)`);
export const anyOf = (...conditions: Condition[]) => joined(conditions, ' or ', sql`(false)`);

const LONGEST_PADDED = 64;

/** A short list with its first value repeated up to a power of two, so that few statements serve every length. */
function padded(values: readonly Value[]): Value[] {
  const all = [...values];
  while (all.length > 0 && all.length < LONGEST_PADDED && !Number.isInteger(Math.log2(all.length)))
    all.push(all[0] ?? null);
  return all;
}

export function isIn(column: Sql, values: readonly Value[]): Sql {
  if (values.length === 0) return sql`false`;
  const all = padded(values);
  return sql`${column} in (${new Sql(all.map(() => '?').join(), all)})`;
}

/**
 * One lookup for each value, of which there must be some; rows may repeat. With `isIn`, PostgreSQL
 * would read all of a channel that its statistics still take for new and empty.
 */
export const lookups = (values: readonly Value[], lookup: (value: Value) => Sql) =>
  joinSql(padded(values).map(lookup), ' union all ');

/** For a constant. Were it bound, a plan that is kept for all values would expect a tenth of the table. */
export const limitTo = (rows: number) => new Sql(`limit ${Math.trunc(rows)}`);
