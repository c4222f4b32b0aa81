import { describe, expect, test } from 'vitest';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';

const app = useAppliance();
const found = async (user, search = '') =>
  (await ok(user.get(`/contacts?searchParam=${encodeURIComponent(search)}`))).contacts.map(
    ({ name }) => name,
  );

test('one number in any form is one contact, and a landline is another', async () => {
  const { admin } = await app.company();
  const add = (number) => admin.post('/contacts', { name: 'Marta Quintela', number });
  expect(await ok(add('(31) 98888-0142'))).toMatchObject({ number: '5531988880142' });
  for (const same of ['5531988880142', '+55 31 8888-0142', '0xx31 98888-0142'])
    expect(await outcome(add(same)), same).toBe('409 ERR_DUPLICATED_CONTACT');
  expect(await ok(add('31 3333-0142'))).toMatchObject({ number: '553133330142' });
  expect(await ok(add(''))).toMatchObject({ number: null });
  expect((await add('98888-0142')).body).toMatchObject({
    error: 'ERR_INVALID_PHONE',
    details: { field: 'number' },
  });
  expect(await found(admin)).toHaveLength(3);
});

test('a search by one letter is refused, so that it never stands for every contact', async () => {
  const { admin } = await app.company();
  await ok(admin.post('/contacts', { name: 'Marta Reis' }));
  for (const asking of [
    admin.get('/contacts?searchParam=z'),
    admin.get('/tickets?searchParam=z'),
    admin.post('/contacts/bulk/delete', { filter: { searchParam: ' z ' } }),
  ])
    expect((await asking).body.message).toContain('at least 2 characters');
  expect(await found(admin, '')).toEqual(['Marta Reis']);
});

test('search ignores accents and case, takes two letters, and finds either end of a number', async () => {
  const { admin } = await app.company();
  const joao = await ok(
    admin.post('/contacts', {
      name: 'João Conceição',
      number: '(11) 98765-4321',
      email: 'jc@loja.example',
    }),
  );
  await ok(admin.post('/contacts', { name: "Joana d'Arc" }));
  await ok((await app.company('Rede Ipê')).admin.post('/contacts', { name: 'João de Outra' }));

  expect(await found(admin, 'JO')).toEqual(["Joana d'Arc", 'João Conceição']);
  for (const search of [
    'joao',
    'conceicao jo',
    '4321',
    '(11) 9876',
    '+55 11 98765-4321',
    'jc@loja',
  ])
    expect(await found(admin, search), search).toEqual(['João Conceição']);
  for (const search of ['xy', '%%', '" OR *', "'&|!"])
    expect(await found(admin, search), search).toEqual([]);

  await ok(admin.put(`/contacts/${joao.id}`, { name: 'Zeca', number: null }));
  expect([
    await found(admin, 'joao'),
    await found(admin, '4321'),
    await found(admin, 'ze'),
  ]).toEqual([[], [], ['Zeca']]);
  expect(await outcome(admin.post('/contacts', { name: 'Novo dono', number: '11987654321' }))).toBe(
    '200',
  );
});

describe('wallets', () => {
  async function scene() {
    const company = await app.company();
    const [bruna, caio] = [await company.addUser('Bruna'), await company.addUser('Caio')];
    const first = await company.openTicket(await company.addWebchat(), 'Marta');
    const giveTo = (user) =>
      ok(company.admin.put(`/contacts/${first.contactId}/wallet`, { userId: user.id }));
    await giveTo(bruna);
    await ok(company.admin.resolve(first));
    async function writeAgain() {
      await ok(first.visitor.say('Voltei'));
      return company.admin.ticketOf('Marta');
    }
    return { company, admin: company.admin, bruna, caio, giveTo, writeAgain };
  }

  test('change nothing until tickets are directed to them', async () => {
    const { caio, writeAgain } = await scene();
    expect(await writeAgain()).toMatchObject({
      userId: null,
      contact: { wallets: [{ name: 'Bruna' }] },
    });
    expect([await found(caio), (await caio.tickets()).length]).toEqual([['Marta'], 1]);
  });

  test("then send a contact's tickets to their owner alone, and follow a new owner", async () => {
    const { company, bruna, caio, giveTo, writeAgain } = await scene();
    await company.set('DirectTicketsToWallets');
    expect(await writeAgain()).toMatchObject({ status: 'pending', userId: bruna.id });
    expect([await found(caio), await caio.tickets()]).toEqual([[], []]);
    await giveTo(caio);
    expect([await bruna.tickets(), await caio.tickets()]).toMatchObject([
      [],
      [{ userId: caio.id }],
    ]);
  });

  test('let the owner hand a ticket to a queue, whose agents then see it', async () => {
    const { company, bruna, writeAgain } = await scene();
    await company.set('DirectTicketsToWallets');
    const billing = await company.addQueue('Financeiro');
    const vera = await company.addUser('Vera', { queues: [billing] });
    const ticket = await ok(bruna.transfer(await writeAgain(), billing));
    expect(await ok(vera.accept(ticket))).toMatchObject({ username: 'Vera' });
  });

  test('hide nothing while their owner is away, and are emptied when the owner is deleted', async () => {
    const { company, admin, bruna, caio, writeAgain } = await scene();
    await company.set('DirectTicketsToWallets');
    const waiting = await writeAgain();
    await ok(admin.put(`/users/${bruna.id}`, { inactive: true }));
    expect(await caio.tickets()).toMatchObject([{ id: waiting.id, userId: null }]);
    await ok(caio.resolve(waiting));
    expect(await writeAgain()).toMatchObject({
      userId: null,
      contact: { wallets: [{ name: 'Bruna' }] },
    });

    await ok(admin.delete(`/users/${bruna.id}`));
    await expect.poll(() => found(caio)).toEqual(['Marta']);
  });
});
