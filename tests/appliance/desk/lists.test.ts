import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { limits } from '../../../appliance/contract/limits.ts';
import { listTickets } from '../../../appliance/desk/tickets/list.ts';
import { TicketFilter } from '../../../appliance/contract/tickets.ts';
import { Reader } from '../../../appliance/platform/db/reader.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok } from '../../support/client.ts';

const app = useAppliance();
const EVERY_STATUS = 'status=open&status=pending&status=closed';
let admin, everything;

async function walk(path, key, next) {
  const rows = [];
  for (let number = 1, page; page?.hasMore !== false; number++) {
    page = await ok(admin.get(`${path}&${page ? next(page, number) : ''}`));
    rows.push(page[key]);
  }
  return rows;
}
const byCursor = (page) => `cursor=${page.nextCursor}`;
const byNumber = (_page, number) => `pageNumber=${number}`;

beforeAll(async () => {
  ({ admin } = await app.company());
  await app.operator.fillWithDemo({ contacts: 70, tickets: 100, messages: 7000 }, () => {});
  everything = (await walk(`/tickets?${EVERY_STATUS}`, 'tickets', byCursor)).flat();
});

test('tickets come unread first, then by latest message, each once, by cursor or by page number', async () => {
  expect(new Set(everything.map(({ id }) => id)).size).toBe(100);
  expect(everything).toEqual(
    everything.toSorted(
      (a, b) =>
        Math.sign(b.unreadMessages) - Math.sign(a.unreadMessages) ||
        b.lastMessageAt.localeCompare(a.lastMessageAt) ||
        b.id - a.id,
    ),
  );
  expect((await walk(`/tickets?${EVERY_STATUS}`, 'tickets', byNumber)).flat()).toEqual(everything);
});

test('a later page repeats the count that it is given, and the first always counts', async () => {
  const page = (rest) => ok(admin.get(`/tickets?${EVERY_STATUS}&${rest}`));
  expect((await page('count=7')).count).toBe(100);
  expect(await page('count=7&pageNumber=2')).toEqual({ ...(await page('pageNumber=2')), count: 7 });
});

test('each filter gives the rows and the count that a plain look gives', async () => {
  const [{ queueId, whatsappId, contactId }, { userId, protocol, contact }] = [
    everything[0],
    everything.at(-1),
  ];
  const filters = {
    [`queuesIds=${queueId}&includeNotQueueDefined=false`]: (ticket) => ticket.queueId === queueId,
    [`whatsappIds=${whatsappId}`]: (ticket) => ticket.whatsappId === whatsappId,
    [`useradmId=${userId}`]: (ticket) => ticket.userId === userId,
    [`contactId=${contactId}`]: (ticket) => ticket.contactId === contactId,
    'isNotAssignedUser=true': (ticket) => ticket.userId === null,
    'withUnreadMessages=true': (ticket) => ticket.unreadMessages > 0,
    [`searchParam=${protocol}`]: (ticket) => ticket.protocol === protocol,
    [`searchParam=${contact.number}`]: (ticket) => ticket.contact.number === contact.number,
    [`searchParam=${contact.name.toUpperCase()}`]: (ticket) => ticket.contact.name === contact.name,
  };
  for (const [query, check] of Object.entries(filters)) {
    const expected = everything.filter(check);
    expect(expected.length, query).toBeGreaterThan(0);
    expect(
      (await walk(`/tickets?${EVERY_STATUS}&${query}`, 'tickets', byCursor)).flat(),
      query,
    ).toEqual(expected);
    expect((await ok(admin.get(`/tickets?${EVERY_STATUS}&${query}`))).count, query).toBe(
      expected.length,
    );
  }
  expect(await admin.tickets()).toEqual(everything.filter(({ status }) => status !== 'closed'));
});

test('messages come newest page first, each page oldest first', async () => {
  const path = `/messages/${everything.at(-1).id}?`;
  const pages = await walk(path, 'messages', byCursor);
  const ids = pages.toReversed().flatMap((page) => page.map(({ id }) => id));
  expect(pages.length).toBe(3);
  expect(ids).toEqual([...new Set(ids)].toSorted((a, b) => a - b));
  expect(await walk(path, 'messages', byNumber)).toEqual(pages);
});

test('contacts come by name, each once', async () => {
  const contacts = (await walk('/contacts?', 'contacts', byNumber)).flat();
  expect(new Set(contacts.map(({ id }) => id)).size).toBe(70);
  expect(contacts[0].name.localeCompare(contacts.at(-1).name)).toBeLessThan(0);
});

test('a full page costs as many queries as a single ticket', async () => {
  const viewer = {
    tenantId: 1,
    userId: admin.id,
    permissions: new Set(['tickets.all']),
    queueIds: [],
    settings: {},
  };
  async function cost(filter) {
    const run = vi.fn((text, values) => app.db.connection.run(text, values));
    const { rows } = await listTickets(
      new Reader(app.db.dialect, null, { run }),
      viewer,
      TicketFilter.parse(filter),
    );
    return { rows: rows.length, queries: run.mock.calls.length };
  }
  expect(await cost({ status: 'closed' })).toEqual({ rows: 30, queries: 2 });
  expect(await cost({ status: 'closed', searchParam: everything.at(-1).protocol })).toEqual({
    rows: 1,
    queries: 2,
  });
});

test('a name too common to count gives the same pages, and a contact that matches twice comes once', async () => {
  const ids = [...new Set(everything.map(({ contactId }) => contactId))].slice(0, 45);
  for (const [index, id] of ids.entries())
    await ok(admin.put(`/contacts/${id}`, { name: `Zuleica ${index % 2 ? 'Zulmira' : 'Xavier'}` }));
  const found = async (path, key, next) => (await walk(path, key, next)).flat().map(({ id }) => id);
  const theirs = everything.filter(({ contactId }) => ids.includes(contactId)).map(({ id }) => id);
  const search = `/tickets?${EVERY_STATUS}&searchParam=zul`;
  expect((await ok(admin.get(search))).count).toBe(theirs.length);
  expect(await ok(admin.get('/contacts?searchParam=zul'))).toMatchObject({ count: 45 });
  expect(await found('/contacts?searchParam=zul', 'contacts', byNumber)).toHaveLength(45);
  expect(await ok(admin.get('/contacts?searchParam=xa+zuleica'))).toMatchObject({ count: 23 });

  const { searchCount } = limits;
  onTestFinished(() => void Object.assign(limits, { searchCount }));
  for (const most of [searchCount, 10]) {
    Object.assign(limits, { searchCount: most });
    for (const next of [byCursor, byNumber])
      expect(await found(search, 'tickets', next)).toEqual(theirs);
  }
});
