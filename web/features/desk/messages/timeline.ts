import type { Message } from '../../../../appliance/contract/messages.ts';
import type { Note } from '../../../../appliance/contract/notes.ts';
import type { Ticket } from '../../../../appliance/contract/tickets.ts';
import type { Paged } from '../../../api/live/paged.ts';
import type { Outgoing } from '../composer/outbox.ts';
import { dayOf } from '../days.ts';

type Entry =
  | { type: 'message'; message: Message }
  | { type: 'outgoing'; outgoing: Outgoing }
  | { type: 'note'; note: Note };

export type Row = { key: string } & (
  | { type: 'day'; day: number }
  /** Where a ticket begins, once the contact's earlier ones show above it. */
  | { type: 'ticket'; ticket: Ticket }
  /** Heads the messages that one author wrote in a row. `first` is null for an unsent reply. */
  | { type: 'run'; first: Message | null }
  | (Entry & { startsRun: boolean })
);

/** What has been loaded of one of the contact's earlier tickets. */
export interface Section {
  ticket: Ticket;
  list: Paged<Message>;
  notes: Note[];
}

interface Placed {
  entry: Entry;
  key: string;
  time: number;
  day: number;
  /** Null for what stands apart from the runs. */
  author: string | null;
}

const RUN_GAP = 5 * 60_000;

/** An automatic message that the channel's reply window kept from going. */
export const isSkipped = ({ origin, status, failure }: Message) =>
  origin === 'bot' && status === 'error' && failure?.reason === 'window-closed';

const place = (entry: Entry, key: string, time: number, author: string | null): Placed => ({
  entry,
  key,
  time,
  author,
  day: dayOf(time),
});

// Every page rebuilds the rows, and there may be ten thousand of them.
const placed = new WeakMap<Message, Placed>();

function placeMessage(message: Message): Placed {
  const known = placed.get(message);
  if (known) return known;
  const { id, clientId, origin, senderName, kind, fromMe, rule } = message;
  const [second, storedAt] = [Date.parse(message.timestamp), Date.parse(message.createdAt)];
  const made = place(
    { type: 'message', message },
    // A reply keeps its row when the server acknowledges it, so nothing moves.
    origin === 'agent' && clientId ? `sent ${clientId}` : `message ${id}`,
    // Finer than the second where that is known, to put a note on its right side.
    storedAt - second < 1000 ? storedAt : second,
    kind === 'notice' || isSkipped(message)
      ? null
      : `${origin} ${senderName}${fromMe && rule ? rule : ''}`,
  );
  placed.set(message, made);
  return made;
}

type List = Paged<Message> & { newer?: string | null };

/** Oldest first. A note beyond the loaded messages waits for its page. */
function withNotes(list: List, notes: Note[]): Placed[] {
  const waiting = notes.map((note) =>
    place({ type: 'note', note }, `note ${note.id}`, Date.parse(note.createdAt), null),
  );
  const merged: Placed[] = [];
  for (const message of list.items.toReversed().map(placeMessage)) {
    for (let note = waiting[0]; note && note.time < message.time; note = waiting[0]) {
      waiting.shift();
      if (merged.length > 0 || !list.more) merged.push(note);
    }
    merged.push(message);
  }
  return list.newer ? merged : merged.concat(waiting);
}

/** The rows of a ticket, oldest first, ending with what the server does not have yet. */
export function timeline(
  list: List,
  outgoing: Outgoing[],
  ownName: string,
  notes: Note[] = [],
): Row[] {
  const unsent = outgoing.map((one) =>
    place(
      { type: 'outgoing', outgoing: one },
      `sent ${one.clientId}`,
      one.createdAt,
      `agent ${ownName}`,
    ),
  );
  const rows: Row[] = [];
  const keys = new Set<string>();
  let previous: Placed | undefined;
  let lastDay = -Infinity;
  for (const current of withNotes(list, notes).concat(unsent)) {
    const { entry, key, time, day, author } = current;
    if (keys.has(key)) continue;
    keys.add(key);
    // Headings are rows of their own, and none tops a partial list: an older page then only adds
    // rows above the one that the scroll is anchored to.
    const startsDay = previous ? day > lastDay : !list.more;
    const isNewTurn = previous && (previous.author !== author || time - previous.time >= RUN_GAP);
    const startsRun = author !== null && (startsDay || isNewTurn === true);
    const first = entry.type === 'message' ? entry.message : null;
    if (startsDay) rows.push({ type: 'day', key: `day ${day}`, day });
    if (startsRun) rows.push({ type: 'run', key: `run ${key}`, first });
    rows.push({ key, startsRun, ...entry });
    previous = current;
    lastDay = Math.max(day, lastDay);
  }
  return rows;
}

/** What goes above a ticket's own rows. `sections` run from the nearest backwards. */
export function earlierRows(current: Ticket, sections: Section[]): Row[] {
  if (sections.length === 0) return [];
  const start = (ticket: Ticket): Row => ({ type: 'ticket', key: `ticket ${ticket.id}`, ticket });
  return sections
    .toReversed()
    .flatMap(({ ticket, list, notes }) => [
      ...(list.more ? [] : [start(ticket)]),
      ...timeline(list, [], '', notes).map((row) => ({ ...row, key: `${ticket.id} ${row.key}` })),
    ])
    .concat(start(current));
}

const UNDELIVERED_MINUTES = 60;

/** WhatsApp reports each delivery to a person, so a long wait for one may mean that they cannot decrypt it. */
export const isUndelivered = ({ status, origin }: Message, ticket: Ticket, minutesOld: number) =>
  status === 'sent' &&
  origin === 'agent' &&
  minutesOld >= UNDELIVERED_MINUTES &&
  ticket.channel.type.startsWith('whatsapp') &&
  !ticket.isGroup;
