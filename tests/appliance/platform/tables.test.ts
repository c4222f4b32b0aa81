import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../../appliance/platform/clock.ts';
import { sql, Sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { readSchema } from '../../support/schema.ts';

const app = useAppliance();
let schema;
beforeAll(async () => (schema = await readSchema(app.db)));

const declared = (name) => app.runtime.tables.find((table) => table.name === name);
const sorted = (names) => names.toSorted((a, b) => a.localeCompare(b));

test('every table declares itself', () => {
  expect(sorted(app.runtime.tables.map(({ name }) => name))).toEqual(
    sorted(schema.map(({ name }) => name)),
  );
});

test('a declaration names its tenant, contact, file and secret columns', () => {
  for (const { name, columns } of schema) {
    const { tenant, contact = [], files = [], secrets = [] } = declared(name);
    const having = (pattern) => columns.filter((column) => pattern.test(column));
    if (columns.includes('tenant_id')) expect(tenant, name).toBe('tenant_id');
    if (having(/^(contact|conversation|ticket|message)_id$/).length > 0)
      expect(contact, name).not.toEqual([]);
    expect(files, name).toEqual(having(/file_key$/));
    expect(secrets.toSorted(), name).toEqual(having(/secret|password|token/).toSorted());
  }
});

test('a reference between owned rows includes the tenant, and never sets null', () => {
  const keys = schema.flatMap(({ name, foreignKeys }) =>
    foreignKeys.map((key) => ({ name, ...key })),
  );
  const owned = keys.filter(({ parent }) => declared(parent).tenant === 'tenant_id');
  expect(owned.length).toBeGreaterThan(20);
  expect(owned.filter(({ columns }) => !columns.includes('tenant_id'))).toEqual([]);
  expect(keys.filter(({ setsNull }) => setsNull)).toEqual([]);
});

test("the database itself refuses a reference to another company's row", async () => {
  const [aurora, ipe] = [await app.company(), await app.company('Rede Ipê')];
  const join = (queue) =>
    app.db.write((tx) =>
      tx.run(
        sql`insert into user_queues (tenant_id, user_id, queue_id) values (${aurora.id}, ${aurora.admin.id}, ${queue.id})`,
      ),
    );
  await expect(join(await ipe.addQueue('Suporte'))).rejects.toThrow(/foreign key/i);
  expect(await join(await aurora.addQueue('Suporte'))).toBe(1);
});

test('rows expire as their tables declare, and history stays', async () => {
  const company = await app.company();
  await company.openTicket(await company.addWebchat());
  const count = (table) => app.db.count(sql`select count(*) as count from ${new Sql(table)}`);
  expect(await count('events')).toBeGreaterThan(0);

  app.clock.advance(2 * DAY);
  await expect.poll(() => count('events')).toBe(0);
  expect(await count('sessions')).toBeGreaterThan(0);
  app.clock.advance(30 * DAY);
  await expect.poll(() => count('sessions')).toBe(0);
  expect(await count('messages')).toBe(1);
});
