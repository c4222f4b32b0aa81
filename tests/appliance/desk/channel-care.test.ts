import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { addCloudWith, addContact, draftCampaign } from '../../support/outreach.ts';
import { png } from '../../support/samples.ts';

const app = useAppliance();
const EVERY_STATUS = 'status=open&status=pending&status=closed';

const filesOf = ({ id }) =>
  readdirSync(join(app.env.BALCAO_HOME, 'media', String(id)), {
    recursive: true,
    withFileTypes: true,
  }).filter((entry) => entry.isFile());

test('the first channel that can start chats is the default, until another is chosen or it is archived', async () => {
  const company = await app.company();
  const { admin } = company;
  const [site, first, second] = [
    await company.addWebchat(),
    await company.addCloud(),
    await company.addCloud(),
  ];
  const defaults = async () =>
    (await ok(admin.get('/user/channel'))).channels
      .filter(({ isDefault }) => isDefault)
      .map(({ id }) => id);
  expect(await defaults()).toEqual([first.id]);
  expect(await outcome(admin.put(`/channels/${site.id}`, { isDefault: true }))).toBe(
    '400 ERR_CHANNEL_UNSUPPORTED',
  );
  expect(await defaults()).toEqual([first.id]);
  await ok(admin.put(`/channels/${second.id}`, { isDefault: true }));
  expect(await defaults()).toEqual([second.id]);
  await ok(admin.post(`/channels/${second.id}/archive`));
  expect(await outcome(admin.post('/contacts/check', { number: '(31) 98888-0142' }))).toBe(
    '404 ERR_NO_DEF_WAPP_FOUND',
  );
});

test("new tickets wait for the channel's user, while they are active", async () => {
  const company = await app.company();
  const bruna = await company.addUser('Bruna');
  const channel = await company.addWebchat({ userId: bruna.id });
  expect(await company.openTicket(channel)).toMatchObject({ status: 'pending', userId: bruna.id });
  await ok(company.admin.put(`/users/${bruna.id}`, { inactive: true }));
  expect(await company.openTicket(channel)).toMatchObject({ status: 'pending', userId: null });
});

test('a replaced number keeps its history, and its live tickets and waiting replies go on through the new one', async () => {
  const company = await app.company();
  const { admin } = company;
  const old = await company.addCloud();
  const write = async ({ number }, options, text = 'oi') => {
    await number.post(app.url, number.customer(options).message(text));
    return admin.ticketOf(options.name);
  };
  const done = await write(old, { name: 'Resolvida' });
  await ok(admin.resolve(done));
  const marta = { name: 'Marta', phone: '553188880142' };
  const davi = { name: 'Davi', phone: '5511990000002' };
  const ticket = await write(old, marta);
  await write(old, davi, 'no antigo');
  const lia = await write(old, { name: 'Lia', userId: 'BR.9000000000000001' });
  const next = await company.addCloud();
  await write(next, davi, 'no novo');
  old.number.fail('messages', { code: 130429, times: 99 });
  const reply = await ok(admin.reply(ticket, 'já volto'));
  await admin.messageWhere(ticket, ({ failure }) => failure);

  const later = {
    contactId: done.contactId,
    whatsappId: old.id,
    body: 'Lembrete',
    sendAt: '2099-01-01T12:00:00Z',
    repeatCount: 2,
  };
  await ok(admin.post('/schedule', later));
  expect(await ok(admin.get(`/channels/${old.id}/work`))).toEqual({
    schedules: 3,
    liveTickets: 3,
    closedTickets: 1,
    senders: 0,
  });
  const site = await company.addWebchat();
  expect(await outcome(admin.post(`/channels/${old.id}/move`, { whatsappId: site.id }))).toBe(
    '400 ERR_CHANNEL_UNSUPPORTED',
  );
  await write(next, marta, 'oi de novo').then(async () => {
    const other = (await admin.tickets()).find(
      ({ whatsappId, contact }) => whatsappId === next.id && contact.name === 'Marta',
    );
    await ok(admin.resolve(other));
  });
  expect(await ok(admin.post(`/channels/${old.id}/move`, { whatsappId: next.id }))).toEqual({
    moved: 2,
    left: 1,
    senders: { moved: [], left: [] },
  });
  await ok(admin.post(`/channels/${old.id}/archive`));

  await admin.messageWhere(ticket, ({ id, status }) => id === reply.id && status === 'sent');
  expect([old.number.sent, next.number.sent]).toMatchObject([
    [],
    [{ to: '+553188880142', text: { body: 'já volto' } }],
  ]);
  expect(await ok(admin.get(`/tickets/${ticket.id}`))).toMatchObject({
    whatsappId: next.id,
    protocol: ticket.protocol,
    status: 'open',
  });
  expect((await admin.messages(await admin.ticketOf('Davi'))).map(({ body }) => body)).toEqual([
    'no antigo',
    'no novo',
  ]);
  expect(
    (await admin.tickets(`${EVERY_STATUS}&whatsappIds=${old.id}`)).map(({ id }) => id),
  ).toEqual([lia.id, done.id]);
  expect(await ok(admin.get(`/channels/${next.id}/work`))).toEqual({
    schedules: 3,
    liveTickets: 2,
    closedTickets: 1,
    senders: 0,
  });
  expect(await admin.tickets('status=closed&searchParam=resolvida')).toHaveLength(1);
});

test("a replaced number's campaigns, tunnels and API configs follow it, where the new one can send them", async () => {
  const company = await app.company();
  const { admin } = company;
  const [old, bare, next] = [
    await addCloudWith(company),
    await company.addCloud(),
    await addCloudWith(company),
  ];
  const people = [await addContact(company, 'Ana'), await addContact(company, 'Bia')];
  const campaign = await draftCampaign(company, old, people);
  const template = { templateId: old.templateId, values: [{ text: '{{firstName}}' }] };
  const steps = [{ body: 'Oi', minutes: 0, template }];
  await ok(admin.post('/follow-ups', { name: 'Retorno', whatsappId: old.id, steps }));
  await ok(admin.post('/api-config', { name: 'ERP', whatsappId: old.id }));
  await campaign.launch();
  await expect.poll(async () => (await campaign.show()).counts.sent).toBe(1);
  const moveTo = async ({ id }) =>
    (await ok(admin.post(`/channels/${old.id}/move`, { whatsappId: id }))).senders;

  expect((await ok(admin.get(`/channels/${old.id}/work`))).senders).toBe(3);
  expect([await moveTo(bare), await moveTo(next)]).toEqual([
    { moved: ['ERP'], left: ['Novidades', 'Retorno'] },
    { moved: ['Novidades', 'Retorno'], left: [] },
  ]);
  await ok(admin.post(`/channels/${old.id}/archive`));
  expect(await campaign.show()).toMatchObject({ status: 'paused', pause: 'moved' });
  expect((await ok(admin.get(`/channels/${bare.id}/work`))).senders).toBe(1);
  expect((await ok(admin.get('/follow-ups'))).followUps).toMatchObject([
    { channel: { id: next.id }, steps: [{ template: { templateId: next.templateId } }] },
  ]);
  await ok(campaign.act('resume'));
  await campaign.runUntil(({ status }) => status === 'finished');
  expect([old, next].map(({ number }) => number.sent.map(({ to }) => to))).toEqual(
    people.map(({ number }) => [`+${number}`]),
  );
});

test('deleting a channel takes its name, erases its tickets, messages and files, and leaves the rest', async () => {
  const company = await app.company();
  const { admin } = company;
  const [doomed, kept] = [
    await company.addWebchat({ name: 'Promoção' }),
    await company.addWebchat(),
  ];
  const limited = await company.addUser('Caio', { whatsappIds: [doomed.id] });
  const long = await company.openTicket(doomed);
  await ok(long.visitor.upload('', { name: 'foto.png', content: png() }));
  await admin.get((await admin.messages(long))[1].media.thumbnailUrl);
  await app.db.write(async (tx) => {
    const columns = sql`tenant_id, conversation_id, channel_id, ticket_id, origin, kind, body, status, sent_at, created_at`;
    for (let doubling = 0; doubling < 9; doubling++)
      await tx.run(
        sql`insert into messages (${columns}) select ${columns} from messages where ticket_id = ${long.id}`,
      );
  });
  await ok(admin.resolve(await company.openTicket(doomed)));
  const other = await company.openTicket(kept);
  expect(filesOf(company)).toHaveLength(2);

  expect(await outcome(admin.delete(`/channels/${doomed.id}`, { name: 'promocao' }))).toBe(
    '400 ERR_CHANNEL_NAME_MISMATCH',
  );
  await ok(admin.delete(`/channels/${doomed.id}`, { name: 'Promoção' }));
  expect(await company.channel(doomed)).toBeUndefined();
  expect(await outcome(admin.post(`/channels/${doomed.id}/restart`))).toBe('404 ERR_NO_WAPP_FOUND');
  await expect
    .poll(() => ok(admin.get(`/tickets?${EVERY_STATUS}`)))
    .toMatchObject({ count: 1, tickets: [{ id: other.id }] });
  await expect.poll(() => filesOf(company)).toEqual([]);
  expect(
    await app.db.count(sql`select count(*) as count from messages where tenant_id = ${company.id}`),
  ).toBe(1);
  // Losing their only channel must not show them everyone else's.
  expect(await limited.tickets()).toEqual([]);
  await company.addWebchat({ name: 'Promoção' });
});

test('a busy channel that falls silent is flagged and restarted at growing gaps, and a quiet one is left alone', async () => {
  const [busy, calm] = [await app.company(), await app.company()];
  const [loud, quiet] = [await busy.addCloud(), await calm.addCloud()];
  const write = ({ number }) =>
    number.post(app.url, number.customer({ phone: '5511990000001' }).message('oi'));
  const starts = ({ number }) => number.calls.filter((call) => call === 'subscribe').length;
  async function skip(minutes) {
    await app.skip(minutes * MINUTE, 'channel.silence');
    await busy.admin.renew();
  }
  await write(quiet);
  for (let minute = 0; minute < 12; minute++) {
    app.clock.advance(1.1 * MINUTE);
    await write(loud);
  }

  await skip(31);
  await expect
    .poll(() => busy.channel(loud))
    .toMatchObject({ status: 'connected', warnings: ['silent'] });
  await skip(15);
  await skip(15);
  await expect.poll(() => starts(loud)).toBe(3);
  await write(loud);
  expect((await busy.channel(loud)).warnings).toEqual([]);
  expect([starts(loud), starts(quiet)]).toEqual([3, 1]);
});
