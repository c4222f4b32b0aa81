import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { Staff } from '../../support/company.ts';

const app = useAppliance();
const MB = 1024 * 1024;
let platform;
beforeAll(async () => {
  ({ admin: platform } = await app.company('Plataforma'));
  await ok(
    platform.post('/admin/plans', {
      name: 'Cem',
      maxUsers: 5,
      maxConnections: 5,
      value: 1,
      storageMb: 100,
      mediaDays: 30,
    }),
  );
});

const video = (bot, megabytes) => ({
  video: { file_id: bot.addFile(Buffer.alloc(megabytes * MB, 1)), mime_type: 'video/mp4' },
});
const attach = (admin, { id }, megabytes) =>
  admin.post(
    `/messages/${id}`,
    form({}, { name: 'a.bin', content: Buffer.alloc(megabytes * MB, 2) }),
  );

function onDisk({ id }) {
  const files = readdirSync(join(app.env.BALCAO_HOME, 'media', String(id)), {
    recursive: true,
    withFileTypes: true,
  }).filter((entry) => entry.isFile());
  return (
    files.reduce(
      (total, { parentPath, name }) =>
        total + (statSync(join(parentPath, name), { throwIfNoEntry: false })?.size ?? 0),
      0,
    ) / MB
  );
}

test("the platform's file limits hold for uploads and for what channels bring", async () => {
  const limit = (uploadMb, incomingMb) =>
    ok(platform.put('/admin/site/files', { uploadMb, incomingMb }));
  await limit(1, 2);
  const company = await app.company();
  const { bot } = await company.addTelegram();
  bot.chatWith({ first_name: 'Iara' }).say(video(bot, 3));
  const ticket = await company.admin.ticketOf('Iara');
  await company.admin.messageWhere(ticket, ({ media }) => media.state === 'too-large');
  expect((await attach(company.admin, ticket, 2)).body).toMatchObject({
    error: 'ERR_FILE_TOO_LARGE',
    details: { limit: MB },
  });
  await limit(50, 100);
  await ok(attach(company.admin, ticket, 2));
});

test('a quota warns early and lets text through, old files leave a placeholder, and erasure removes the bytes', async () => {
  const company = await app.company('Rede Ipê', { plan: 'Cem' });
  await app.db.write((tx) =>
    tx.run(sql`update tenants set due_date = null where id = ${company.id}`),
  );
  let { admin } = company;
  const { bot } = await company.addTelegram();
  const chat = bot.chatWith({ first_name: 'Marta' });
  chat.say('Vou mandar os vídeos');
  const ticket = await admin.ticketOf('Marta');
  const states = async () =>
    (await admin.messages(ticket)).flatMap(({ media }) => media?.state ?? []);
  const warning = async () => (await ok(admin.get('/site/extras'))).storage;

  const warnings = [];
  for (let count = 1; count <= 8; count++) {
    chat.say(video(bot, 15));
    await expect
      .poll(async () => (await states()).filter((state) => state !== 'downloading'))
      .toHaveLength(count);
    warnings.push(await warning());
  }
  expect(await states()).toEqual([...Array(6).fill('ready'), 'no-room', 'no-room']);
  expect(warnings.slice(4, 6)).toEqual([null, { used: 90 * MB, quota: 100 * MB }]);
  expect([await outcome(attach(admin, ticket, 11)), onDisk(company)]).toEqual([
    '413 ERR_STORAGE_FULL',
    90,
  ]);
  chat.say('Chegaram?');
  await admin.messageWhere(ticket, ({ body }) => body === 'Chegaram?');

  await app.skip(31 * DAY, 'storage.expiry');
  admin = await Staff.logIn(app, admin.email);
  await expect.poll(states).toEqual([...Array(6).fill('expired'), 'no-room', 'no-room']);
  await expect.poll(() => onDisk(company)).toBe(0);
  expect(await warning()).toBeNull();

  const waiting = await admin.messageWhere(ticket, ({ media }) => media?.state === 'no-room');
  await ok(admin.post(`/messages/retry/${waiting.id}`));
  await expect.poll(() => onDisk(company)).toBe(15);
  await expect.poll(states).toContain('ready');
  await ok(admin.post(`/contacts/${ticket.contactId}/erase`));
  await expect.poll(() => onDisk(company)).toBe(0);
});

test('while a plan has expired, automatic and scheduled messages wait and incoming ones are stored', async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await company.addWebchat();
  const { visitor, ...ticket } = await company.openTicket(channel);
  await ok(
    admin.put('/tenants/business-hours', {
      week: Array.from({ length: 7 }, () => []),
      message: 'Fechados',
    }),
  );
  const sendAt = new Date(app.clock.now() + 2 * MINUTE).toISOString();
  await ok(
    admin.post('/schedule', {
      contactId: ticket.contactId,
      whatsappId: channel.id,
      body: 'Lembrete',
      sendAt,
    }),
  );
  const setDue = (day) =>
    app.db.write((tx) =>
      tx.run(sql`update tenants set due_date = ${day} where id = ${company.id}`),
    );
  const bodies = async () => (await visitor.messages()).map(({ body }) => body);

  await setDue('2020-01-01');
  await ok(visitor.say('Alguém?'));
  for (let round = 0; round < 2; round++) await app.skip(3 * MINUTE, 'schedules.due');
  expect(await bodies()).toEqual(['Olá', 'Alguém?']);
  await setDue(null);
  await app.skip(MINUTE, 'schedules.due');
  await expect.poll(bodies).toEqual(['Olá', 'Alguém?', 'Lembrete']);
});
