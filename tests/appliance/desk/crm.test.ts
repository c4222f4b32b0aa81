import { expect, test } from 'vitest';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { watch } from '../../support/socket.ts';
import { importFile } from '../../support/spreadsheets.ts';

const app = useAppliance();
const addLane = (user, name) => ok(user.post('/lanes', { name }));
const lanesOf = async (user) => (await ok(user.get('/lanes'))).lanes.map(({ name }) => name);
const cardsIn = async (user, lane) =>
  (await ok(user.get(`/lanes/${lane.id}/cards`))).contacts.map(({ name }) => name);
const totals = async (user, query = '') => (await ok(user.get(`/lanes/totals?${query}`))).totals;
const move = (user, contact, lane, after?) =>
  user.put(`/contacts/${contact.id}/lane`, { laneId: lane?.id ?? null, afterId: after?.id });
async function addContacts({ admin }, ...names) {
  const added = [];
  for (const [n, name] of names.entries())
    added.push(
      await ok(
        admin.post('/contacts', { name, number: `3198888000${n}`, dealCents: 1000 * (n + 1) }),
      ),
    );
  return added;
}

test('on the shared board an admin keeps the lanes, and anyone moves the cards, in any order', async () => {
  const company = await app.company();
  const { admin } = company;
  const rui = await company.addUser('Rui');
  const [fresh, won] = [await addLane(admin, 'Novo'), await addLane(admin, 'Ganho')];
  expect(await outcome(admin.post('/lanes', { name: 'Novo' }))).toBe('409 ERR_LANE_NAME_EXISTS');
  for (const call of [rui.post('/lanes', { name: 'Meu' }), rui.delete(`/lanes/${won.id}`)])
    expect(await outcome(call)).toBe('403 ERR_NO_PERMISSION');
  await ok(admin.put(`/lanes/${won.id}`, { position: 0 }));
  expect(await lanesOf(rui)).toEqual(['Ganho', 'Novo']);

  const [ana, bia, caio, davi] = await addContacts(company, 'Ana', 'Bia', 'Caio', 'Davi');
  const watcher = await watch(admin);
  for (const contact of [ana, bia, caio, davi]) await ok(move(rui, contact, fresh));
  await watcher.next(
    ({ contact }) => contact?.name === 'Davi' && contact.cards[0]?.laneId === fresh.id,
  );
  await watcher.close();
  // Each halves the same gap, until there is none left and the lane is spaced out again.
  for (let turn = 0; turn < 25; turn++) await ok(move(rui, turn % 2 ? caio : bia, fresh, davi));
  expect(await cardsIn(rui, fresh)).toEqual(['Davi', 'Bia', 'Caio', 'Ana']);
  await ok(move(rui, davi, fresh, ana));
  await ok(move(rui, caio, won));
  expect(await cardsIn(rui, fresh)).toEqual(['Bia', 'Ana', 'Davi']);
  expect(await totals(rui)).toEqual([
    { laneId: fresh.id, count: 3, dealCents: 7000 },
    { laneId: won.id, count: 1, dealCents: 3000 },
  ]);
  expect(await totals(rui, 'searchParam=bia')).toEqual([
    { laneId: fresh.id, count: 1, dealCents: 2000 },
  ]);

  await ok(move(rui, bia, null));
  await ok(admin.put(`/contacts/${ana.id}`, { disableKanban: true }));
  expect(await outcome(move(rui, ana, won))).toBe('409 ERR_CONTACT_OUT_OF_CRM');
  expect(await cardsIn(rui, fresh)).toEqual(['Davi']);
  expect(await ok(rui.post('/contacts/bulk/lane', { filter: {}, laneId: won.id }))).toMatchObject({
    done: 3,
    skipped: 1,
  });
  await ok(admin.delete(`/lanes/${won.id}`));
  expect(await ok(admin.get(`/contacts/${caio.id}`))).toMatchObject({ cards: [] });
});

test("a user's own board is read by admins, or by all when shared, and changed by nobody else", async () => {
  const company = await app.company();
  const { admin } = company;
  const [rui, eva] = [await company.addUser('Rui'), await company.addUser('Eva')];
  await addLane(admin, 'De todos');
  await company.set('lanePerUser');
  const [his, hers] = [await addLane(rui, 'Do Rui'), await addLane(eva, 'Da Eva')];
  const [ana] = await addContacts(company, 'Ana');
  await ok(move(rui, ana, his));
  expect((await ok(move(eva, ana, hers))).cards).toMatchObject([{ laneId: hers.id }]);

  expect([await lanesOf(eva), await lanesOf(admin)]).toEqual([['Da Eva'], ['Do Rui', 'Da Eva']]);
  expect(await outcome(eva.get(`/lanes/${his.id}/cards`))).toBe('404 ERR_NO_LANE_FOUND');
  expect((await ok(eva.get(`/contacts?laneIds=${his.id}`))).count).toBe(0);
  await company.set('shareCrm');
  for (const reader of [admin, eva]) {
    expect(await cardsIn(reader, his)).toEqual(['Ana']);
    for (const call of [move(reader, ana, his), reader.put(`/lanes/${his.id}`, { name: 'Meu' })])
      expect(await outcome(call)).toBe('403 ERR_NO_PERMISSION');
  }
  await ok(admin.delete(`/users/${rui.id}`));
  expect(await lanesOf(admin)).toEqual(['Da Eva']);
  await company.set('lanePerUser', false);
  expect(await lanesOf(eva)).toEqual(['De todos']);
});

test('cards, totals and events hide numbers and the wallets of others', async () => {
  const company = await app.company();
  const { admin } = company;
  const rui = await company.addUser('Rui');
  const lane = await addLane(admin, 'Novo');
  const [ana, bia] = await addContacts(company, 'Ana', 'Bia');
  for (const contact of [ana, bia]) await ok(move(admin, contact, lane));
  await company.set('hideNumbers');
  await company.set('DirectTicketsToWallets');
  const watcher = await watch(rui);
  await ok(admin.put(`/contacts/${bia.id}/wallet`, { userId: admin.id }));
  await ok(admin.put(`/contacts/${bia.id}`, { name: 'Segredo' }));
  await ok(admin.put(`/contacts/${ana.id}`, { name: 'Ana Lima' }));
  await watcher.next(({ contact }) => contact?.name === 'Ana Lima');
  await watcher.close();
  expect(watcher.events).toContainEqual({ type: 'contact.removed', contactId: bia.id });
  expect(
    JSON.stringify([watcher.events, await ok(rui.get(`/lanes/${lane.id}/cards`))]),
  ).not.toMatch(/Segredo|9888800/);
  expect(await totals(rui)).toEqual([{ laneId: lane.id, count: 1, dealCents: 1000 }]);
  expect(await outcome(move(rui, bia, null))).toBe('404 ERR_NO_CONTACT_FOUND');

  await company.set('contactsAdminOnly');
  const ticket = await company.openTicket(await company.addWebchat(), 'Caio');
  await ok(move(rui, ticket.contact, lane));
  expect(await cardsIn(rui, lane)).toEqual(['Caio']);
});

test('a long lane comes in pages, each card once', async () => {
  const { admin } = await app.company();
  const lane = await addLane(admin, 'Novo');
  const rows = Array.from({ length: 250 }, (_, n) => `C${n};${31988880000 + n};novo`);
  await importFile(admin, ['nome;numero;etapa do CRM', ...rows].join('\n'));
  const seen = [];
  for (let query = ''; query !== null;) {
    const { contacts, nextCursor } = await ok(admin.get(`/lanes/${lane.id}/cards?${query}`));
    seen.push(...contacts.map(({ name }) => name));
    query = nextCursor && `cursor=${nextCursor}`;
  }
  expect(seen).toEqual(rows.map((row) => row.split(';')[0]).reverse());
});
