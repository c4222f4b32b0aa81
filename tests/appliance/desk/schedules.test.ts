import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../appliance/platform/clock.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { pdf } from '../../support/samples.ts';

const app = useAppliance();

const inHours = (hours) => new Date(app.clock.now() + hours * HOUR).toISOString();

async function scene() {
  const company = await app.company();
  const { admin } = company;
  const bruna = await company.addUser('Bruna');
  const channel = await company.addWebchat();
  const ticket = await company.openTicket(channel, 'Marta');
  const to = { contactId: ticket.contactId, whatsappId: channel.id };
  return {
    company,
    admin,
    bruna,
    ticket,
    to,
    listed: async (user, query = '') => (await ok(user.get(`/schedule?${query}`))).schedules,
    async skip(span) {
      await app.skip(span, 'schedules.due');
      await Promise.all([admin.renew(), bruna.renew()]);
    },
  };
}

test('each repeat goes once at its time, with its own copy of the file, and opens no ticket', async () => {
  const { admin, bruna, ticket, to, listed, skip } = await scene();
  await ok(admin.resolve(ticket));
  const fields = {
    ...to,
    body: 'Oi, {{firstName}}',
    sendAt: inHours(1),
    repeatCount: 1,
    period: 'weekly',
  };
  await ok(
    bruna.post(
      '/schedule',
      form({ json: JSON.stringify(fields) }, { name: 'boleto.pdf', content: pdf('a') }),
    ),
  );
  expect(await admin.messages(ticket)).toHaveLength(1);

  await skip(2 * HOUR);
  await expect
    .poll(() => listed(bruna, 'status=sent'))
    .toMatchObject([{ turn: 1, turns: 2, ticketId: ticket.id, canChange: false }]);
  await app.restart();
  await skip(7 * DAY);
  await expect.poll(() => listed(bruna, 'status=sent')).toHaveLength(2);
  const [, ...sent] = await admin.messages(ticket);
  expect(sent).toMatchObject(
    Array.from({ length: 2 }, () => ({
      body: 'Oi, Marta',
      rule: 'schedule',
      mediaName: 'boleto.pdf',
    })),
  );
  for (const { media } of sent) expect((await admin.get(media.url)).bytes).toEqual(pdf('a'));
  expect(await admin.tickets()).toEqual([]);
});

test('after a long stop, only the latest of the repeats that fell due goes', async () => {
  const { admin, bruna, ticket, to, listed, skip } = await scene();
  const fields = { ...to, body: 'Lembrete', sendAt: inHours(1), repeatCount: 3, period: 'weekly' };
  await ok(bruna.post('/schedule', fields));
  await skip(15 * DAY);
  await expect.poll(() => listed(bruna, 'status=sent')).toMatchObject([{ turn: 3 }]);
  expect(await listed(bruna, 'status=error')).toMatchObject(
    [2, 1].map((turn) => ({ turn, failure: { reason: 'overtaken' } })),
  );
  expect(await admin.bodies(ticket)).toEqual(['Olá', 'Lembrete']);
});

test('a ticket is read with its notes and what is scheduled, as far as the reader may see them', async () => {
  const { company, admin, bruna, ticket, to, skip } = await scene();
  const opened = (user) => ok(user.get(`/tickets/${ticket.id}`));
  expect(await opened(admin)).toMatchObject({ notes: [], scheduledMessages: [] });
  const sendAt = inHours(1);
  await ok(admin.post('/schedule', { ...to, body: 'Lembrete', sendAt }));
  await ok(admin.post(`/tickets/${ticket.id}/notes`, { body: 'Cliente antiga' }));
  const both = {
    notes: [{ body: 'Cliente antiga' }],
    scheduledMessages: [{ body: 'Lembrete', sendAt }],
  };
  expect(await opened(admin)).toMatchObject(both);

  await company.set('disableSpying');
  expect(await opened(bruna)).toMatchObject({ notes: [], scheduledMessages: [] });
  await ok(bruna.accept(ticket));
  expect(await opened(bruna)).toMatchObject(both);

  await skip(2 * HOUR);
  await expect
    .poll(() => admin.messages(ticket))
    .toMatchObject([{ body: 'Olá' }, { body: 'Lembrete', scheduleDate: sendAt }]);
  expect((await opened(admin)).scheduledMessages).toEqual([]);
});

test('it is found by a search, which leaves out what went to many at once', async () => {
  const { admin, ticket, to, skip } = await scene();
  const outage = await ok(admin.post('/outages', { title: 'Centro', message: 'Já sabemos' }));
  await ok(ticket.visitor.say('E aí?'));
  await ok(admin.post(`/outages/${outage.id}/announce`, { message: 'Técnico no bairro' }));
  await ok(admin.post('/schedule', { ...to, body: 'Técnico a caminho', sendAt: inHours(1) }));
  await skip(2 * HOUR);
  await expect.poll(() => admin.messages(ticket)).toHaveLength(5);
  expect((await ok(admin.get('/search/messages?q=tecnico'))).messages).toMatchObject([
    { body: 'Técnico a caminho' },
  ]);
});

test('it is signed where agents must sign', async () => {
  const { company, admin, bruna, ticket, to, skip } = await scene();
  await company.set('requireSignature');
  await ok(bruna.post('/schedule', { ...to, body: 'Dela', sendAt: inHours(1) }));
  await ok(admin.post('/schedule', { ...to, body: 'Dele', sendAt: inHours(1.5) }));
  await skip(2 * HOUR);
  await expect.poll(() => admin.bodies(ticket)).toEqual(['Olá', 'Bruna:\nDela', 'Dele']);
});

test('a monthly one keeps its day after a short month, and can be changed or cancelled from one on', async () => {
  const { company, admin, bruna, to, listed } = await scene();
  await ok(
    bruna.post('/schedule', {
      ...to,
      body: 'Fatura',
      sendAt: '2099-01-31T22:00:00-03:00',
      repeatCount: 3,
    }),
  );
  const all = await listed(bruna);
  expect(all.map(({ sendAt }) => sendAt.slice(5, 13))).toEqual([
    '02-01T01',
    '03-01T01',
    '04-01T01',
    '05-01T01',
  ]);

  const caio = await company.addUser('Caio');
  expect([await listed(caio), await outcome(caio.delete(`/schedule/${all[0].id}`))]).toEqual([
    [],
    '404 ERR_NO_SCHEDULE_FOUND',
  ]);
  await ok(admin.put(`/schedule/${all[1].id}`, { body: 'Segunda via' }));
  await ok(bruna.delete(`/schedule/${all[2].id}?following=true`));
  expect(await listed(bruna)).toMatchObject([{ body: 'Fatura' }, { body: 'Segunda via' }]);
});

test.each([
  [{ sendAt: '2020-01-01T00:00:00Z' }, 'future'],
  [{ body: '' }, 'text or a file'],
  [{ repeatCount: 13 }, 'repeatCount'],
])('%j is refused with its cause', async (fields, cause) => {
  const { bruna, to } = await scene();
  const { status, body } = await bruna.post('/schedule', {
    ...to,
    body: 'Oi',
    sendAt: inHours(1),
    ...fields,
  });
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining(cause)]);
});

test('after the 24-hour window, a farewell, a survey and a scheduled text are each skipped where agents can see it', async () => {
  const { company, admin, listed, skip } = await scene();
  const channel = await company.addCloud();
  const { number } = channel;
  await company.automate(channel, { farewellMessage: 'Tchau', ratingMessage: 'Nota?' });
  const customer = number.customer({ name: 'Davi' });
  const now = () => String(Math.floor(app.clock.now() / 1000));
  await number.post(app.url, customer.message({ text: { body: 'oi' }, timestamp: now() }));
  const ticket = await admin.ticketOf('Davi');
  await ok(admin.reply(ticket, 'Olá'));
  await eventually(() => number.sent[0]);
  await ok(
    admin.post('/schedule', {
      contactId: ticket.contactId,
      body: 'Lembrete',
      sendAt: inHours(24.5),
    }),
  );

  await skip(25 * HOUR);
  await expect
    .poll(() => listed(admin, 'status=error'))
    .toMatchObject([{ failure: { reason: 'window-closed' } }]);
  await ok(admin.resolve(ticket));
  await expect
    .poll(async () => (await admin.messages(ticket)).slice(2))
    .toMatchObject(
      ['schedule', 'farewell', 'rating'].map((rule) => ({
        rule,
        status: 'error',
        failure: { reason: 'window-closed' },
      })),
    );
  expect(number.sent).toHaveLength(1);

  await number.post(app.url, customer.message({ text: { body: '5' }, timestamp: now() }));
  expect(await admin.ticketOf('Davi')).toMatchObject({ status: 'pending', lastMessage: '5' });
});
