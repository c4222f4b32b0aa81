import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { doubtWhatWaited } from '../../../appliance/desk/delivery/restored.ts';
import { FakeWhatsapp, from, person } from '../../doubles/whatsapp.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import {
  addCloudWith,
  addContact,
  addPaired,
  draftCampaign,
  nudge,
  soon,
} from '../../support/outreach.ts';
import { png } from '../../support/samples.ts';
import { storedFilesOf } from '../../support/stored-files.ts';

const whatsapp = new FakeWhatsapp();
const app = useAppliance({ providers: whatsapp.providers });

const plan = { name: 'Com campanhas', maxUsers: 3, maxConnections: 2, value: 1 };
beforeAll(async () => ok((await app.company('Plataforma')).admin.post('/admin/plans', plan)));

const isFinished = ({ status }) => status === 'finished';
const picture = (name) => ({ name, content: png(), type: 'image/png' });
const fates = (rows) => rows.map((row) => [row.contact.name, row.problem?.reason ?? row.status]);

async function scene(count, companyOptions?) {
  const company = await app.company('Fibra Aurora', companyOptions);
  const channel = await addCloudWith(company);
  const contacts = [];
  for (let index = 0; index < count; index++)
    contacts.push(await addContact(company, `Cliente ${String(index).padStart(2, '0')}`));
  return { company, admin: company.admin, channel, number: channel.number, contacts };
}

/** Lets the senders have a turn that they must not use. */
async function idle() {
  nudge(app, MINUTE);
  await pause(150);
}

test('refuses what the rules forbid, each with its own code', async () => {
  const { company, admin, channel, contacts } = await scene(1);
  const campaign = await draftCampaign(
    company,
    channel,
    [],
    { messages: ['Oi'] },
    picture('a.png'),
  );
  const { path, draft, act } = campaign;
  const put = (changes) => outcome(admin.put(path, { ...draft, ...changes }));
  expect([
    await put({ delaySeconds: 19 }),
    await put({ messages: ['a', 'b', 'c', 'd'] }),
    await put({ messages: [] }),
    await put({ type: 'buttons' }),
    await put({ messages: ['Promoção', ' promocao'] }),
    await put({ startAt: new Date(app.clock.now() - HOUR).toISOString() }),
    await outcome(act('schedule')),
    await outcome(act('contacts', { contactIds: [987_654] })),
    await outcome(admin.delete(`${path}/contacts/${contacts[0].id}`)),
    await outcome(act('pause')),
  ]).toEqual([
    ...Array(4).fill('400 ERR_INVALID_INPUT'),
    '400 ERR_CAMPAIGN_MESSAGES_EQUAL',
    '400 ERROR_CAMPAIGN_DATE_NOT_VALID',
    '400 ERR_CAMPAIGN_CONTACTS_NOT_EXISTS',
    '404 ERR_CAMPAIGN_CONTACTS_NOT_EXISTS_OR_NOT_ACESSIBLE',
    '404 ERR_NO_CAMPAIGN_CONTACTS_NOT_FOUND',
    '409 ERR_CAMPAIGN_STATUS',
  ]);

  await addContact(company, 'Fora', { disableCampaign: true });
  expect(await ok(act('contacts', { filter: {} }))).toEqual({ added: 1, optedOut: 1 });
  expect((await ok(act('contacts', { filter: { states: ['MG'] } }))).added).toBe(0);
  const tooSoon = new Date(app.clock.now() + 30 * SECOND).toISOString();
  expect(await outcome(act('schedule', { startAt: tooSoon }))).toBe('400 ERR_CAMPAIGN_DATE');
  await ok(act('schedule'));
  expect([await put({}), await outcome(admin.delete(path))]).toEqual([
    '409 ERR_NO_UPDATE_CAMPAIGN_NOT_IN_CANCELED_PENDING',
    '409 ERR_CAMPAIGN_STATUS',
  ]);
  await ok(act('cancel'));

  const json = JSON.stringify({ ...draft, fileOrder: [null, campaign.files[0].id] });
  const { files } = await ok(admin.put(path, form({ json }, picture('b.png'))));
  expect(files.map(({ name }) => name)).toEqual(['b.png', 'a.png']);
  const copy = await ok(
    admin.post('/campaigns', { ...draft, copyOf: campaign.id, fileOrder: [files[1].id] }),
  );
  await ok(admin.delete(path));
  await expect.poll(() => storedFilesOf(company)).toHaveLength(1);
  expect([copy.total, (await admin.get(copy.files[0].url)).bytes]).toEqual([1, png()]);
});

test('sends its variants in turn at its pace, opens no ticket, and shows a reply what it answers', async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await addPaired(company, whatsapp);
  const { phone } = channel;
  const people = ['Ana Lima', 'Bia', 'Caio', 'Davi'].map(person);
  const contacts = [];
  for (const { name, number, jid } of people) {
    contacts.push(
      await addContact(company, name, { number, extraInfo: [{ name: 'Plano', value: 'Giga' }] }),
    );
    if (name !== 'Caio') phone.accounts.add(jid);
  }
  contacts.push(await addContact(company, 'Eva', { number: null }));
  const messages = ['Oi, {{firstName}}!', '{{name}}, seu {{plano}} mudou'];
  const campaign = await draftCampaign(
    company,
    channel,
    contacts,
    { messages, delaySeconds: 600 },
    picture('a.png'),
  );

  await campaign.launch();
  await eventually(() => phone.sent.length === 1);
  await idle();
  expect(phone.sent).toHaveLength(1);
  for (const handled of [2, 3, 4]) {
    nudge(app, 10 * MINUTE);
    await admin.renew();
    await eventually(async () => (await campaign.show()).counts.pending === 5 - handled);
  }
  nudge(app, 10 * MINUTE);
  await campaign.runUntil(isFinished);
  expect(phone.sent.map(({ message }) => message.imageMessage.caption)).toEqual([
    'Oi, Ana!',
    'Bia, seu Giga mudou',
    'Davi, seu Giga mudou',
  ]);
  phone.report(phone.sent[0], 4);
  await expect
    .poll(async () => fates(await campaign.recipients()))
    .toEqual([
      ['Ana Lima', 'read'],
      ['Bia', 'sent'],
      ['Caio', 'unknown-recipient'],
      ['Davi', 'sent'],
      ['Eva', 'no-address'],
    ]);
  expect(await admin.tickets('status=pending&status=open&status=closed')).toEqual([]);

  const messageTimestamp = Math.floor(app.clock.now() / SECOND);
  phone.deliver(from(people[0], 'Quero!', {}, { messageTimestamp }));
  const ticket = await admin.ticketOf('Ana Lima');
  const [answered, reply] = await admin.messages(ticket);
  expect([answered.body, answered.rule, reply.body, ticket.lastMessage]).toEqual([
    'Oi, Ana!',
    'campaign',
    'Quero!',
    'Quero!',
  ]);
  expect((await admin.get(answered.media.url)).bytes).toEqual(png());
});

test('buttons and a carousel go as such, and only to those whose window is open', async () => {
  const { company, admin, channel, number, contacts } = await scene(2);
  await number.post(app.url, number.customer({ phone: contacts[0].number }).message('oi'));
  const cards = ['A', 'B'].map((text) => ({
    text: `${text} para {{firstName}}`,
    buttons: ['Quero'],
  }));
  const drafts = [
    [{ type: 'buttons', buttons: ['Sim', 'Não'] }],
    [{ type: 'carousel', cards }, picture('a.png'), picture('b.png')],
  ];
  for (const [fields, ...files] of drafts) {
    const campaign = await draftCampaign(
      company,
      channel,
      contacts,
      { ...fields, messages: ['Veja'] },
      ...files,
    );
    const { ready, recipients } = await ok(admin.get(`${campaign.path}/check`));
    expect([ready, fates(recipients)]).toEqual([1, [['Cliente 01', 'window-closed']]]);
    await campaign.launch();
    expect((await campaign.runUntil(isFinished)).counts).toEqual({ sent: 1, skipped: 1 });
  }
  expect(number.sent.map(({ interactive }) => interactive.type)).toEqual(['button', 'carousel']);
  expect(number.sent[1].interactive.action.cards[1].body.text).toBe('B para Cliente');
});

test("a template's values are resolved, flattened or replaced, and those that would fail are listed first", async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await addCloudWith(company, {
    name: 'visita',
    parameter_format: 'NAMED',
    components: [
      { type: 'HEADER', format: 'TEXT', text: 'Olá, {{nome}}' },
      { type: 'BODY', text: 'Vamos a {{endereco}}.' },
    ],
  });
  const { number, templateId } = channel;
  const living = (value) => ({ extraInfo: [{ name: 'Endereço', value }] });
  const iara = await addContact(company, 'Iara', living('Rua A, 10\n\tApto     3'));
  const nameless = await addContact(company, '+5531977770000', living('Rua B'));
  const homeless = await addContact(company, 'Zeca Souza');
  const values = [{ text: '{{firstName}}', fallback: 'cliente' }, { text: '{{endereco}}' }];
  const campaign = await draftCampaign(company, channel, [iara, nameless, homeless], {
    template: { templateId, values },
  });

  expect(await ok(admin.get(`${campaign.path}/check`))).toMatchObject({
    ready: 2,
    failing: 1,
    recipients: [
      { contact: { id: homeless.id }, problem: { reason: 'unfit-value', detail: 'endereco' } },
    ],
  });
  expect(await ok(campaign.act('test', { contactId: iara.id }))).toEqual({
    status: 'sent',
    problem: null,
  });
  const put = (changes) => outcome(admin.put(campaign.path, { ...campaign.draft, ...changes }));
  expect([await put({ name: 'Outra' }), await put({ startAt: soon(app) })]).toEqual([
    '409 ERR_CAMPAIGN_TEMPLATE_FIXED',
    '200',
  ]);

  await campaign.launch();
  expect((await campaign.runUntil(isFinished)).counts).toEqual({ sent: 2, skipped: 1 });
  const said = number.sent.map(({ template }) =>
    template.components.map(({ parameters: [one] }) => `${one.parameter_name}=${one.text}`),
  );
  const toIara = ['nome=Iara', 'endereco=Rua A, 10 Apto 3'];
  expect(said).toEqual([toIara, ['nome=cliente', 'endereco=Rua B'], toIara]);
});

test('a pause, a cancellation or an opt-out also stops the message that is already waiting', async () => {
  const { company, admin, channel, number, contacts } = await scene(3);
  const campaign = await draftCampaign(company, channel, contacts);
  async function whileRetrying(start, change) {
    number.fail('messages', { code: 130429, times: 99 });
    const calls = number.calls.length;
    await start();
    await eventually(() => {
      nudge(app, SECOND);
      return number.calls.length > calls;
    });
    await change();
    nudge(app, MINUTE);
    await expect
      .poll(async () => (await campaign.recipients())[0].status)
      .toMatch(/pending|skipped/);
    // Only now, since a try that was already on its way cannot be called back.
    number.recover();
    await admin.renew();
  }
  await whileRetrying(campaign.launch, () => ok(campaign.act('pause')));
  await whileRetrying(
    () => ok(campaign.act('resume')),
    () => ok(campaign.act('cancel')),
  );
  await idle();
  expect(number.sent).toEqual([]);

  const [first, second] = contacts.map((contact) => number.customer({ phone: contact.number }));
  await number.post(app.url, second.message('quero sair do plano'));
  async function optOut() {
    await number.post(app.url, first.message(' SAIR. '));
    await eventually(
      async () => (await ok(admin.get(`/contacts/${contacts[0].id}`))).disableCampaign,
    );
  }
  await whileRetrying(campaign.launch, optOut);
  await campaign.runUntil(isFinished);
  expect(fates(await campaign.recipients())[0]).toEqual(['Cliente 00', 'opted-out']);
  await expect.poll(() => number.sent).toHaveLength(3);
  expect(number.sent.map(({ to, type }) => `${to} ${type}`).sort()).toEqual([
    `+${contacts[0].number} text`,
    `+${contacts[1].number} template`,
    `+${contacts[2].number} template`,
  ]);
  expect((await admin.tickets()).map(({ contact }) => contact.name)).toEqual(['Cliente 01']);

  // From someone whom no campaign has addressed, the word is an ordinary message.
  await number.post(app.url, number.customer({ name: 'Nova' }).message('sair'));
  const { contactId } = await admin.ticketOf('Nova');
  expect((await ok(admin.get(`/contacts/${contactId}`))).disableCampaign).toBe(false);
});

test('one budget holds campaigns, follow-ups and the API to the hours and the daily limit', async () => {
  const { company, admin, channel, number, contacts } = await scene(5);
  const saturday = Math.ceil(app.clock.now() / (7 * DAY)) * 7 * DAY + 2 * DAY;
  const goTo = async (instant) => {
    nudge(app, instant - app.clock.now());
    await admin.renew();
  };
  await goTo(saturday + 15 * HOUR);
  const hours = { from: '09:00', to: '18:00', days: [1, 2, 3, 4, 5] };
  await ok(admin.put(`/sending-budgets/${channel.id}`, { dailyLimit: 3, hours }));
  const template = { templateId: channel.templateId, values: [{ text: 'você' }] };
  const tunnel = await ok(
    admin.post('/follow-ups', {
      name: 'Funil',
      whatsappId: channel.id,
      steps: [{ minutes: 0, body: 'Oi', template }],
    }),
  );
  await ok(admin.put(`/contacts/${contacts[4].id}/follow-up`, { followUpId: tunnel.id }));
  const campaign = await draftCampaign(company, channel, contacts.slice(0, 3));
  await campaign.launch();
  await campaign.runUntil(({ hold }) => hold === 'hours');
  // Monday at 08:50 in São Paulo.
  await goTo(saturday + 2 * DAY + 11 * HOUR + 50 * MINUTE);
  await idle();
  expect(number.sent).toEqual([]);

  const { id, token } = await ok(
    admin.post('/api-config', { name: 'ERP', whatsappId: channel.id }),
  );
  const contents = {
    name: 'promo',
    language: { code: 'pt_BR' },
    components: [{ type: 'body', parameters: [{ type: 'text', text: 'você' }] }],
  };
  const byApi = () =>
    app.anonymous.post(
      `/v1/api/external/${id}/apioficial`,
      { number: contacts[3].number, contents },
      { authorization: `Bearer ${token}` },
    );
  await ok(byApi());
  await goTo(saturday + 2 * DAY + 12 * HOUR);
  await campaign.runUntil(({ hold, counts }) => hold === 'daily-limit' && counts.sent);
  await idle();
  const { counts } = await campaign.show();
  expect([counts, number.sent.length]).toEqual([{ sent: 1, pending: 2 }, 3]);
  expect(await outcome(byApi())).toBe('429 ERR_SENDING_LIMIT');

  await goTo(saturday + 3 * DAY + 12 * HOUR);
  await campaign.runUntil(isFinished);
  expect((await ok(admin.get('/sending-budgets'))).budgets).toMatchObject([
    { spentToday: 2, hold: null },
  ]);
});

test('a number stops itself at a restriction or when failures climb, until an admin resumes it', async () => {
  const { company, admin, channel, number, contacts } = await scene(14);
  const campaign = await draftCampaign(company, channel, contacts);
  const resume = () => ok(admin.post(`/sending-budgets/${channel.id}/resume`));
  number.fail('messages', { code: 131026, times: 10 });
  await campaign.launch();
  await campaign.runUntil(({ hold }) => hold === 'failures');
  await idle();
  expect((await campaign.show()).counts).toEqual({ error: 10, pending: 4 });

  // Meta also refuses later, by webhook.
  await resume();
  await eventually(() => number.sent.length === 1);
  const customer = number.customer({ phone: contacts[10].number });
  await number.post(app.url, customer.status(number.sent[0], 'failed', { code: 131048 }));
  await idle();
  expect(await campaign.show()).toMatchObject({
    hold: 'restricted',
    counts: { error: 11, pending: 3 },
  });
  expect((await ok(admin.get('/sending-budgets'))).budgets[0].halt.reason).toBe('spam-limited');

  number.fail('messages', { code: 131050 });
  await resume();
  await campaign.runUntil(isFinished);
  expect((await ok(admin.get(`/contacts/${contacts[11].id}`))).disableCampaign).toBe(true);
});

test('a running campaign waits for its plan, pauses without its template or after a restore, and reaches a merged person once', async () => {
  const { company, admin, channel, number, contacts } = await scene(3, { plan: plan.name });
  const allow = (isAllowed) =>
    app.db.write((tx) =>
      tx.run(sql`update plans set is_campaigns_allowed = ${isAllowed} where name = ${plan.name}`),
    );
  const campaign = await draftCampaign(company, channel, contacts);
  await campaign.launch();
  await eventually(async () => (await campaign.show()).counts.sent === 1);
  await allow(false);
  await idle();
  expect(await campaign.show()).toMatchObject({ hold: 'plan', counts: { sent: 1 } });
  expect(await outcome(admin.post('/campaigns', { ...campaign.draft, startAt: soon(app) }))).toBe(
    '403 ERR_PLAN_FEATURE',
  );

  const review = async (status) => {
    number.templates[0].status = status;
    await ok(admin.post(`/channels/${channel.id}/templates/sync`));
  };
  await review('PAUSED');
  await allow(true);
  await campaign.runUntil(
    ({ status, pause: cause }) => status === 'paused' && cause === 'template',
  );
  expect(await outcome(campaign.act('resume'))).toBe('409 ERR_TEMPLATE_UNUSABLE');
  const copy = await draftCampaign(company, channel, [], { messages: ['Oi'], copyOf: campaign.id });
  expect(copy.total).toBe(2);
  await review('APPROVED');
  await allow(false);
  await app.db.write((tx) =>
    tx.run(sql`update campaigns set status = 'processing' where id = ${campaign.id}`),
  );
  await app.db.write(doubtWhatWaited);
  expect(await campaign.show()).toMatchObject({ status: 'paused', pause: 'restored' });

  await allow(true);
  await ok(admin.post(`/contacts/${contacts[0].id}/merge`, { otherId: contacts[1].id }));
  await ok(campaign.act('resume'));
  await campaign.runUntil(isFinished);
  expect(fates(await campaign.recipients()).map(([, fate]) => fate)).toEqual([
    'sent',
    'duplicate',
    'sent',
  ]);
  expect(number.sent).toHaveLength(2);
});
