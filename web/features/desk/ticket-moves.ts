import type { LiveEvent } from '../../../appliance/contract/events.ts';
import type { Ticket } from '../../../appliance/contract/tickets.ts';

/** Changes whenever the ticket is accepted, transferred, returned or resolved. */
export const placeOf = ({ status, queueId, userId, whatsappId, isBot }: Ticket) =>
  `${status} ${queueId} ${userId} ${whatsappId} ${isBot}`;

const MOST_REMEMBERED = 5000;

/**
 * Tells the events that may have changed what `describe` says of a ticket from those, far more,
 * that did not. Show it every event: it remembers the last of each ticket.
 */
export function watchMoves(describe = placeOf): (event: LiveEvent) => boolean {
  const places = new Map<number, string>();
  return (event) => {
    if (event.type === 'resync' || places.size > MOST_REMEMBERED) places.clear();
    if (event.type === 'ticket.removed') places.delete(event.ticketId);
    if (event.type !== 'ticket') return event.type === 'ticket.removed';
    const [before, now] = [places.get(event.ticket.id), describe(event.ticket)];
    places.set(event.ticket.id, now);
    return before !== now;
  };
}
