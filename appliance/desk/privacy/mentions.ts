import { chatMessages } from '../../accounts/chat/tables.ts';
import { tasks } from '../../accounts/tasks/tasks.ts';
import { users } from '../../accounts/users/tables.ts';
import type { Database } from '../../platform/db/database.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql, Sql, type Value } from '../../platform/db/sql.ts';
import { spellingsOf } from '../contacts/phones.ts';
import { sortNameOf } from '../contacts/search.ts';
import type { ContactRow } from '../contacts/tables.ts';
import { rejectedRows } from '../imports/tables.ts';
import { notes } from '../notes/tables.ts';
import type { AnyTable } from './holdings.ts';

const REDACTED = '[•••]';
const ROWS_PER_READ = 500;

/** Where staff write freely, and may name anyone. */
const FREE_TEXT: [AnyTable, string][] = [
  [chatMessages, 'body'],
  [notes, 'body'],
  [tasks, 'name'],
  [tasks, 'description'],
];

/** A first name alone, or a name that someone else has, may not be about this person. */
async function hasOwnName(db: Reader, { id, tenant_id, sort_name: name }: ContactRow) {
  if (!/^\p{L}{2,}( \p{L}+)+$/u.test(name)) return false;
  const colleagues = await db.table(users, tenant_id).pluck('name');
  return (
    !colleagues.some((other) => `${sortNameOf(other)} `.startsWith(`${name} `)) &&
    !(await db.first(sql`
      select 1 from contacts where tenant_id = ${tenant_id} and id <> ${id}
      and (sort_name = ${name} or sort_name like ${`${name} %`}) limit 1`))
  );
}

/** Gives what takes the person's number, email, CPF or CNPJ and full name out of a text. */
export async function redactorOf(db: Reader, person: ContactRow) {
  const { number, email, document, sort_name } = person;
  const patterns = [
    email?.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'),
    number && spellingsOf(number),
    document?.replace(/\B/g, '[./ -]?'),
    // In decomposed text, where an accent follows its letter.
    (await hasOwnName(db, person)) &&
      sort_name.replace(/\p{L}/gu, '$&\\p{M}*').replaceAll(' ', "[\\s'’.-]{1,3}"),
  ].filter(Boolean);
  if (patterns.length === 0) return (text: string) => text;
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${patterns.join('|')})(?![\\p{L}\\d])`, 'giu');
  return (text: string) => {
    const decomposed = text.normalize('NFD');
    const redacted = decomposed.replace(pattern, REDACTED);
    return redacted === decomposed ? text : redacted.normalize();
  };
}

/** Each of the company's texts in a column, with the condition that finds its row while it is unchanged. */
async function* textsIn(db: Reader, tenantId: number, table: AnyTable, column: Sql) {
  const key = table.key ?? ['id'];
  const names = new Sql(key.join());
  const tuple = (values: Value[]) => new Sql(`(${values.map(() => '?').join()})`, values);
  for (let after: Value[] | undefined = key.map(() => 0); after;) {
    const from: Sql = tuple(after);
    const rows = await db.all<Record<string, Value> & { text: string }>(sql`
      select ${names}, ${column} as text from ${new Sql(table.name)}
      where tenant_id = ${tenantId} and (${names}) > ${from} order by ${names} limit ${ROWS_PER_READ}`);
    after = undefined;
    for (const row of rows) {
      after = key.map((name) => row[name] ?? 0);
      yield {
        text: row.text,
        where: sql`(${names}) = ${tuple(after)} and ${column} = ${row.text}`,
      };
    }
  }
}

/** These point at no contact, so the person is found by what they say. */
export async function eraseMentions(db: Database, person: ContactRow): Promise<void> {
  const redact = await redactorOf(db, person);
  for (const [table, name] of FREE_TEXT) {
    const column = new Sql(name);
    for await (const { text, where } of textsIn(db, person.tenant_id, table, column)) {
      const redacted = redact(text);
      if (redacted === text) continue;
      await db.write((tx) =>
        tx.run(sql`update ${new Sql(table.name)} set ${column} = ${redacted} where ${where}`),
      );
    }
  }
  // The whole of a refused row is about the person, and only its line and reason stay.
  for await (const { text, where } of textsIn(db, person.tenant_id, rejectedRows, sql`cells`)) {
    if (redact(text) === text) continue;
    await db.write((tx) =>
      tx.run(sql`update rejected_rows set cells = '[]', value = ${REDACTED} where ${where}`),
    );
  }
}
