import type { LiveEvent } from '../../../../appliance/contract/events.ts';
import { limits } from '../../../../appliance/contract/limits.ts';
import type { Ticket, TicketFilter } from '../../../../appliance/contract/tickets.ts';
import { latestFirst, put, without, type Order, type Paged } from '../../../api/live/paged.ts';
import { startsWords, wordsOf } from '../../search/words.ts';

export type ListFilter = Pick<TicketFilter, 'status'> &
  Partial<Omit<TicketFilter, 'status' | 'pageNumber' | 'cursor'>>;

export interface Viewer {
  userId: number;
  queueIds: number[];
}

const byLastMessage = latestFirst<Ticket>((ticket) => ticket.lastMessageAt);

const ticketOrder: Order<Ticket> = (a, b) =>
  Number(b.unreadMessages > 0) - Number(a.unreadMessages > 0) || byLastMessage(a, b);

function matchesSearch({ contact, protocol }: Ticket, search: string): boolean {
  const digits = /\p{L}/u.test(search) ? '' : search.replace(/\D/g, '');
  const number = contact.number ?? '';
  const isInNumber =
    number.endsWith(digits) || [0, 2].some((from) => number.startsWith(digits, from));
  if (digits.length >= limits.searchLength.digits && (protocol === digits || isInNumber))
    return true;
  return (
    wordsOf(search).length > 0 && startsWords(`${contact.name} ${contact.email ?? ''}`, search)
  );
}

/** The filter only. Whether the viewer may see the ticket was settled by the server. */
function matchesFilter(ticket: Ticket, filter: ListFilter, viewer: Viewer): boolean {
  const { queueId, userId } = ticket;
  const state = ticket.sla?.state;
  const among = (ids: number[] | undefined, id: number) => !ids?.length || ids.includes(id);
  const inOwnQueue = queueId !== null && viewer.queueIds.includes(queueId);
  return (
    filter.status.includes(ticket.status) &&
    (filter.showAll !== false || userId === null || userId === viewer.userId || inOwnQueue) &&
    (queueId === null
      ? filter.includeNotQueueDefined !== false
      : among(filter.queuesIds, queueId)) &&
    (!filter.withoutQueue || queueId === null) &&
    among(filter.whatsappIds, ticket.whatsappId) &&
    (filter.useradmId === undefined || filter.useradmId === userId) &&
    (filter.contactId === undefined || filter.contactId === ticket.contactId) &&
    (!filter.tagsIds?.length || ticket.contact.tags.some(({ id }) => among(filter.tagsIds, id))) &&
    (filter.outageId === undefined || filter.outageId === ticket.outageId) &&
    (!filter.sla || state === 'missed' || (state === 'near' && filter.sla === 'atRisk')) &&
    (filter.isGroup === undefined || filter.isGroup === ticket.isGroup) &&
    (filter.isChatbot === undefined || filter.isChatbot === ticket.isBot) &&
    (!filter.isNotAssignedUser || userId === null) &&
    (!filter.withUnreadMessages || ticket.unreadMessages > 0)
  );
}

/** The server's search is the authority, so a ticket that it found stays until its contact changes. */
function isStillFound(list: Paged<Ticket>, { id, contact }: Ticket): boolean {
  const listed = list.items.find((ticket) => ticket.id === id)?.contact;
  return (
    listed?.name === contact.name &&
    listed.number === contact.number &&
    listed.email === contact.email
  );
}

export function applyToTicketList(
  list: Paged<Ticket>,
  event: LiveEvent,
  filter: ListFilter,
  viewer: Viewer,
): Paged<Ticket> {
  if (event.type === 'ticket.removed') return without(list, event.ticketId);
  if (event.type !== 'ticket') return list;
  const { ticket } = event;
  const search = filter.searchParam;
  const belongs =
    matchesFilter(ticket, filter, viewer) &&
    (!search || matchesSearch(ticket, search) || isStillFound(list, ticket));
  return belongs ? put(list, ticket, ticketOrder) : without(list, ticket.id);
}
