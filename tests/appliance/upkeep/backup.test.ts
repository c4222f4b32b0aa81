import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createWorkshop } from '../../../appliance/main.ts';
import { Mechanic } from '../../../appliance/operator.ts';
import { DAY, HOUR } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { migrations } from '../../../migrations/all.ts';
import { TestAppliance } from '../../support/appliance.ts';
import { ok } from '../../support/client.ts';
import { freshEnvironment, onPostgres } from '../../support/environment.ts';
import { eventually } from '../../support/eventually.ts';
import { png } from '../../support/samples.ts';

const folder = mkdtempSync(join(tmpdir(), 'balcao-backups-'));
afterAll(() => rmSync(folder, { recursive: true }));
let made = 0;
const newPath = () => join(folder, `${++made}.tar`);
const mechanicOf = (app, more = {}) =>
  new Mechanic(createWorkshop({ env: app.env, clock: app.clock, logTo: { write() {} }, ...more }));

/** A serving appliance with a conversation that has a picture. */
async function scene(options?) {
  const app = await new TestAppliance().start(options);
  onTestFinished(() => app.stop());
  const company = await app.company();
  const channel = await company.addWebchat();
  const ticket = await company.openTicket(channel, 'Conceição', 'Instalação 😀\nnº 2');
  await ok(ticket.visitor.upload('', { name: 'foto.png', content: png(3) }));
  const { admin } = company;
  const picture = async () => (await admin.get((await admin.messages(ticket))[1].media.url)).bytes;
  return { app, company, admin, channel, ticket, picture };
}

test('restores into an empty folder with its files, secrets, search and ids, and repeats no send', async () => {
  const { app, company, admin, channel, ticket, picture } = await scene();
  const cloud = await company.addCloud();
  const { number } = cloud;
  await number.post(app.url, number.customer({ name: 'Davi' }).message('oi'));
  const davi = await admin.ticketOf('Davi');
  await ok(admin.put(`/contacts/${davi.contactId}`, { document: '529.982.247-25' }));
  number.fail('messages', { code: 130429, times: 99 });
  await ok(admin.reply(davi, 'na fila'));
  await ok(
    admin.post('/schedule', {
      contactId: davi.contactId,
      body: 'amanhã',
      sendAt: new Date(Date.now() + HOUR).toISOString(),
    }),
  );
  const deleted = await company.openTicket(channel);
  await ok(admin.delete(`/tickets/${deleted.id}`));
  const { file, files } = await app.operator.backUp({ out: newPath(), passphrase: 'frase longa' });
  expect([files, readFileSync(file).includes('master.key')]).toEqual([1, false]);
  await expect(mechanicOf(app).restoreBackup(file, { passphrase: 'frase longa' })).rejects.toThrow(
    'stop it first',
  );

  await app.runtime.close();
  number.recover();
  app.clock.advance(2 * HOUR);
  app.env = await freshEnvironment({ empty: true });
  await expect(mechanicOf(app).restoreBackup(file)).rejects.toThrow('is encrypted');
  await expect(mechanicOf(app).restoreBackup(file, { passphrase: 'outra frase' })).rejects.toThrow(
    'does not open',
  );
  expect(await mechanicOf(app).restoreBackup(file, { passphrase: 'frase longa' })).toMatchObject({
    unconfirmed: 1,
    safetyFile: null,
  });

  await app.start();
  await admin.renew();
  expect([await picture(), (await admin.bodies(ticket))[0]]).toEqual([
    png(3),
    'Instalação 😀\nnº 2',
  ]);
  expect((await ok(admin.get('/search/messages?q=instalacao'))).messages).toHaveLength(1);
  expect(await admin.tickets('searchParam=conceicao')).toHaveLength(1);
  expect(await admin.tickets('searchParam=529.982')).toMatchObject([{ id: davi.id }]);
  expect((await company.openTicket(channel)).id).toBeGreaterThan(deleted.id);
  await ok(admin.reply(davi, 'depois'));
  await expect.poll(() => number.sent).toMatchObject([{ text: { body: 'depois' } }]);
  expect((await admin.messages(davi))[1]).toMatchObject({ body: 'na fila', status: 'unconfirmed' });
  expect((await ok(admin.get('/schedule?status=error'))).count).toBe(1);
});

test('is of one instant while customers write and files are deleted, and what it replaces is kept', async () => {
  const { app, company, admin, channel, ticket, picture } = await scene();
  let isDone = false;
  const traffic = (async () => {
    while (!isDone) await company.openTicket(channel);
  })();
  let deletion!: Promise<unknown>;
  const report = () => (deletion ??= ok(admin.delete(`/tickets/${ticket.id}`)));
  const backup = await app.operator
    .backUp({ out: newPath(), report })
    .finally(() => (isDone = true));
  await Promise.all([traffic, deletion]);
  const last = await company.openTicket(channel, 'Depois');
  await app.runtime.close();

  const { safetyFile, missingFiles } = await mechanicOf(app).restoreBackup(backup.file);
  await app.start();
  expect([missingFiles, await picture()]).toEqual([0, png(3)]);
  const count = (from) => app.db.count(from);
  const tickets = await count(sql`select count(*) as count from tickets`);
  expect([
    await count(sql`select sum(total) as count from ticket_counts`),
    await count(sql`select count(*) - 1 as count from messages`),
  ]).toEqual([tickets, tickets]);
  expect((await admin.get(`/tickets/${last.id}`)).status).toBe(404);

  await app.runtime.close();
  await mechanicOf(app).restoreBackup(safetyFile, { safetyCopy: false });
  await app.start();
  expect((await admin.ticket(last)).contact.name).toBe('Depois');
});

test('a cut, altered or foreign file is refused with its cause, and changes nothing', async () => {
  const { app, company, admin, channel, picture } = await scene();
  const whole = readFileSync((await app.operator.backUp({ out: newPath() })).file);
  const sealed = readFileSync(
    (await app.operator.backUp({ out: newPath(), passphrase: 'frase longa' })).file,
  );
  await company.openTicket(channel);
  await app.runtime.close();
  const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
  const manifestAt = whole.lastIndexOf('manifest.json');
  const bad = [
    [whole.subarray(0, whole.length / 2), 'damaged'],
    [whole.subarray(0, manifestAt), 'ends before its manifest'],
    [whole.subarray(0, manifestAt + 600), 'damaged'],
    [flipped(whole.indexOf('IDAT') + 20), 'media does not match'],
    [flipped(whole.indexOf('database/messages/1') + 540), 'damaged'],
    [flipped(whole.indexOf('keys/master.key') + 520), 'keys does not match'],
    [sealed.subarray(0, -10), 'damaged'],
    [png(), 'damaged'],
    [Buffer.alloc(0), 'not a Balcão backup'],
  ];
  for (const [bytes, cause] of bad) {
    const path = newPath();
    writeFileSync(path, bytes);
    await expect(
      mechanicOf(app).restoreBackup(path, { passphrase: 'frase longa' }),
    ).rejects.toThrow(cause);
  }
  await expect(mechanicOf(app).verifyBackup(newPath())).rejects.toThrow('Cannot read');
  await app.start();
  expect([(await admin.tickets()).length, await picture()]).toEqual([2, png(3)]);
});

test("an older program's backup is brought up to date, unless that fails, and a newer one's is refused", async () => {
  const { app, company, admin, channel } = await scene();
  const older = (await app.operator.backUp({ out: newPath() })).file;
  await company.openTicket(channel);
  await app.runtime.close();
  const next = {
    name: '900-shout',
    up: (knex) => knex('contacts').update({ email: 'migrado@example.com' }),
  };
  const broken = { name: '901-broken', up: (knex) => knex.raw('select nothing from nowhere') };

  await expect(
    mechanicOf(app, { migrations: [...migrations, next, broken] }).restoreBackup(older, {
      safetyCopy: false,
    }),
  ).rejects.toThrow('nowhere');
  await app.start();
  expect(await admin.tickets()).toMatchObject([{}, { contact: { email: null } }]);
  await app.runtime.close();

  const newer = { migrations: [...migrations, next] };
  await mechanicOf(app, newer).restoreBackup(older, { safetyCopy: false });
  await app.start(newer);
  expect(await admin.tickets()).toMatchObject([{ contact: { email: 'migrado@example.com' } }]);
  const { file } = await app.operator.backUp({ out: newPath() });
  await expect(mechanicOf(app).verifyBackup(file)).rejects.toThrow('newer Balcão');
});

test('scheduled ones come once a day, are handed to the command, and only the newest are kept', async () => {
  const log = newPath();
  const env = {
    BALCAO_BACKUP_AT: '03:00',
    BALCAO_BACKUP_KEEP: '2',
    BALCAO_BACKUP_COMMAND: `test -s "$1" && echo "$BALCAO_BACKUP_FILE" >> ${log}`,
  };
  const { app } = await scene({ env });
  const copied = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
  const manual = await app.operator.backUp({});
  for (let day = 1; day <= 3; day++) {
    await app.skip(DAY, 'backup.scheduled');
    await eventually(() => copied().length === day + 1);
  }
  const kept = async () => (await mechanicOf(app).listBackups()).map(({ file }) => file);
  await expect.poll(kept).toEqual([...copied().slice(2).reverse(), manual.file]);
  await app.restart();
  await app.skip(0, 'backup.scheduled');
  expect(copied()).toHaveLength(4);
});

// It needs both databases, and this run has PostgreSQL.
if (onPostgres)
  test('the database moves from SQLite to an empty PostgreSQL, and a backup goes back the other way', async () => {
    const { app, company, admin, channel, ticket, picture } = await scene({
      env: { BALCAO_DATABASE_URL: undefined },
    });
    const { bot } = await company.addTelegram();
    await app.runtime.close();
    const taken = await scene();
    await taken.app.runtime.close();
    await expect(mechanicOf(app).moveDatabase(taken.app.env.BALCAO_DATABASE_URL)).rejects.toThrow(
      'already holds',
    );
    const { rows } = await mechanicOf(app).moveDatabase(
      (await freshEnvironment({ empty: true })).BALCAO_DATABASE_URL,
    );
    expect(rows).toBeGreaterThan(20);

    await app.start();
    expect([app.db.dialect, await picture()]).toEqual(['postgres', png(3)]);
    expect((await ok(admin.get('/search/messages?q=instalacao'))).messages).toHaveLength(1);
    bot.chatWith({ first_name: 'Davi' }).say('oi');
    expect((await admin.ticketOf('Davi')).id).toBeGreaterThan(ticket.id);
    await company.openTicket(channel);
    const { file } = await app.operator.backUp({ out: newPath() });
    await app.runtime.close();

    app.env = { ...(await freshEnvironment({ empty: true })), BALCAO_DATABASE_URL: undefined };
    await mechanicOf(app).restoreBackup(file);
    await app.start();
    expect([app.db.dialect, (await admin.tickets()).length]).toEqual(['sqlite', 3]);
  });
