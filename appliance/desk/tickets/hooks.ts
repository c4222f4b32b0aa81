import type { ActivityType } from '../../contract/tickets.ts';
import type { Hook } from '../../platform/db/transaction.ts';
import type { TicketRow } from './tables.ts';

/** Whatever bot had the ticket must say no more. */
export const leftBot: Hook<TicketRow> = 'ticket.left-bot';

/** A person has left the ticket waiting in a queue. */
export const transferredToQueue: Hook<TicketRow> = 'ticket.transferred-to-queue';

export const activityLogged: Hook<{ ticket: TicketRow; type: ActivityType }> = 'ticket.activity';

/** A locked ticket with `is_timed` was opened or moved, or a customer or a person wrote in it. */
export const timedTicketChanged: Hook<{ id: number; isReply?: boolean }> = 'ticket.timed-changed';

/** Runs before the rows of `gone` become those of `kept`. */
export const mergingTickets: Hook<{ kept: TicketRow; gone: TicketRow }> = 'ticket.merging';

/** Whatever points at the ticket must let go of it. */
export const removingTicket: Hook<TicketRow> = 'ticket.removing';

/** These tickets changed queue, user or channel, were merged or deleted, or were written whole, which no activity need tell. */
export const ticketsRewritten: Hook<{ tenantId: number; ids: number[] }> = 'ticket.rewritten';
