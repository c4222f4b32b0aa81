import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { LiveEvent } from '../../appliance/contract/events.ts';
import type { Message } from '../../appliance/contract/messages.ts';
import type { Ticket } from '../../appliance/contract/tickets.ts';
import { addPage, fetchPages, firstPage, type Page, type Paged } from '../../web/api/live/paged.ts';
import { applyToTicketList, type ListFilter } from '../../web/features/desk/list/ticket-list.ts';
import { applyToMessageList } from '../../web/features/desk/messages/message-list.ts';

const PAGE = 3;
const at = (second: number) => new Date(second * 1000).toISOString();

/** The server's paging, written as it would be in SQL. */
function pageOf<T extends { id: number }>(rows: T[], time: (row: T) => string, cursor?: string) {
  const rank = (row: T) => Date.parse(time(row)) + row.id;
  const rest = rows
    .filter((row) => !cursor || rank(row) < Number(cursor))
    .sort((a, b) => rank(b) - rank(a));
  const items = rest.slice(0, PAGE);
  return { items, nextCursor: rest.length > PAGE ? String(rank(items.at(-1)!)) : null };
}

type Step<T> = { write: T } | { remove: number } | 'next page' | 'repeat events';

/** Follows a changing table through events and further pages, then compares with a fresh fetch. */
async function follow<T extends { id: number }>(
  initial: T[],
  steps: Step<T>[],
  server: { page(rows: T[], cursor?: string): Page<T>; eventOf(row: T): LiveEvent },
  apply: (list: Paged<T>, event: LiveEvent) => Paged<T>,
) {
  const rows = new Map(initial.map((row) => [row.id, row]));
  const page = (cursor?: string) => server.page([...rows.values()], cursor);
  const events: LiveEvent[] = [];
  let list = firstPage(page());
  const nextPage = () => list.more && addPage(list, list.more.cursor, page(list.more.cursor));

  for (const step of steps) {
    if (step === 'next page') list = nextPage() ?? list;
    else if (step === 'repeat events') list = events.slice(-4).reduce(apply, list);
    else {
      if ('write' in step) rows.set(step.write.id, step.write);
      else rows.delete(step.remove);
      events.push(
        'write' in step
          ? server.eventOf(step.write)
          : { type: 'ticket.removed', ticketId: step.remove },
      );
      list = apply(list, events.at(-1)!);
    }
  }

  const fresh = await fetchPages((cursor) => Promise.resolve(page(cursor)), list);
  expect(list.items).toEqual(fresh.items.slice(0, list.items.length));
  while (list.more) list = nextPage()!;
  const everything = { items: [...rows.values()], more: null };
  expect(list).toEqual(await fetchPages((cursor) => Promise.resolve(page(cursor)), everything));
}

const id = fc.integer({ min: 1, max: 12 });
const small = fc.integer({ min: 1, max: 3 });
const instant = fc.integer({ min: 1, max: 6 }).map(at);
const paging = fc.constantFrom('next page' as const, 'repeat events' as const);
const many = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 30, size: 'max' });
const seldom = <T>(value: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), value);

const contacts = [
  { name: 'João Araújo', number: '5531988880142', tags: [{ id: 1 }, { id: 2 }] },
  { name: 'Marta Joaquina', number: null, tags: [] },
  { name: 'Davi Lacerda', number: '5541977770155', tags: [{ id: 2 }] },
];
/** Which of those contacts each search finds. */
const searches: Record<string, number[]> = {
  joa: [1, 2],
  'ARAUJO jo': [1],
  '77-0155': [3],
  '(31) 988': [1],
};

const ticket = fc
  .record({
    id,
    status: fc.constantFrom('open', 'pending', 'closed'),
    queueId: fc.option(small, { freq: 3 }),
    userId: fc.option(small, { freq: 2 }),
    whatsappId: small,
    contactId: small,
    unreadMessages: fc.nat(2),
    lastMessageAt: instant,
    isGroup: fc.boolean(),
    isBot: fc.boolean(),
    outageId: fc.constantFrom(null, 1, 2),
  })
  .map((row) => ({ ...row, protocol: `2026${row.id}`, contact: contacts[row.contactId - 1] }))
  .map((row) => row as Ticket);

const filter: fc.Arbitrary<ListFilter> = fc.record({
  status: fc.subarray<Ticket['status']>(['open', 'pending', 'closed'], { minLength: 1 }),
  showAll: seldom(fc.boolean()),
  queuesIds: seldom(fc.subarray([1, 2, 3])),
  includeNotQueueDefined: seldom(fc.boolean()),
  whatsappIds: seldom(fc.subarray([1, 2, 3])),
  isNotAssignedUser: seldom(fc.boolean()),
  withUnreadMessages: seldom(fc.boolean()),
  contactId: seldom(seldom(small)),
  useradmId: seldom(seldom(small)),
  tagsIds: seldom(seldom(fc.subarray([1, 2, 3]))),
  outageId: seldom(seldom(small)),
  isGroup: seldom(seldom(fc.boolean())),
  isChatbot: seldom(seldom(fc.boolean())),
  searchParam: seldom(seldom(fc.constantFrom(...Object.keys(searches)))),
});

const viewer = { userId: 1, queueIds: [1] };

function isLeftOut(row: Ticket, by: ListFilter): boolean {
  const elsewhere = row.userId !== null && row.userId !== 1 && row.queueId !== 1;
  return [
    !by.status.includes(row.status),
    by.showAll === false && elsewhere,
    by.queuesIds?.length && row.queueId && !by.queuesIds.includes(row.queueId),
    by.includeNotQueueDefined === false && !row.queueId,
    by.whatsappIds?.length && !by.whatsappIds.includes(row.whatsappId),
    by.isNotAssignedUser && row.userId,
    by.withUnreadMessages && !row.unreadMessages,
    by.contactId && by.contactId !== row.contactId,
    by.useradmId && by.useradmId !== row.userId,
    by.tagsIds?.length && !row.contact.tags.some((tag) => by.tagsIds!.includes(tag.id)),
    by.outageId && by.outageId !== row.outageId,
    by.isGroup === !row.isGroup,
    by.isChatbot === !row.isBot,
    by.searchParam && !searches[by.searchParam]!.includes(row.contactId),
  ].some(Boolean);
}

test('a ticket list plus its events equals a fresh fetch', async () => {
  const step = fc.oneof(fc.record({ write: ticket }), fc.record({ remove: id }), paging);
  await fc.assert(
    fc.asyncProperty(many(ticket), many(step), filter, (initial, steps, by) =>
      follow(
        initial,
        steps,
        {
          page: (rows, cursor) =>
            pageOf(
              rows.filter((row) => !isLeftOut(row, by)),
              // The unread rank as if they were a day later.
              (row) => at(Date.parse(row.lastMessageAt) / 1000 + (row.unreadMessages ? 86_400 : 0)),
              cursor,
            ),
          eventOf: (row) => ({ type: 'ticket', ticket: row }),
        },
        (list, event) => applyToTicketList(list, event, by, viewer),
      ),
    ),
    { seed: 11, numRuns: 3000 },
  );
});

test("a ticket's messages plus their events equal a fresh fetch", async () => {
  const message = fc
    .record({ id, timestamp: instant, body: fc.string() })
    .map((row) => ({ ...row, ticketId: row.id % 4 === 0 ? 2 : 1 }) as Message);
  const step = fc.oneof(fc.record({ write: message }), paging);
  await fc.assert(
    fc.asyncProperty(many(message), many(step), (initial, steps) =>
      follow(
        initial,
        steps,
        {
          page: (rows, cursor) =>
            pageOf(
              rows.filter((row) => row.ticketId === 1),
              (row) => row.timestamp,
              cursor,
            ),
          eventOf: (row) => ({ type: 'message', message: row }),
        },
        (list, event) => applyToMessageList(list, event, 1),
      ),
    ),
    { seed: 12, numRuns: 500 },
  );
});

test('a page that no longer follows the list is ignored', () => {
  const list = firstPage({ items: [{ id: 9 }], nextCursor: 'after 9' });
  const page = { items: [{ id: 3 }], nextCursor: null };
  expect(addPage(list, 'after 4', page)).toBe(list);
  expect(addPage(list, 'after 9', page)).toEqual({ items: [{ id: 9 }, { id: 3 }], more: null });
});
