import { expect, test } from 'vitest';
import type { Capabilities } from '../../appliance/contract/channels.ts';
import type { Message } from '../../appliance/contract/messages.ts';
import type { Ticket } from '../../appliance/contract/tickets.ts';
import type { Outgoing } from '../../web/features/desk/composer/outbox.ts';
import { addNewer, applyToStretch } from '../../web/features/desk/messages/message-list.ts';
import { offersFor } from '../../web/features/desk/messages/offers.ts';
import { earlierRows, isUndelivered, timeline } from '../../web/features/desk/messages/timeline.ts';
import { watchMoves } from '../../web/features/desk/ticket-moves.ts';

/** `time` is on this device's clock, as days are. */
function message(id: number, time: string | number, fields: Partial<Message> = {}) {
  const timestamp = new Date(time).toISOString();
  return { id, timestamp, kind: 'text', origin: 'customer', ...fields } as Message;
}

const reply = { origin: 'agent', senderName: 'Bruna', fromMe: true, status: 'sent' } as const;

test('days get headings, and a run ends with its author or a pause', () => {
  const items = [
    message(1, '2026-03-09T23:58'),
    message(2, '2026-03-09T23:59'),
    message(3, '2026-03-10T00:01'),
    message(4, '2026-03-10T00:02', reply),
    message(5, '2026-03-10T00:30', reply),
  ].toReversed();
  const shape = (more: Parameters<typeof timeline>[0]['more']) =>
    timeline({ items, more }, [], 'Bruna').map((row) =>
      row.type === 'message' ? row.message.id : row.type,
    );
  const whole = ['day', 'run', 1, 2, 'day', 'run', 3, 'run', 4, 'run', 5];
  expect(shape(null)).toEqual(whole);
  expect(shape({ cursor: '1_1', after: items.at(-1)! })).toEqual(whole.slice(2));
});

test('a reply whose event overtakes its response shows once, in the same row', () => {
  const now = Date.now();
  const unsent = { clientId: 'abc', createdAt: now } as Outgoing;
  const stored = message(7, now, { ...reply, clientId: 'abc' });
  const before = timeline({ items: [], more: null }, [unsent], 'Bruna');
  const after = timeline({ items: [stored], more: null }, [unsent], 'Bruna');
  expect(after.map(({ type }) => type)).toEqual(['day', 'run', 'message']);
  expect(after.map(({ key }) => key)).toEqual(before.map(({ key }) => key));
});

test('a note sits among the messages by its time, and waits for a page that is not loaded', () => {
  const at = (minute: number) => Date.parse('2026-03-10T15:00Z') + minute * 60_000;
  const items = [message(4, at(4)), message(2, at(2))];
  const notes = [1, 3, 5].map((id) => ({ id, createdAt: new Date(at(id)).toISOString() }));
  const keys = (list) =>
    timeline(list, [], 'Bruna', notes).flatMap(({ key }) =>
      /^(note|message)/.test(key) ? key : [],
    );
  const whole = ['note 1', 'message 2', 'note 3', 'message 4', 'note 5'];
  expect(keys({ items, more: null })).toEqual(whole);
  expect(keys({ items, more: { cursor: '1_1' }, newer: '2_2' })).toEqual(whole.slice(1, -1));
});

test('earlier tickets come oldest first, each under its divider once its start is loaded', () => {
  const section = (id: number, more) => ({
    ticket: { id },
    notes: [],
    list: { items: [message(id, '2026-03-10T15:00')], more },
  });
  const rows = earlierRows({ id: 3 }, [section(2, null), section(1, { cursor: '1_1' })]);
  expect(rows.map(({ type }) => type)).toEqual([
    'message',
    'ticket',
    'day',
    'run',
    'message',
    'ticket',
  ]);
  expect(earlierRows({ id: 3 }, [])).toEqual([]);
});

test('a stretch that was jumped to takes an arrival only once it reaches the newest', () => {
  const [first, second, third] = [1, 2, 3].map((id) => message(id, id * 1000, { ticketId: 7 }));
  const stretch = { items: [first], more: null, newer: '1_1' };
  const arrival = { type: 'message', message: third };
  expect(applyToStretch(stretch, arrival, 7)).toBe(stretch);
  const edit = { type: 'message', message: { ...first, body: 'novo' } };
  expect(applyToStretch(stretch, edit, 7)).toEqual({ ...stretch, items: [edit.message] });
  const whole = addNewer(stretch, '1_1', { items: [second], nextCursor: null });
  expect(applyToStretch(whole, arrival, 7).items).toEqual([third, second, first]);
});

test('a message is offered only what its channel and its state allow', () => {
  const all = { quote: true, edit: true, reactions: ['👍'] };
  const none = { quote: false, edit: false, reactions: [] };
  const rich = { ...all, deleteWithinHours: 48 } as Capabilities;
  const plain = { ...rich, ...none, deleteWithinHours: null };
  const ours = message(1, Date.now(), reply);
  const old = message(2, Date.now() - 49 * 3_600_000, reply);

  expect(offersFor(ours, rich)).toEqual({ ...all, delete: true });
  expect(offersFor(old, rich)).toEqual({ ...all, delete: false });
  expect(offersFor({ ...ours, fromMe: false }, rich)).toMatchObject({ edit: false, delete: false });
  expect(offersFor({ ...ours, status: 'error' }, rich)).toEqual({ ...none, delete: false });
  expect(offersFor(ours, plain)).toEqual({ ...none, delete: false });
});

test('counts are fetched again for a move, but not for each message', () => {
  const hasMoved = watchMoves();
  const seen = (fields: Partial<Ticket>) =>
    hasMoved({ type: 'ticket', ticket: { id: 1, status: 'pending', ...fields } as Ticket });
  expect(seen({})).toBe(true);
  expect(seen({ unreadMessages: 2 })).toBe(false);
  expect(seen({ queueId: 3 })).toBe(true);
  expect(hasMoved({ type: 'ticket.removed', ticketId: 1 })).toBe(true);
  expect(seen({ queueId: 3 })).toBe(true);
  hasMoved({ type: 'resync' });
  expect(seen({ queueId: 3 })).toBe(true);
});

test('a reply that WhatsApp has not delivered in an hour is flagged', () => {
  const flagged = (status: Message['status'], type: string, minutes: number, isGroup = false) =>
    isUndelivered(
      message(1, 0, { ...reply, status }),
      { channel: { type }, isGroup } as Ticket,
      minutes,
    );
  expect([
    flagged('sent', 'whatsapp', 60),
    flagged('sent', 'whatsapp', 59),
    flagged('delivered', 'whatsapp', 60),
    flagged('sent', 'whatsapp', 60, true),
    flagged('sent', 'telegram', 60),
  ]).toEqual([true, false, false, false, false]);
});
