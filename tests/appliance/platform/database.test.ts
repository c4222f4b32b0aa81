import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { createAppliance } from '../../../appliance/main.ts';
import { isUniqueViolation } from '../../../appliance/platform/db/driver.ts';
import { fromJson, toJson } from '../../../appliance/platform/db/json.ts';
import { sql, Sql } from '../../../appliance/platform/db/sql.ts';
import { defineTable } from '../../../appliance/platform/db/tables.ts';
import { useAppliance } from '../../support/appliance.ts';
import { onPostgres } from '../../support/environment.ts';

const app = useAppliance();
const things = defineTable('things', { tenant: null, retention: 'forever' });
const names = () => app.db.acrossTenants(things).orderBy('id').pluck('name');

beforeAll(() =>
  app.db.withSchemaAccess((knex) =>
    knex.schema.createTable('things', (table) => {
      table.bigIncrements('id');
      table.text('name').unique();
      table.boolean('is_on');
      table.bigInteger('amount');
    }),
  ),
);
beforeEach(async () => {
  await app.db.write(async (tx) => tx.acrossTenants(things).delete());
});

describe('both databases read and write alike', () => {
  test('booleans, instants, counts, sums and JSON', async () => {
    const row = { name: toJson([{ a: 1 }]), is_on: true, amount: 1_798_160_000_123 };
    const stored = await app.db.write((tx) => tx.insert(things, row));
    expect(stored).toEqual({ id: expect.any(Number), ...row });
    expect(await app.db.acrossTenants(things).where({ is_on: true }).first()).toEqual(stored);
    expect(fromJson(stored.name)).toEqual([{ a: 1 }]);
    expect(await app.db.first(sql`select count(*) as n, sum(amount) as total from things`)).toEqual(
      { n: 1, total: row.amount },
    );
  });

  test.each([
    ['a date', new Date()],
    ['a bigint', 1n],
    ['an array', [{ a: 1 }]],
    ['an object', { a: 1 }],
    ['NaN', NaN],
    ['undefined', undefined],
  ])('%s is refused rather than stored wrongly', async (_name, value) => {
    await expect(app.db.write((tx) => tx.insert(things, { name: value }))).rejects.toThrow(
      'Cannot store',
    );
  });

  test('text keeps its length, question marks and emoji, and loses only NUL', async () => {
    const long = `${'ã?😀'.repeat(600)}`;
    await app.db.write((tx) => tx.insertAll(things, [{ name: long }, { name: 'a\0b' }]));
    expect(await names()).toEqual([long, 'ab']);
  });

  test('an insert of any size works, and its ids follow its rows', async () => {
    const rows = Array.from({ length: 25_000 }, (_, index) => ({
      name: `n${index}`,
      amount: index,
    }));
    const added = await app.db.write((tx) => tx.insertNumbered(things, rows));
    expect(await app.db.acrossTenants(things).select('name', 'amount', 'id').orderBy('id')).toEqual(
      added,
    );
  });

  test('updates and deletes give a count, and ids are never reused', async () => {
    const first = await app.db.write((tx) => tx.insert(things, { name: 'a' }));
    expect(await app.db.write(async (tx) => tx.acrossTenants(things).update({ amount: 1 }))).toBe(
      1,
    );
    expect(await app.db.write(async (tx) => tx.acrossTenants(things).delete())).toBe(1);
    expect((await app.db.write((tx) => tx.insert(things, { name: 'a' }))).id).toBeGreaterThan(
      first.id,
    );
  });

  test('a conflict can be passed over without spoiling the transaction', async () => {
    await app.db.write(async (tx) => {
      await tx.insert(things, { name: 'a' });
      expect(await tx.insertIfNew(things, { name: 'a' })).toBeUndefined();
      await tx.insert(things, { name: 'b' });
    });
    expect(await names()).toEqual(['a', 'b']);
  });

  test('an error does not quote the values', async () => {
    const insert = () =>
      app.db.write(async (tx) => tx.acrossTenants(things).insert({ name: 'meu cpf é 123' }));
    await insert();
    const error = await insert().catch((thrown) => thrown);
    expect(isUniqueViolation(error)).toBe(true);
    expect(error.message).not.toContain('cpf');
  });
});

describe('transactions', () => {
  test('of many at once, one that fails takes only its own rows and signals with it', async () => {
    const heard = [];
    const results = await Promise.allSettled(
      Array.from({ length: 20 }, (_, index) => {
        app.platform.signals.on(`thing:${index}`, () => heard.push(index));
        return app.db.write(async (tx) => {
          await tx.insert(things, { name: `n${index}` });
          tx.signal(`thing:${index}`);
          if (index % 5 === 2) await tx.insert(things, { name: `n${index}` });
        });
      }),
    );
    const kept = results.flatMap(({ status }, index) => (status === 'fulfilled' ? [index] : []));
    expect(kept).toHaveLength(16);
    expect(new Set(await names())).toEqual(new Set(kept.map((index) => `n${index}`)));
    expect(new Set(heard)).toEqual(new Set(kept));
  });

  test('a reader neither waits for an open transaction nor sees it', async () => {
    await app.db.write(async (tx) => {
      await tx.insert(things, { name: 'a' });
      expect(await names()).toEqual([]);
    });
    expect(await names()).toEqual(['a']);
  });

  test('two appliances can read and then write the same row without losing an update', async () => {
    const other = await createAppliance({ env: app.env });
    const { id } = await app.db.write((tx) => tx.insert(things, { amount: 0 }));
    const addOne = (db) =>
      db.write(async (tx) => {
        const row = await tx.lock(things, sql`id = ${id}`);
        await pause(1);
        await tx.update(things, row, { amount: row.amount + 1 });
      });
    await Promise.all(
      Array.from({ length: 40 }, (_, index) => addOne(index % 2 ? app.db : other.platform.db)),
    );
    await other.close();
    expect(await app.db.acrossTenants(things).pluck('amount')).toEqual([40]);
  });

  test('actions that lock in opposite orders both get through', async () => {
    const [a, b] = await app.db.write((tx) =>
      tx.insertNumbered(things, [{ amount: 0 }, { amount: 0 }]),
    );
    const touch = (...rows) =>
      app.db.write(async (tx) => {
        for (const { id } of rows) {
          await tx.run(sql`update things set amount = amount + 1 where id = ${id}`);
          await pause(50);
        }
      });
    await Promise.all([touch(a, b), touch(b, a)]);
    expect(await app.db.acrossTenants(things).pluck('amount')).toEqual([2, 2]);
  });

  test('an action that waits on another write fails with a hint, and frees the writer', async () => {
    const impatient = await createAppliance({ env: app.env, waits: { action: 1500 } });
    const { db } = impatient.platform;
    let late;
    const nested = db.write(async (tx) => {
      await tx.insert(things, { name: 'a' });
      await db.write((inner) => inner.insert(things, { name: 'a' })).catch(() => {});
      late = tx.insert(things, { name: 'late' }).catch((error) => error.message);
    });
    await expect(nested).rejects.toThrow('another write');
    await expect.poll(() => late).toBe('The transaction is over');
    await db.write((tx) => tx.insert(things, { name: 'b' }));
    await impatient.close();
    expect(await names()).not.toContain('late');
  });
});

test('more statements than the cache holds still run', async () => {
  for (let index = 0; index < 1200; index++) {
    expect(
      await app.db.count(sql`select ${new Sql(String(index))} + cast(${1} as integer) as count`),
    ).toBe(index + 1);
  }
});

if (onPostgres) {
  test('a repeated statement is prepared once', async () => {
    const prepared = await app.db.write(async (tx) => {
      for (const name of ['a', 'b', 'c'])
        await tx.acrossTenants(things).where({ name }).select('amount');
      return tx.all(
        sql`select generic_plans + custom_plans as runs from pg_prepared_statements where statement like 'select "amount"%'`,
      );
    });
    expect(prepared).toEqual([{ runs: 3 }]);
  });

  test('the appliance carries on after the database drops its connections', async () => {
    await app.db.all(
      sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`,
    );
    await expect
      .poll(() => app.db.write((tx) => tx.insertIfNew(things, { name: 'a' })).then(names))
      .toEqual(['a']);
    await expect.poll(async () => (await app.anonymous.get('/health')).status).toBe(200);
  });
} else {
  test('a repeated statement is prepared once', async () => {
    const { default: sqlite3 } = await import('sqlite3');
    const prepare = vi.spyOn(sqlite3.Database.prototype, 'prepare');
    await app.db.write(async (tx) => {
      for (const name of ['a', 'b', 'c'])
        await tx.acrossTenants(things).where({ name }).select('amount');
    });
    expect(prepare.mock.calls.filter(([text]) => text.startsWith('select `amount`'))).toHaveLength(
      1,
    );
    prepare.mockRestore();
  });

  test('the writer is durable and checks foreign keys, and readers cannot write', async () => {
    const pragmas = sql`select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`;
    expect(await app.db.write((tx) => tx.first(pragmas))).toEqual({
      journal_mode: 'wal',
      synchronous: 2,
      foreign_keys: 1,
    });
    await expect(app.db.all(sql`delete from things`)).rejects.toThrow('readonly');
  });

  test('writes that arrive together share a commit', async () => {
    const { SqliteConnection } =
      await import('../../../appliance/platform/db/sqlite-connection.ts');
    const run = vi.spyOn(SqliteConnection.prototype, 'run');
    await Promise.all(
      Array.from({ length: 60 }, (_, index) =>
        app.db.write((tx) => tx.insert(things, { name: `n${index}` })),
      ),
    );
    expect(run.mock.calls.filter(([text]) => text === 'commit').length).toBeLessThan(5);
    run.mockRestore();
  });

  test('a full disk fails the writes that shared its commit, and acknowledges none that was lost', async () => {
    const limit = (pages) =>
      app.db.write((tx) => tx.all(new Sql(`pragma max_page_count = ${pages}`)));
    await limit(1);
    const results = await Promise.allSettled(
      ['a', 'x'.repeat(20_000_000), 'b'].map((name) =>
        app.db.write((tx) => tx.insert(things, { name })),
      ),
    );
    await limit(1e9);
    expect(results[1].reason.message).toContain('full');
    expect(await names()).toEqual(results.flatMap(({ value }) => value?.name ?? []));
  });
}

test('a page reads the same as plain rows, the first time and after', async () => {
  const rows = [
    { name: '["a"] "é" \\ \n 😀', is_on: true, amount: Number.MAX_SAFE_INTEGER },
    { name: '12', is_on: false, amount: -1 },
    { name: null, is_on: null, amount: null },
  ];
  await app.db.write((tx) => tx.insertAll(things, rows));
  const above = (id) =>
    sql`select name, is_on, amount from things where id > ${id} order by id desc`;
  for (let round = 0; round < 2; round++)
    expect(await app.db.page(above(0))).toEqual(rows.toReversed());
  expect(await app.db.page(above(1e9))).toEqual([]);
});
