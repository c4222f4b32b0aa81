import { expect, test } from 'vitest';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { watch } from '../../support/socket.ts';

const app = useAppliance();
const EVERY_STATUS = 'status=open&status=pending&status=closed';

async function scene() {
  const company = await app.company();
  const { admin } = company;
  const { number } = await company.addCloud();
  return {
    company,
    admin,
    number,
    post: async (...changes) => expect(await number.post(app.url, ...changes)).toBe(200),
    contacts: async () => (await ok(admin.get('/contacts'))).contacts,
    bodies: async (ticket) => (await admin.messages(ticket)).map(({ body }) => body),
    async answer(ticket, status = 'sent') {
      const { id } = await ok(admin.reply(ticket, 'olá'));
      return admin.messageWhere(
        ticket,
        (message) => message.id === id && message.status === status,
      );
    },
  };
}

test('a mobile is one person with or without its ninth digit, and is answered in the form that WhatsApp gave', async () => {
  const { admin, number, post, contacts, answer } = await scene();
  const marta = await ok(
    admin.post('/contacts', { name: 'Marta Quintela', number: '5531988880142' }),
  );
  await ok(admin.post('/contacts', { name: 'Loja', number: '553133330142' }));
  await ok(admin.post('/contacts', { name: 'Celular da loja', number: '5531933330142' }));

  await post(number.customer({ phone: '5531988880142' }).echo('do celular'));
  await post(number.customer({ name: 'Martinha', phone: '553188880142' }).message('oi'));
  await post(number.customer({ name: 'Fixo', phone: '553133330142' }).message('oi'));
  expect(await contacts()).toHaveLength(3);
  expect(await admin.tickets()).toMatchObject([
    { contact: { name: 'Loja', number: '553133330142' } },
    { contact: { id: marta.id, name: 'Marta Quintela', number: '5531988880142' } },
  ]);

  await answer(await admin.ticketOf('Marta Quintela'));
  expect(number.sent).toMatchObject([{ to: '+553188880142' }]);
});

test('an Argentine number is one person with or without its 9, and a refusal shows its reason', async () => {
  const { admin, number, post, contacts, answer } = await scene();
  await ok(admin.post('/contacts', { name: 'Tomás Ferreyra', number: '541155550123' }));
  await post(number.customer({ name: 'Tomi', phone: '5491155550123' }).message('hola'));
  number.fail('messages', { code: 131030 });
  const { failure } = await answer(await admin.ticketOf('Tomás Ferreyra'), 'error');
  expect(failure.detail).toEqual(expect.any(String));
  expect(await contacts()).toHaveLength(1);
});

test('a customer with no phone gets a ticket and an answer, and their number once it is shown', async () => {
  const { admin, number, post, contacts, answer } = await scene();
  const userId = 'BR.9000000000000001';
  const lia = number.customer({ name: 'Lia Prado', userId });
  await post(lia.message('oi'));
  const ticket = await admin.ticketOf('Lia Prado');
  expect(ticket.contact.number).toBeNull();

  await answer(ticket);
  expect([number.sent[0].recipient, number.sent[0].to]).toEqual([userId, undefined]);
  await post(lia.status(number.sent[0], 'delivered'));
  expect((await admin.messages(ticket))[1].status).toBe('delivered');

  await post(
    number.customer({ name: 'Lia Prado', userId, phone: '5511990000001' }).message('sou eu'),
  );
  expect(await contacts()).toMatchObject([{ id: ticket.contactId, number: '5511990000001' }]);
  expect(await admin.tickets()).toMatchObject([{ id: ticket.id, lastMessage: 'sou eu' }]);
});

test('two contacts that turn out to be one are merged into the older ticket, losing nothing', async () => {
  const { company, admin, number, post, contacts, bodies, answer } = await scene();
  const bruna = await company.addUser('Bruna');
  const [phone, userId] = ['5541977770155', 'BR.200000000000155'];
  const [byPhone, byId] = [
    number.customer({ name: 'Rui', phone }),
    number.customer({ name: 'rui.m', userId }),
  ];
  await post(byId.message('antiga'));
  const closed = await ok(admin.resolve(await admin.ticketOf('rui.m')));
  await post(byPhone.message('pelo número'));
  await post(byId.message('pelo id'));
  const [older, newer] = [await admin.ticketOf('Rui'), await admin.ticketOf('rui.m')];
  await ok(bruna.reply(newer, 'resposta'));
  await ok(admin.put(`/contacts/${older.contactId}`, { email: 'rui@example.com' }));
  await ok(admin.put(`/contacts/${older.contactId}/wallet`, { userId: bruna.id }));
  const socket = await watch(bruna);

  await post(number.customer({ name: 'Rui', phone, userId }).message('os dois'));
  expect(await contacts()).toMatchObject([
    { id: closed.contactId, number: phone, email: 'rui@example.com', wallets: [{ name: 'Bruna' }] },
  ]);
  expect(await admin.tickets(EVERY_STATUS)).toMatchObject([
    { id: older.id, status: 'open', username: 'Bruna', contactId: closed.contactId },
    { id: closed.id },
  ]);
  expect((await bodies(older)).toSorted()).toEqual([
    'os dois',
    'pelo id',
    'pelo número',
    'resposta',
  ]);
  expect(await ok(admin.get('/user/counttickets'))).toMatchObject({
    open: 1,
    pending: 0,
    closed: 1,
  });
  expect(await admin.tickets(`searchParam=0155`)).toHaveLength(1);
  await socket.next((event) => event.type === 'ticket.removed' && event.ticketId === newer.id);

  await post(byId.message('de novo pelo id'));
  expect(await admin.tickets()).toMatchObject([{ id: older.id, lastMessage: 'de novo pelo id' }]);
  await answer(older);
  expect(number.sent.at(-1).to).toBe(`+${phone}`);
});

test("a person's ids arriving in every combination at once make one contact, with each message once", async () => {
  const { admin, number, contacts, bodies } = await scene();
  for (let round = 1; round <= 5; round++) {
    const [phone, userId] = [`551199000000${round}`, `BR.${round}00`];
    const changes = [
      { phone },
      { userId },
      { phone, userId },
      { userId },
      { phone },
      { phone, userId },
    ].map((ids, index) =>
      number.customer({ name: `Pessoa ${round}`, ...ids }).message(`m${index}`),
    );
    await Promise.all([...changes, ...changes].map((change) => number.post(app.url, change)));
    await expect
      .poll(async () => (await bodies(await admin.ticketOf(`Pessoa ${round}`))).toSorted())
      .toEqual(['m0', 'm1', 'm2', 'm3', 'm4', 'm5']);
    expect([(await contacts()).length, (await admin.tickets()).length]).toEqual([round, round]);
  }
});

test('someone first written to from the phone gets their name when they answer', async () => {
  const { admin, number, post } = await scene();
  const phone = '5511990000009';
  await post(number.customer({ phone }).echo('bom dia'));
  const ticket = await admin.ticketOf(`+${phone}`);
  expect(await admin.messages(ticket)).toMatchObject([
    { fromMe: true, origin: 'phone', status: 'sent' },
  ]);
  expect([ticket.unreadMessages, number.sent]).toEqual([0, []]);
  await post(number.customer({ name: 'Iara', phone }).message('oi'));
  expect((await admin.ticketOf('Iara')).id).toBe(ticket.id);
});

test('a supergroup that writes before its move is announced still ends as one ticket', async () => {
  const company = await app.company();
  const group = (await company.addTelegram()).bot.group({ title: 'Condomínio' });
  group.say('antes');
  const ticket = await company.admin.ticketOf('Condomínio');
  const supergroup = group.upgrade({ quietly: true });
  supergroup.say('depois');
  group.say({ migrate_to_chat_id: supergroup.id });
  await expect
    .poll(() => company.admin.messages(ticket))
    .toMatchObject([{ body: 'antes' }, { body: 'depois' }]);
  expect(await company.admin.tickets()).toHaveLength(1);
});

test("after a change of number, neither a repeat nor the old number's next owner takes the replies", async () => {
  const { admin, number, post, contacts, bodies, answer } = await scene();
  const [before, after] = ['5511990000011', '5511990000012'];
  const ana = number.customer({ name: 'Ana', phone: before, userId: 'BR.11' });
  const first = ana.message('oi');
  await post(first);
  const ticket = await admin.ticketOf('Ana');
  await post(
    ana.message({
      type: 'system',
      system: {
        type: 'user_changed_number',
        wa_id: after,
        user_id: 'BR.12',
        previous_user_id: 'BR.11',
      },
    }),
  );
  await post(first);
  await post(
    number.customer({ name: 'Estranho', phone: before, userId: 'BR.99' }).message('quem é?'),
  );

  await answer(ticket);
  expect(number.sent).toMatchObject([{ to: `+${after}` }]);
  expect(await bodies(ticket)).not.toContain('quem é?');
  expect(await contacts()).toMatchObject([
    { name: 'Ana', number: after },
    { name: 'Estranho', number: before },
  ]);
});

test('the number that a contact writes from cannot be edited away', async () => {
  const { admin, number, post } = await scene();
  await post(number.customer({ name: 'Ana', phone: '553188880142' }).message('oi'));
  const edit = async (typed) =>
    outcome(admin.put(`/contacts/${(await admin.ticketOf('Ana')).contactId}`, { number: typed }));
  expect([await edit('(11) 98765-4321'), await edit('(31) 98888-0142')]).toEqual([
    '409 ERR_NUMBER_IN_CONVERSATION',
    '200',
  ]);
});

test("a merge does not uncover another queue's messages", async () => {
  const { company, admin, number, post } = await scene();
  const [support, billing] = [
    await company.addQueue('Suporte'),
    await company.addQueue('Financeiro'),
  ];
  const bruna = await company.addUser('Bruna', { queues: [support] });
  await company.set('queueSeparatedMessages');
  const [phone, userId] = ['5541977770155', 'BR.155'];
  await post(
    number.customer({ name: 'Rui', phone }).message('oi'),
    number.customer({ name: 'rui.m', userId }).message('oi'),
  );
  const older = await ok(admin.transfer(await admin.ticketOf('Rui'), support));
  await ok(admin.transfer(await admin.ticketOf('rui.m'), billing));
  await post(
    number.customer({ userId }).message('minha dívida'),
    number.customer({ phone, userId }).message('sou eu'),
  );
  expect((await bruna.messages(older)).map(({ body }) => body)).toEqual(['oi', 'oi', 'sou eu']);
});
