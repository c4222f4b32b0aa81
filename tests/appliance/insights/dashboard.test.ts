import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { csvOf, reportOf, sum, workbookOf } from '../../support/reports.ts';

// Time stands still between steps, so that every duration is exact.
let now = Date.parse('2026-03-31T12:00:00Z');
const app = useAppliance({ clock: { now: () => now }, env: { BALCAO_API_RATE: '0' } });

async function travel(to, ...users) {
  now = typeof to === 'string' ? Date.parse(to) : to;
  await Promise.all(users.map((user) => user.renew()));
}

const TICKETS = 'relatorio-tickets';
const on = (day) => `startDate=${day}&endDate=${day}`;
const dashboard = (user, query = '') => ok(user.get(`/dashboard?${query}`));

test("a resolution stays on the company's day, in the card, the chart and the files, after a reopening", async () => {
  const company = await app.company();
  const { admin } = company;
  const ticket = await company.openTicket(await company.addWebchat());
  await ok(admin.accept(ticket));
  await travel('2026-04-01T01:30:00Z', admin);
  await ok(admin.resolve(ticket));
  expect((await dashboard(admin, on('2026-03-31'))).totals.resolved).toBe(1);
  await travel('2026-04-02T15:00:00Z', admin);
  await ok(admin.accept(ticket));

  const period = 'startDate=2026-03-31&endDate=2026-04-02';
  const resolvedByDay = async () =>
    (await dashboard(admin, period)).timeline.points.map(({ resolved }) => resolved);
  expect(await dashboard(admin, on('2026-03-31'))).toMatchObject({
    totals: { created: 1, resolved: 1 },
    now: { open: 1 },
  });
  expect(await dashboard(admin, on('2026-04-01'))).toMatchObject({
    totals: { resolved: 0 },
    previous: { startDate: '2026-03-31', totals: { resolved: 1 } },
  });
  expect(await resolvedByDay()).toEqual([1, 0, 0]);
  expect(await csvOf(admin, TICKETS, `kind=resolved&${period}`)).toMatchObject([
    {
      Protocolo: ticket.protocol,
      Data: '31/03/2026 22:30',
      Situação: 'Aberto',
      Duração: '13:30:00',
    },
  ]);
  expect(await workbookOf(admin, TICKETS, `kind=resolved&${period}`)).toMatchObject([
    { Data: expect.stringMatching(/(31\/03\/2026|2026-03-31) 22:30/) },
  ]);

  await ok(admin.put('/tenants/current', { timeZone: 'Europe/Lisbon' }));
  expect(await resolvedByDay()).toEqual([0, 1, 0]);
  expect(await csvOf(admin, TICKETS, `kind=resolved&${period}`)).toMatchObject([
    { Data: '01/04/2026 02:30' },
  ]);
  expect(await outcome(admin.get('/dashboard?startDate=2026-04-02&endDate=2026-04-01'))).toBe(
    '400 ERR_INVALID_INPUT',
  );
  expect(
    (await dashboard(admin, 'startDate=2020-01-01&endDate=2030-12-31')).timeline.points,
  ).toContainEqual({
    label: '2026-04',
    created: 0,
    resolved: 1,
  });
});

test('times skip automatic replies and, if asked, the closed hours, in the files too; merging and erasing keep the counts true', async () => {
  await travel('2026-04-06T20:50:00Z');
  const company = await app.company();
  const { admin } = company;
  const week = Array.from({ length: 7 }, () => [{ from: '08:00', to: '18:00' }]);
  await ok(admin.put('/tenants/business-hours', { week }));
  const channel = await company.addWebchat();
  await company.automate(channel, { acceptMessage: 'Já vou atender.' });
  const [ticket, twin] = [await company.openTicket(channel), await company.openTicket(channel)];
  await travel('2026-04-07T11:05:00Z', admin);
  await ok(admin.accept(ticket));
  expect(await admin.bodies(ticket)).toContain('Já vou atender.');
  expect((await dashboard(admin)).totals).toMatchObject({
    created: 2,
    replied: 0,
    firstReplySeconds: null,
  });
  await travel('2026-04-07T11:07:00Z');
  await ok(admin.reply(ticket, 'Bom dia!'));

  expect((await dashboard(admin)).totals).toMatchObject({
    waitSeconds: 51_300,
    firstReplySeconds: 51_420,
  });
  await ok(admin.put('/tenants/business-hours', { week: null }));
  await ok(admin.post(`/contacts/${ticket.contactId}/merge`, { otherId: twin.contactId }));
  const inHours = { created: 1, waitSeconds: 900, firstReplySeconds: 1020 };
  expect((await dashboard(admin, 'clock=business')).totals).toMatchObject(inHours);
  expect(await csvOf(admin, TICKETS, 'clock=business')).toMatchObject([
    { Espera: '00:15:00', '1ª resposta': '00:17:00' },
  ]);

  await ok(admin.post(`/contacts/${ticket.contactId}/erase`, {}));
  expect((await dashboard(admin, 'clock=business')).totals).toMatchObject({
    ...inHours,
    resolved: 1,
  });
  expect(JSON.stringify(await reportOf(admin, TICKETS))).not.toContain(ticket.contact.name);
});

const step = fc.record({
  act: fc.constantFrom(
    ...'arrive arrive take take take reply reply transfer resolve resolve rate rate delete look'.split(
      ' ',
    ),
  ),
  pick: fc.nat(50),
  who: fc.nat(1),
  wait: fc.oneof(
    fc.integer({ min: 1, max: 300 }),
    fc.integer({ min: 1, max: (20 * HOUR) / SECOND }),
  ),
});

/** Lives a history through the API, and notes beside it, in the plainest way, what should be counted. */
async function live(steps, timeZone) {
  const company = await app.company('Sorteio', { timeZone });
  const { admin } = company;
  const queues = [await company.addQueue('Suporte'), await company.addQueue('Vendas')];
  const channels = [
    await company.addWebchat({ queueId: queues[0].id }),
    await company.addWebchat(),
  ];
  const agents = [
    await company.addUser('Ana', { queues }),
    await company.addUser('Bia', { queues: [queues[0]] }),
  ];
  const lead = await company.addUser('Caio', { profile: 'supervisorfila', queues: [queues[0]] });
  for (const channel of channels)
    await company.automate(channel, {
      acceptMessage: 'Olá!',
      ratingMessage: 'De 1 a 5?',
      ratingIntervalHours: 0,
      ratingWaitMinutes: 10_080,
    });

  const tickets = [];
  const note = (ticket, kind, value?) =>
    ticket.notes.push({
      kind,
      value,
      at: now,
      queueId: ticket.queueId,
      userId: ticket.holder?.id ?? 0,
    });
  const since = (instant) => (instant === undefined ? undefined : (now - instant) / SECOND);
  const has = (ticket, kind) => ticket.notes.some((each) => each.kind === kind);
  function hold(ticket, holder) {
    Object.assign(ticket, {
      holder,
      status: 'open',
      heldSince: ticket.heldSince ?? now,
      isAsked: false,
    });
    if (!has(ticket, 'taken') && !has(ticket, 'resolved'))
      note(ticket, 'taken', since(ticket.arrivedAt));
  }
  const acts = {
    take: [
      (ticket) => ticket.status !== 'open',
      async (ticket, who) => {
        const holder = ticket.queueId === queues[0].id ? agents[who] : admin;
        await ok(holder.accept(ticket));
        hold(ticket, holder);
      },
    ],
    reply: [
      (ticket) => ticket.status === 'open',
      async (ticket) => {
        await ok(ticket.holder.reply(ticket, 'Pois não?'));
        if (!has(ticket, 'replied')) note(ticket, 'replied', since(ticket.arrivedAt));
      },
    ],
    transfer: [
      (ticket) => ticket.status !== 'closed',
      async (ticket, who) => {
        const queue = queues.find(({ id }) => id !== ticket.queueId);
        await ok(admin.transfer(ticket, queue, who ? agents[0] : undefined));
        Object.assign(ticket, { queueId: queue.id, holder: undefined, status: 'pending' });
        if (who) hold(ticket, agents[0]);
      },
    ],
    resolve: [
      (ticket) => ticket.status === 'open' || (ticket.status === 'pending' && ticket.id % 3 === 0),
      async (ticket) => {
        await ok(admin.resolve(ticket));
        ticket.holder ??= admin;
        note(ticket, 'resolved', since(ticket.heldSince));
        Object.assign(ticket, {
          status: 'closed',
          heldSince: undefined,
          isAsked: has(ticket, 'replied') && !has(ticket, 'rated'),
          askedAt: now,
        });
      },
    ],
    rate: [
      (ticket) => ticket.isAsked && now - ticket.askedAt < 6 * DAY,
      async (ticket, _who, pick) => {
        await ok(ticket.visitor.say(String(1 + (pick % 5))));
        note(ticket, 'rated', 1 + (pick % 5));
        ticket.isAsked = false;
      },
    ],
    delete: [
      () => tickets.length > 4,
      async (ticket) => {
        await ok(admin.delete(`/tickets/${ticket.id}`));
        tickets.splice(tickets.indexOf(ticket), 1);
      },
    ],
  };

  let renewedAt = now;
  for (const { act, pick, who, wait } of steps) {
    now += wait * SECOND;
    if (now - renewedAt > 5 * MINUTE) await travel((renewedAt = now), admin, lead, ...agents);
    const ready = tickets.filter(acts[act]?.[0] ?? (() => false));
    // Looking in the middle makes later steps correct what was already counted.
    if (act === 'look') await dashboard(admin);
    else if (ready.length > 0) await acts[act][1](ready[pick % ready.length], who, pick);
    else {
      const { id, protocol, visitor } = await company.openTicket(channels[who]);
      const queueId = who ? 0 : queues[0].id;
      tickets.push({
        id,
        protocol,
        visitor,
        queueId,
        channelId: channels[who].id,
        status: 'pending',
        arrivedAt: now,
        notes: [],
      });
    }
  }
  const notes = tickets.flatMap((ticket) =>
    [
      {
        kind: 'created',
        at: ticket.arrivedAt,
        queueId: ticket.queueId,
        userId: ticket.holder?.id ?? 0,
      },
      ...ticket.notes,
    ].map((each) => ({
      ...each,
      ticket,
      day: new Date(each.at).toLocaleDateString('sv-SE', { timeZone }),
    })),
  );
  return { admin, lead, agents, queues, channels, notes };
}

function plainCount(notes) {
  const of = (kind) => notes.filter((note) => note.kind === kind);
  function mean(kind, scale = 1) {
    const values = of(kind).flatMap(({ value }) => value ?? []);
    return values.length > 0 ? Math.round((scale * sum(values)) / values.length) / scale : null;
  }
  return {
    ...Object.fromEntries(KINDS.map((kind) => [kind, of(kind).length])),
    waitSeconds: mean('taken'),
    firstReplySeconds: mean('replied'),
    handlingSeconds: mean('resolved'),
    rating: mean('rated', 100),
  };
}
const KINDS = ['created', 'taken', 'replied', 'resolved', 'rated'];

async function expectAgreement(user, query, notes, timeZone) {
  const shown = await dashboard(user, query);
  expect(shown.totals).toEqual(plainCount(notes));
  const splits = {
    queues: (note) => note.queueId,
    channels: (note) => note.ticket.channelId,
    team: (note) => note.userId,
  };
  for (const [name, idOf] of Object.entries(splits)) {
    expect(shown[name].map(({ id }) => id)).toEqual(expect.arrayContaining(notes.map(idOf)));
    for (const share of shown[name])
      expect(share).toMatchObject(plainCount(notes.filter((note) => idOf(note) === share.id)));
  }
  for (const point of shown.timeline.points) {
    const { created, resolved } = plainCount(notes.filter(({ day }) => day === point.label));
    expect(point).toMatchObject({ created, resolved });
  }
  const hours = Array.from({ length: 168 }, () => 0);
  for (const { at } of notes.filter(({ kind }) => kind === 'created')) {
    const clock = new Date(`${new Date(at).toLocaleString('sv-SE', { timeZone })}Z`);
    hours[clock.getUTCDay() * 24 + clock.getUTCHours()]++;
  }
  expect(shown.hours).toEqual(hours);

  for (const kind of KINDS) {
    const protocols = notes
      .filter((note) => note.kind === kind)
      .sort((a, b) => b.at - a.at)
      .map(({ ticket }) => ticket.protocol);
    const { rows, count, chart } = await reportOf(user, TICKETS, `kind=${kind}&${query}`);
    expect(rows.map(({ protocol }) => protocol)).toEqual(protocols);
    expect([count, sum(chart.points.map(({ values }) => values[0]))]).toEqual([
      protocols.length,
      protocols.length,
    ]);
    if (shown.isOwn) continue;
    for (const read of [csvOf, workbookOf])
      expect(
        (await read(user, TICKETS, `kind=${kind}&${query}`)).map(({ Protocolo }) => Protocolo),
      ).toEqual(protocols);
  }
  return shown;
}

test(
  'over random histories, every card, chart, table and file agrees with a plain count',
  { timeout: 120_000 },
  async () => {
    const seen = new Set();
    const zones = fc.constantFrom(
      'America/Sao_Paulo',
      'Asia/Kathmandu',
      'America/Santiago',
      'Pacific/Kiritimati',
    );
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 60, maxLength: 60 }),
      zones,
      async (steps, timeZone) => {
        const { admin, lead, agents, queues, channels, notes: all } = await live(steps, timeZone);
        for (const { kind } of all) seen.add(kind);
        const today = new Date(now).toLocaleDateString('sv-SE', { timeZone });
        const before = (days) =>
          new Date(Date.parse(today) - days * DAY).toISOString().slice(0, 10);
        const between = (first, last) =>
          all.filter(({ day }) => before(first) <= day && day <= before(last));

        const lately = await expectAgreement(
          admin,
          `startDate=${before(4)}&endDate=${before(1)}`,
          between(4, 1),
          timeZone,
        );
        expect(lately.previous.totals).toEqual(plainCount(between(8, 5)));

        const month = between(29, 0);
        const expectOnly = (user, query, check) =>
          expectAgreement(user, query, month.filter(check), timeZone);
        const whole = await expectOnly(admin, '', () => true);
        await expectOnly(
          admin,
          `queueIds=0&queueIds=${queues[1].id}&whatsappIds=${channels[1].id}`,
          ({ queueId, ticket }) => queueId !== queues[0].id && ticket.channelId === channels[1].id,
        );
        const isInReach = ({ queueId, status }) =>
          queueId === queues[0].id || (queueId === 0 && status === 'pending');
        await expectOnly(lead, '', ({ ticket }) => isInReach(ticket));
        await expectOnly(
          agents[1],
          '',
          ({ userId, ticket }) => userId === agents[1].id && isInReach(ticket),
        );

        const { rows } = await reportOf(
          admin,
          'estatisticas-atendimentos-usuarios',
          `userIds=${agents[0].id}`,
        );
        const { user, ...figures } = rows[0];
        expect(whole.team.find(({ name }) => name === user)).toMatchObject(figures);
        expect(
          (await reportOf(admin, 'avaliacoes')).chart.points
            .map(({ values }) => values[0])
            .reverse(),
        ).toEqual(whole.scores);
      },
    );
    await fc.assert(property, {
      numRuns: Number(process.env.HISTORIES ?? 3),
      seed: 25,
      endOnFailure: true,
    });
    expect([...seen]).toEqual(expect.arrayContaining(KINDS));
  },
);

test("a customer's further messages cost the figures nothing", async () => {
  const company = await app.company();
  const { visitor } = await company.openTicket(await company.addWebchat());
  await dashboard(company.admin);
  await ok(visitor.say('Alô?'));
  expect(
    await app.db.all(sql`select id from ticket_changes where tenant_id = ${company.id}`),
  ).toEqual([]);
});
