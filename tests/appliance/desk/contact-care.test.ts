import { expect, test } from 'vitest';
import { parseDocument } from '../../../appliance/contract/documents.ts';
import { HOUR } from '../../../appliance/platform/clock.ts';
import { sql, Sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { addPlus } from '../../support/gateway-drivers.ts';
import { png } from '../../support/samples.ts';
import { watch } from '../../support/socket.ts';
import { importFile, unzip } from '../../support/spreadsheets.ts';
import { storedFilesOf } from '../../support/stored-files.ts';

const app = useAppliance({ env: { BALCAO_OUTBOUND_ALLOW: '127.0.0.1' } });
const names = async (user, query = '') =>
  (await ok(user.get(`/contacts?${query}`))).contacts.map(({ name }) => name);
const count = (table, company) =>
  app.db.count(
    sql`select count(*) as count from ${new Sql(table)} where tenant_id = ${company.id}`,
  );

async function tablesThatSay(pattern, company) {
  const found = [];
  for (const { name, tenant } of app.runtime.tables.filter((table) => table.tenant)) {
    const rows = await app.db.all(
      sql`select * from ${new Sql(name)} where ${new Sql(tenant)} = ${company.id}`,
    );
    if (pattern.test(JSON.stringify(rows))) found.push(name);
  }
  return found;
}

test('a CPF or CNPJ is known by its check digits', () => {
  expect(parseDocument('529.982.247-25')).toEqual({ kind: 'cpf', value: '52998224725' });
  expect(parseDocument('11.222.333/0001-81')?.kind).toBe('cnpj');
  expect(parseDocument('12.abc.345/01de-35')).toEqual({ kind: 'cnpj', value: '12ABC34501DE35' });
  for (const wrong of ['529.982.247-52', '111.111.111-11', '12ABC34501DE36', '5299822472', ''])
    expect(parseDocument(wrong), wrong).toBeNull();
});

test('every field is kept, found by filters, and usable as a variable', async () => {
  const company = await app.company();
  const { admin } = company;
  const rui = await company.addUser('Rui');
  const tag = await ok(admin.post('/tags', { name: 'VIP' }));
  const ticket = await company.openTicket(await company.addWebchat(), 'Ana');
  const change = (body) => admin.put(`/contacts/${ticket.contactId}`, body);
  const extraInfo = [{ name: 'Endereço de cobrança', value: 'Rua São João, 100%' }];
  const fields = { description: 'Prefere a tarde', dealCents: 9990, extraInfo, disableBot: true };
  expect(
    await ok(
      change({
        ...fields,
        number: '31988880001',
        document: '529.982.247-25',
        tagIds: [tag.id],
        walletId: rui.id,
      }),
    ),
  ).toMatchObject({ ...fields, document: '52998224725', disableCampaign: false });
  expect(await ok(change({ name: 'Ana Lima' }))).toMatchObject(fields);
  expect(await outcome(change({ document: '529.982.247-26' }))).toBe('400 ERR_INVALID_DOCUMENT');
  expect(
    (await change({ extraInfo: [...extraInfo, { name: 'endereco de cobranca', value: 'x' }] })).body
      .details,
  ).toEqual({ field: 'extraInfo.1.name' });
  expect(await outcome(rui.put(`/contacts/${ticket.contactId}`, { walletId: null }))).toBe(
    '403 ERR_NO_PERMISSION',
  );
  await ok(
    admin.post('/contacts', {
      name: 'Bia',
      number: '11988880002',
      extraInfo: [{ name: 'Plano', value: 'Fibra' }],
    }),
  );

  for (const [query, found] of Object.entries({
    [`tagIds=${tag.id}`]: ['Ana Lima'],
    [`walletIds=${rui.id}`]: ['Ana Lima'],
    'withoutWallet=true': ['Bia'],
    'states=SP&states=RJ': ['Bia'],
    [`states=SP&tagIds=${tag.id}`]: [],
    'extraName=plano': ['Bia'],
    'extraName=endereco de cobranca&extraValue=RUA SAO JOAO, 100%25': ['Ana Lima'],
    'extraName=plano&extraValue=%25': [],
    'searchParam=529.982': ['Ana Lima'],
  }))
    expect(await names(admin, query), query).toEqual(found);

  await ok(admin.accept(ticket));
  expect(
    (await ok(admin.reply(ticket, '{{ endereco de COBRANÇA }}|{{Plano}}|{{document}}|{{outro}}')))
      .body,
  ).toBe('Rua São João, 100%||52998224725|{{outro}}');
});

test('an ignored contact opens no ticket, and one with ratings off is not asked', async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await company.addWebchat();
  await company.automate(channel, { ratingMessage: 'Nota?' });
  const [ana, bia] = [
    await company.openTicket(channel, 'Ana'),
    await company.openTicket(channel, 'Bia'),
  ];
  await ok(admin.put(`/contacts/${ana.contactId}`, { ignore: true, disableRating: true }));
  for (const ticket of [ana, bia]) {
    await ok(admin.accept(ticket));
    await ok(admin.reply(ticket, 'Pronto'));
    await ok(admin.resolve(ticket));
    await ok(ticket.visitor.say('De novo'));
  }
  expect(await admin.bodies(ana)).toEqual(['Olá', 'Pronto', 'De novo']);
  expect(await admin.bodies(bia)).toEqual(['Olá', 'Pronto', 'Nota?']);
  expect(await admin.tickets()).toMatchObject([{ contact: { name: 'Bia' } }]);
});

test('bulk work walks a whole selection, moves tickets with their wallet, and spares contacts with tickets', async () => {
  const company = await app.company();
  const { admin } = company;
  const rui = await company.addUser('Rui');
  await company.set('DirectTicketsToWallets');
  const ticket = await company.openTicket(await company.addWebchat(), 'Ana');
  await importFile(
    admin,
    [
      'nome;numero',
      ...Array.from({ length: 1100 }, (_, n) => `Cliente ${n};${31988880000 + n}`),
    ].join('\n'),
  );
  async function bulk(action, body) {
    const sum = { done: 0, skipped: 0 };
    for (let after = 0; after !== null;) {
      const step = await ok(admin.post(`/contacts/bulk/${action}`, { ...body, after }));
      [sum.done, sum.skipped, after] = [
        sum.done + step.done,
        sum.skipped + step.skipped,
        step.next,
      ];
    }
    return sum;
  }
  const tag = await ok(admin.post('/tags', { name: 'Feira' }));
  expect(await bulk('tag', { filter: {}, tagId: tag.id })).toEqual({ done: 1101, skipped: 0 });
  await bulk('tag', { contactIds: [ticket.contactId], tagId: tag.id, remove: true });
  expect(await count('contact_tags', company)).toBe(1100);
  expect(await bulk('wallet', { filter: { withoutWallet: true }, userId: rui.id })).toEqual({
    done: 1101,
    skipped: 0,
  });
  expect(await admin.ticket(ticket)).toMatchObject({
    userId: rui.id,
    contact: { wallets: [{ id: rui.id }] },
  });

  expect((await ok(admin.get('/wallets'))).wallets).toEqual([
    { id: rui.id, name: 'Rui', count: 1101 },
  ]);
  expect(await outcome(admin.post('/contacts/bulk/delete', {}))).toBe('400 ERR_INVALID_INPUT');
  expect(await outcome(rui.post('/contacts/bulk/delete', { filter: {} }))).toBe(
    '403 ERR_NO_PERMISSION',
  );
  expect(await outcome(admin.delete(`/contacts/${ticket.contactId}`))).toBe(
    '409 ERR_CONTACT_TICKETS_REGISTERED',
  );
  expect(await bulk('delete', { filter: { walletIds: [rui.id] } })).toEqual({
    done: 1100,
    skipped: 1,
  });
  expect(await names(admin)).toEqual(['Ana']);
  const { id } = await ok(admin.post('/contacts', { name: 'De volta', number: '31988880000' }));
  await ok(rui.delete(`/contacts/${id}`));
  expect(await names(admin, 'searchParam=volta')).toEqual([]);
});

test('a merge by hand keeps all that either had, and replies go to whichever account wrote last', async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await company.addWebchat();
  const [old, recent] = [
    await company.openTicket(channel, 'Ana Lima', 'primeira'),
    await company.openTicket(channel, 'Aninha', 'segunda'),
  ];
  const lanes = [
    await ok(admin.post('/lanes', { name: 'Novo' })),
    await ok(admin.post('/lanes', { name: 'Ganho' })),
  ];
  await ok(
    admin.put(`/contacts/${old.contactId}`, {
      number: '31988880001',
      extraInfo: [{ name: 'Plano', value: 'Fibra' }],
    }),
  );
  await ok(
    admin.put(`/contacts/${recent.contactId}`, {
      number: '31988880002',
      email: 'ana@example.com',
      disableCampaign: true,
      dealCents: 500,
      extraInfo: [
        { name: 'plano', value: 'Rádio' },
        { name: 'Bairro', value: 'Centro' },
      ],
    }),
  );
  for (const [at, { contactId }] of [old, recent].entries())
    await ok(admin.put(`/contacts/${contactId}/lane`, { laneId: lanes[at].id }));

  const merge = (otherId) => admin.post(`/contacts/${old.contactId}/merge`, { otherId });
  expect(await outcome(merge(old.contactId))).toBe('409 ERR_CONTACTS_NOT_MERGEABLE');
  expect(await ok(merge(recent.contactId))).toMatchObject({
    name: 'Ana Lima',
    number: '5531988880001',
    email: 'ana@example.com',
    disableCampaign: true,
    dealCents: 500,
    extraInfo: [
      { name: 'Plano', value: 'Fibra' },
      { name: 'Bairro', value: 'Centro' },
    ],
    cards: [{ laneId: lanes[0].id }],
  });
  expect(await names(admin)).toEqual(['Ana Lima']);
  expect(await admin.bodies(old)).toEqual(['primeira', 'segunda']);
  expect(await outcome(admin.post('/contacts', { name: 'Outra', number: '31988880002' }))).toBe(
    '409 ERR_DUPLICATED_CONTACT',
  );

  await ok(admin.accept(old));
  for (const [{ visitor }, text] of [
    [recent, 'para a segunda'],
    [old, 'para a primeira'],
  ]) {
    if (visitor === old.visitor) await ok(visitor.say('voltei'));
    await ok(admin.reply(old, text));
    await expect.poll(async () => (await visitor.messages()).at(-1)?.body).toBe(text);
  }
});

test("a person's data can be handed over, and then erased from every table and file, with the counts kept", async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await company.addCloud();
  await company.automate(channel, { ratingMessage: 'Nota?' });
  const [person, other] = [
    channel.number.customer({ name: 'Zuleica', phone: '5531977770001' }),
    channel.number.customer({ name: 'Bia', phone: '5531966660002' }),
  ];
  const says = (customer, message) => channel.number.post(app.url, customer.message(message));
  await says(other, 'fica');
  await says(person, 'Sou a Zuleica');
  await says(person, { type: 'novidade' });
  const first = await admin.ticketOf('Zuleica');
  const { contactId } = first;
  await ok(admin.accept(first));
  await ok(
    admin.post(
      `/messages/${first.id}`,
      form({ body: 'Oi Zuleica' }, { name: 'Zuleica.png', content: png() }),
    ),
  );
  await ok(
    admin.post(`/tickets/${first.id}/notes`, { body: 'Zuleica deve', mentionIds: [admin.id] }),
  );
  await ok(admin.resolve(first));
  await admin.messageWhere(first, ({ body, status }) => body === 'Nota?' && status !== 'pending');
  await says(person, '5');
  await says(person, 'Zuleica de novo');
  await ok(
    admin.put(`/contacts/${contactId}`, {
      email: 'zuleica@example.com',
      document: '52998224725',
      description: 'Zuleica',
      extraInfo: [{ name: 'Mãe', value: 'Zuleica' }],
    }),
  );
  await ok(
    admin.post(
      '/schedule',
      form(
        { contactId, whatsappId: channel.id, body: 'Zuleica', sendAt: '2099-01-01T12:00:00Z' },
        { name: 'conta.png', content: png() },
      ),
    ),
  );

  const supervisor = await company.addUser('Sara', { profile: 'supervisor' });
  expect(await outcome(supervisor.get(`/media/contacts/${contactId}/data`))).toBe(
    '403 ERR_NO_PERMISSION',
  );
  const archive = await unzip((await admin.get(`/media/contacts/${contactId}/data`)).bytes);
  const data = JSON.parse(archive['data.json']);
  expect(data).toMatchObject({
    contacts: [{ name: 'Zuleica', extra_info: [{ name: 'Mãe' }] }],
    tickets: [{ rating: 5 }, { status: 'pending' }],
    notes: [{ body: 'Zuleica deve' }],
    schedules: [{ send_at: '2099-01-01T12:00:00.000Z' }],
    ratings: [{ score: 5 }],
  });
  expect(data.messages.map(({ body }) => body)).toEqual([
    'Sou a Zuleica',
    '',
    'Oi Zuleica',
    'Nota?',
    '5',
    'Zuleica de novo',
  ]);
  expect(archive[data.messages[2].file]).toEqual(png());
  expect(Object.keys(archive)).toHaveLength(3);

  const traces = () => tablesThatSay(/zuleica|77770001|52998224725/i, company);
  const counts = () =>
    Promise.all(['tickets', 'messages', 'ratings'].map((table) => count(table, company)));
  const before = await counts();
  expect(await traces()).toEqual(
    expect.arrayContaining(['contacts', 'messages', 'notes', 'schedules', 'parked_payloads']),
  );
  const watcher = await watch(supervisor);
  expect(await outcome(supervisor.post(`/contacts/${contactId}/erase`))).toBe(
    '403 ERR_NO_PERMISSION',
  );
  await ok(admin.post(`/contacts/${contactId}/erase`));

  expect(await traces()).toEqual([]);
  expect(await counts()).toEqual(before);
  await expect.poll(() => storedFilesOf(company)).toEqual([]);
  await watcher.next(({ type }) => type === 'resync');
  await watcher.close();
  expect(await admin.ticket(first)).toMatchObject({
    rating: 5,
    contact: { name: 'Contato apagado' },
  });
  expect(await admin.tickets()).toMatchObject([{ lastMessage: 'fica' }]);
  expect((await ok(admin.get('/search/messages?q=zuleica'))).messages).toEqual([]);
  expect(await names(admin)).toEqual(['Bia']);
  expect(await outcome(admin.put(`/contacts/${contactId}`, { name: 'Zuleica' }))).toBe(
    '409 ERR_CONTACT_ERASED',
  );
  expect(
    await app.db.all(
      sql`select action from audit_entries where subject_id = ${contactId} and action like 'contact.e%' order by id`,
    ),
  ).toEqual([{ action: 'contact.exported' }, { action: 'contact.erased' }]);

  await says(person, 'Voltei');
  expect((await admin.ticketOf('Zuleica')).contactId).not.toBe(contactId);

  // As a crash between the two steps would leave it.
  await app.db.write(async (tx) => {
    await tx.run(sql`update contacts set is_erasing = true where id = ${contactId}`);
    await tx.run(sql`update messages set body = 'resto' where ticket_id = ${first.id}`);
  });
  app.clock.advance(2 * HOUR);
  await eventually(
    async () => !(await app.db.first(sql`select 1 from messages where body = 'resto'`)),
  );
});

/** Zuleica is a contact who has joined a group, in which Bia has no name. */
async function inGroup() {
  const company = await app.company();
  const { instance } = await addPlus(company);
  const person = instance.customer({ name: 'Zuleica Araújo', number: '5531977770001' });
  const other = instance.customer({ name: '', number: '5531966660002' });
  const { jid, fields } = instance.addGroup('Condomínio', [person, other]);
  await person.say('Oi');
  // The first news of the group does not give its name.
  await instance.post('groups', { event: { JID: jid, Join: [other.jid] } });
  const { messageid } = await other.say('Bom dia', fields);
  await instance.post('groups', { event: { JID: jid, Join: [person.jid], Leave: [other.jid] } });
  await person.say('👍', { ...fields, reaction: messageid });
  const own = await company.admin.ticketOf('Zuleica Araújo');
  const group = await company.admin.ticketOf('Condomínio');
  return { company, admin: company.admin, person, other, fields, own, group };
}

test('erasure follows a person into groups, what staff wrote and refused rows, and spares the rest', async () => {
  const { company, admin, person, other, fields, own, group } = await inGroup();
  const { messageid } = await person.say('moro no sigiloso 12', fields);
  await other.say('Eu também', { ...fields, quoted: messageid });
  await person.say('outro sigiloso', fields);
  const path = `/contacts/${own.contactId}`;
  await ok(admin.put(path, { email: 'z.a+1@example.com', document: '52998224725' }));
  const rui = await company.addUser('Rui');
  const chat = `/chat/users/${rui.id}/messages`;
  for (const body of [
    'ZULEICA ARAUJO ligou do (31) 97777-0001, CPF 529.982.247-25',
    'z.a+1@example.com ou 7777 0001; contrato 9977770001234 é de outro',
  ])
    await ok(admin.post(chat, { body }));
  await ok(admin.post(`/tickets/${group.id}/notes`, { body: 'Quem reclamou: Zuleica Araújo.' }));
  const task = { description: '+55 31 97777-0001', limitDate: '2099-01-01', priority: 'low' };
  await ok(admin.post('/tasks', { ...task, name: 'Ligar para Zuleica Araújo' }));
  const refused = await importFile(admin, 'nome;numero;email\nZuleica;31977770001;z@\nBia;123;');

  const archive = await unzip((await admin.get(`/media${path}/data`)).bytes);
  expect(JSON.parse(archive['data.json']).messages.map(({ body }) => body)).toEqual([
    'Oi',
    'moro no sigiloso 12',
    'outro sigiloso',
  ]);
  await ok(admin.post(`${path}/erase`));

  const anyTrace = new RegExp(`zuleica|sigiloso|7777.?0001\\b|247-25|z\\.a\\+1|${person.lid}`, 'i');
  expect(await tablesThatSay(anyTrace, company)).toEqual([]);
  expect((await ok(admin.get('/search/messages?q=sigiloso'))).messages).toEqual([]);
  expect((await admin.bodies(group)).sort()).toEqual([
    '',
    '',
    '+5531966660002',
    'Bom dia',
    'Eu também',
    '[•••]',
  ]);
  expect((await ok(admin.get(chat))).messages.toReversed().map(({ body }) => body)).toEqual([
    '[•••] ligou do [•••], CPF [•••]',
    '[•••] ou [•••]; contrato 9977770001234 é de outro',
  ]);
  expect(await ok(admin.get(`/media/imports/${refused.id}/rejected`))).toContain('Bia;123');
});

test('a hidden number is masked in groups and in what is written about a contact, and survives an edit', async () => {
  const { company, admin, own, group } = await inGroup();
  const queue = await company.addQueue('Suporte');
  const rui = await company.addUser('Rui', { queues: [queue] });
  await ok(admin.transfer(group, queue));
  const path = `/contacts/${own.contactId}`;
  await ok(
    admin.put(path, {
      description: 'Ligar no (31) 97777-0001. Contrato 20260001.',
      extraInfo: [{ name: 'Zap', value: '553177770001' }],
    }),
  );
  await company.set('hideNumbers');

  const shown = await ok(rui.get(path));
  expect(shown.description).toBe('Ligar no (••) •••••-••••. Contrato 20260001.');
  await ok(rui.accept(own));
  const reply = await ok(rui.reply(own, 'É {{Zap}}?'));
  const seen = JSON.stringify([shown, reply, await rui.messages(group)]);
  expect(seen).toContain('Bom dia');
  expect(seen).not.toMatch(/7777.?0001|66660002/);

  await ok(
    rui.put(path, {
      description: `Só à tarde. ${shown.description}`,
      extraInfo: [{ ...shown.extraInfo[0], name: 'WhatsApp' }],
    }),
  );
  expect(await ok(admin.get(path))).toMatchObject({
    description: 'Só à tarde. Ligar no (31) 97777-0001. Contrato 20260001.',
    extraInfo: [{ name: 'WhatsApp', value: '553177770001' }],
  });
});
