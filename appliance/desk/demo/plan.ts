import type { TicketStatus } from '../../contract/tickets.ts';
import { MINUTE } from '../../platform/clock.ts';
import { arrivalsOver } from './arrivals.ts';
import type { Dice } from './dice.ts';

export interface DemoSize {
  contacts: number;
  tickets: number;
  messages: number;
}

export interface Outline {
  /** Which of the contacts, from 0. */
  contact: number;
  status: TicketStatus;
  startsAt: number;
  length: number;
}

/** A larger company has a longer past. */
const HISTORY = { shortest: 90, longest: 365, ticketsPerDay: 270 };
const LONGEST_WAIT = 25 * MINUTE;

/** Who writes when. Tickets are numbered from the oldest, and each live one has a contact of its own. */
export function planOf(
  { contacts, tickets, messages }: DemoSize,
  now: number,
  zone: string,
  dice: Dice,
) {
  const live = Math.min(
    contacts,
    Math.max(Math.round(tickets * 0.03), Math.min(18, Math.ceil(tickets / 2))),
  );
  const waiting = Math.floor(live / 3);
  const [served, open] = [tickets - waiting, live - waiting];
  // The open tickets are among the latest ones, the more the later.
  const latest = Math.min(served, contacts - waiting, 4 * open);
  const opened = new Set(
    Array.from(
      { length: open },
      (_, rank) => served - 1 - rank - Math.floor((latest - open) * (rank / open) ** 2),
    ),
  );
  // Before those, some tickets bring a new contact and the others are of one who came back.
  const [earlier, regulars] = [served - latest, contacts - waiting - latest];
  const newestBy = (index: number) => Math.floor((index * regulars) / earlier);

  const days = Math.min(
    HISTORY.longest,
    Math.max(HISTORY.shortest, Math.ceil(tickets / HISTORY.ticketsPerDay)),
  );
  const arrival = arrivalsOver(days, now - LONGEST_WAIT, zone, dice);
  const startOf = (index: number) =>
    index < served
      ? arrival(index / served)
      : now - Math.round((LONGEST_WAIT * (tickets - index)) / (waiting + 1));

  // Waiting customers have written only a little; the rest of the messages are shared out evenly.
  const whileWaiting = Math.min(2, Math.floor(messages / tickets));
  const shared = messages - waiting * whileWaiting;

  function contactOf(index: number): number {
    if (index >= earlier) return regulars + index - earlier;
    if (regulars === 0) return dice.below(contacts);
    return newestBy(index) > newestBy(index - 1)
      ? newestBy(index)
      : dice.below(newestBy(index) + 1);
  }

  return {
    /** When a contact first wrote. */
    firstSeen(contact: number): number {
      if (earlier === 0 || regulars === 0) return arrival(tickets === 0 ? contact / contacts : 0);
      return startOf(
        contact < regulars
          ? Math.floor((contact * earlier) / regulars)
          : earlier + contact - regulars,
      );
    },
    outline: (index: number): Outline => ({
      contact: contactOf(index),
      status: index >= served ? 'pending' : opened.has(index) ? 'open' : 'closed',
      startsAt: startOf(index),
      length:
        index >= served
          ? whileWaiting
          : Math.floor(((index + 1) * shared) / served) - Math.floor((index * shared) / served),
    }),
  };
}
