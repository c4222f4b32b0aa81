import { expect, test, vi } from 'vitest';
import { doubtWhatWaited } from '../../../appliance/desk/delivery/restored.ts';
import { timedTicketChanged } from '../../../appliance/desk/tickets/hooks.ts';
import { tickets } from '../../../appliance/desk/tickets/tables.ts';
import { slaTimers } from '../../../appliance/insights/sla/tables.ts';
import { createAppliance } from '../../../appliance/main.ts';
import { DAY, HOUR, MINUTE } from '../../../appliance/platform/clock.ts';
import { Tx } from '../../../appliance/platform/db/transaction.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { asks, graphOf, option, publish, to } from '../../support/flows.ts';
import { watch } from '../../support/socket.ts';

const app = useAppliance();

async function scene(targets = { firstReplyMinutes: 30, resolutionMinutes: 120 }) {
  const company = await app.company();
  const { admin } = company;
  const queue = await ok(admin.post('/queues', { name: 'Suporte', ...targets }));
  const channel = await company.addWebchat({ queueId: queue.id });
  const staff = [admin];
  const slaOf = async (ticket) => (await admin.ticket(ticket)).sla;
  return {
    company,
    admin,
    queue,
    channel,
    staff,
    slaOf,
    /** In whole minutes, so that the test's own running time does not show. */
    minutesLeft: async (ticket) =>
      Math.ceil((Date.parse((await slaOf(ticket))?.dueAt) - app.clock.now()) / MINUTE),
    outcomesOf: async ({ id }) =>
      Object.fromEntries(
        (await app.db.table(slaTimers, company.id).where({ ticket_id: id })).map((timer) => [
          timer.goal,
          timer.missed_at ? 'missed' : timer.finished_at ? 'met' : 'open',
        ]),
      ),
    async skip(span) {
      app.clock.advance(span);
      await Promise.all(staff.map((user) => user.renew()));
    },
  };
}

const alertsOf = async (user) => (await ok(user.get('/sla/alerts'))).alerts;

test('supervisors are alerted once before a deadline, live and later, and only a person meets it', async () => {
  const { company, admin, queue, channel, staff, slaOf, minutesLeft, outcomesOf, skip } =
    await scene();
  await company.automate(channel, { acceptMessage: 'Já vou te atender' });
  const agent = await company.addUser('Bruna', { queues: [queue] });
  const lead = await company.addUser('Caio', { profile: 'supervisorfila', queues: [queue] });
  const other = await company.addUser('Duda', { profile: 'supervisorfila' });
  staff.push(agent, lead, other);
  const [late, prompt] = [await company.openTicket(channel), await company.openTicket(channel)];
  await ok(agent.accept(late));
  await ok(agent.accept(prompt));
  await ok(agent.reply(prompt, 'Bom dia'));
  expect(await agent.bodies(late)).toContain('Já vou te atender');
  expect(await slaOf(late)).toMatchObject({ goal: 'firstReply', state: 'onTime' });
  expect([await minutesLeft(late), await minutesLeft(prompt)]).toEqual([30, 120]);

  await skip(20 * MINUTE);
  const [leadSees, agentSees] = [await watch(lead), await watch(agent)];
  await skip(5 * MINUTE);
  expect((await leadSees.next(({ alert }) => alert === 'sla')).ticket.id).toBe(late.id);
  expect(
    (await agentSees.next(({ ticket }) => ticket?.sla?.state === 'near')).alert,
  ).toBeUndefined();
  const listed = async (filter) => (await agent.tickets(`sla=${filter}`)).map(({ id }) => id);
  expect([await listed('atRisk'), await listed('missed')]).toEqual([[late.id], []]);
  expect(await ok(agent.get('/user/counttickets?sla=atRisk'))).toMatchObject({ open: 1 });
  await Promise.all([leadSees.close(), agentSees.close()]);

  await app.restart();
  await skip(10 * MINUTE);
  await expect.poll(() => listed('missed')).toEqual([late.id]);
  const alert = { ticketId: late.id, goal: 'firstReply', outcome: 'missed', username: 'Bruna' };
  await ok(lead.post('/sla/alerts/read', { ticketId: late.id }));
  expect(await alertsOf(lead)).toMatchObject([{ ...alert, isRead: true }]);
  expect(await alertsOf(admin)).toMatchObject([{ ...alert, isRead: false }]);
  expect(await alertsOf(other)).toEqual([]);
  expect(await outcome(agent.get('/sla/alerts'))).toBe('403 ERR_NO_PERMISSION');

  await ok(agent.reply(late, 'Desculpe a demora'));
  expect(await slaOf(late)).toMatchObject({ goal: 'resolution', state: 'onTime' });
  await ok(agent.resolve(late));
  expect(await slaOf(late)).toBeNull();
  expect(await outcomesOf(late)).toEqual({ firstReply: 'missed', resolution: 'met' });
  expect(await outcomesOf(prompt)).toEqual({ firstReply: 'met', resolution: 'open' });

  const report = async (user, path) => ok(user.get(`/reports/${path}`));
  const { rows, figures, chart } = await report(lead, 'sla?kind=user');
  expect(rows.map(({ values }) => values)).toMatchObject([
    { name: 'Bruna', goal: 'Primeira resposta', attainment: 0.5, met: 1, missed: 1, running: 0 },
    { name: 'Bruna', goal: 'Resolução', attainment: 1, met: 1, missed: 0, running: 1 },
  ]);
  expect(figures.map(({ value }) => value)).toEqual([0.5, 1, 1, 1]);
  expect(chart.points.flatMap(({ values }) => values).reduce((a, b) => a + b)).toBe(3);
  expect(chart.tones).toEqual([null, 'bad']);
  const behind = await report(lead, rows[0].links.missed.replace('/relatorios/', ''));
  expect(behind.rows).toMatchObject([{ values: { protocol: late.protocol, allowed: 1800 } }]);
  expect(behind.rows[0].values.spent).toBeGreaterThan(35 * 60);
  expect((await report(other, 'sla')).rows).toEqual([]);
});

test("a bot's time is not counted, nor is what it resolves by itself", async () => {
  const { company, admin, queue, channel, slaOf, minutesLeft, outcomesOf, skip } = await scene();
  const menu = [
    [],
    asks('Como ajudar?'),
    option('Equipe', to.queue(queue)),
    option('Sair', to.close),
  ];
  await publish(admin, graphOf({ menu }), { whatsappIds: [channel.id] });
  const [passed, ended] = [await company.openTicket(channel), await company.openTicket(channel)];
  for (const ticket of [passed, ended]) await admin.messageWhere(ticket, ({ fromMe }) => fromMe);
  expect(await slaOf(passed)).toBeNull();
  await skip(10 * MINUTE);
  await ok(passed.visitor.say('Equipe'));
  await ok(ended.visitor.say('Sair'));
  await expect.poll(() => minutesLeft(passed)).toBe(30);
  await expect.poll(async () => (await admin.ticket(ended)).status).toBe('closed');
  expect(await outcomesOf(ended)).toEqual({ firstReply: 'open', resolution: 'open' });
});

test('time spent follows a ticket through transfers, reopening and new targets, and a miss is never undone', async () => {
  const { company, admin, queue, channel, slaOf, minutesLeft, outcomesOf, skip } = await scene();
  const slow = await ok(admin.post('/queues', { name: 'Obras', firstReplyMinutes: 60 }));
  const none = await company.addQueue('Outros');
  const ticket = await company.openTicket(channel);
  await skip(10 * MINUTE);
  await ok(admin.transfer(ticket, slow));
  expect(await minutesLeft(ticket)).toBe(50);
  await ok(admin.transfer(ticket, none));
  await skip(5 * HOUR);
  expect(await slaOf(ticket)).toBeNull();
  await ok(admin.transfer(ticket, queue, admin));
  expect(await minutesLeft(ticket)).toBe(20);

  await ok(admin.reply(ticket, 'Oi'));
  await ok(admin.resolve(ticket));
  await skip(DAY);
  await ok(admin.accept(ticket));
  await ok(ticket.visitor.say('Voltou a falhar'));
  expect(await outcomesOf(ticket)).toEqual({ firstReply: 'met', resolution: 'open' });
  expect(await minutesLeft(ticket)).toBe(110);

  const setTarget = (target, minutes) =>
    admin.put(`/queues/${target.id}`, { resolutionMinutes: minutes });
  expect(await outcome(setTarget(queue, 1))).toBe('400 ERR_INVALID_INPUT');
  await ok(setTarget(queue, 240));
  await expect.poll(() => minutesLeft(ticket)).toBe(230);
  await ok(setTarget(queue, 5));
  await expect.poll(() => slaOf(ticket)).toMatchObject({ state: 'missed' });
  await ok(setTarget(queue, 240));
  await ok(admin.resolve(ticket));
  expect(await outcomesOf(ticket)).toEqual({ firstReply: 'met', resolution: 'missed' });

  // A first target counts from when it is set, and nothing is kept for a ticket before that.
  const untimed = await company.openTicket(await company.addWebchat({ queueId: none.id }));
  await skip(HOUR);
  expect(await outcomesOf(untimed)).toEqual({});
  await ok(setTarget(none, 45));
  await expect.poll(() => minutesLeft(untimed)).toBe(45);
  await ok(setTarget(none, null));
  await expect.poll(() => slaOf(untimed)).toBeNull();
});

test("a deadline skips closed hours and holidays in the company's zone, and moves when they change", async () => {
  app.travelTo('2031-03-07T17:50:00-03:00');
  const { company, admin, queue, channel, slaOf } = await scene();
  const week = (from) => [[], ...Array(5).fill([{ from, to: '18:00' }]), []];
  await ok(admin.put('/tenants/business-hours', { week: week('08:00') }));
  const ticket = await company.openTicket(channel);
  const due = async () => (await slaOf(ticket)).dueAt.slice(0, 16);
  expect(await due()).toBe('2031-03-10T11:20');
  await ok(admin.post('/holidays', { name: 'Folga', date: '10/03' }));
  await expect.poll(due).toBe('2031-03-11T11:20');
  await ok(admin.put('/tenants/business-hours', { queueId: queue.id, week: week('09:00') }));
  await expect.poll(due).toBe('2031-03-11T12:20');
  await ok(admin.put('/tenants/current', { timeZone: 'America/Manaus' }));
  await expect.poll(due).toBe('2031-03-07T21:20');
});

test('a merge keeps the longer wait, a restore forgives the time lost, and erasure keeps the count', async () => {
  const { company, admin, channel, minutesLeft, outcomesOf, skip } = await scene();
  const older = await company.openTicket(channel, 'Marta');
  await skip(10 * MINUTE);
  const newer = await company.openTicket(channel, 'Marta Lima');
  await ok(admin.post(`/contacts/${newer.contactId}/merge`, { otherId: older.contactId }));
  const [merged, ...rest] = await admin.tickets();
  expect([await minutesLeft(merged), rest]).toEqual([20, []]);

  const takenAt = app.clock.now();
  await app.runtime.close();
  app.clock.advance(DAY);
  const stopped = await createAppliance({ env: app.env, clock: app.clock, logTo: { write() {} } });
  await stopped.platform.db.write((tx) => doubtWhatWaited(tx, takenAt));
  await stopped.close();
  await app.start();
  await admin.renew();
  expect(await minutesLeft(merged)).toBe(20);

  await ok(admin.post(`/contacts/${merged.contactId}/erase`));
  expect(await outcomesOf(merged)).toEqual({ firstReply: 'open', resolution: 'met' });
});

test('a ticket without targets is never timed, a suspended company is not alerted, and timers go with what they belong to', async () => {
  const { company, admin, queue, channel } = await scene();
  const plain = await company.addWebchat({ queueId: (await company.addQueue('Outros')).id });
  const call = vi.spyOn(Tx.prototype, 'call');
  const wasTimed = () => call.mock.calls.some(([hook]) => hook === timedTicketChanged);
  const untimed = await company.openTicket(plain);
  await ok(admin.accept(untimed));
  await ok(admin.reply(untimed, 'Oi'));
  await ok(admin.resolve(untimed));
  expect(wasTimed()).toBe(false);
  const ticket = await company.openTicket(channel);
  expect(wasTimed()).toBe(true);
  call.mockRestore();

  const checkedAt = async () =>
    (await app.db.table(tickets, company.id).where({ id: ticket.id }).first()).sla_check_at;
  await app.operator.tenants.suspend(company.id);
  app.clock.advance(HOUR);
  await expect.poll(checkedAt).toBeGreaterThan(app.clock.now());
  expect(await app.db.table(slaTimers, company.id).whereNotNull('alerted_at')).toEqual([]);
  await app.operator.tenants.resume(company.id);
  app.clock.advance(10 * MINUTE);
  await admin.renew();
  await expect.poll(() => alertsOf(admin)).toMatchObject([{ outcome: 'missed' }]);
  await ok(admin.post('/sla/alerts/read', {}));

  await company.openTicket(await company.addWebchat({ queueId: queue.id }));
  await ok(admin.send('DELETE', `/channels/${channel.id}`, { name: channel.name }));
  await expect.poll(() => alertsOf(admin)).toEqual([]);
  expect(await app.db.table(slaTimers, company.id)).toHaveLength(2);
  await app.operator.tenants.delete(company.id);
  expect(await app.db.table(slaTimers, company.id)).toEqual([]);
});
