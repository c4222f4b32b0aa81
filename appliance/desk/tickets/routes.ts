import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { findQueue } from '../../accounts/queues/queues.ts';
import { findUser } from '../../accounts/users/queries.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/tickets.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { route } from '../../platform/http/route.ts';
import { findReason } from '../closing-reasons/reasons.ts';
import { conversationFor } from '../contacts/conversations.ts';
import { presentContact } from '../contacts/present.ts';
import { accessContact, idleContacts } from '../contacts/queries.ts';
import { channelsReaching, wayTo } from '../contacts/reach.ts';
import type { Desk } from '../desk.ts';
import { savedFarewells } from '../snippets/farewells.ts';
import { accessTicket, ifVisible, lockTicket, lockVisibleTicket } from './access.ts';
import { activityOf } from './activity.ts';
import { eraseTicket } from './erase.ts';
import {
  acceptTicket,
  reopenTicket,
  resolveTicket,
  returnTicket,
  takeOverTicket,
  transferTicket,
} from './lifecycle.ts';
import { countTickets, listTickets, previousTicketOf } from './list.ts';
import { presentTicket, viewsOf } from './present.ts';
import { markRead, openTicket } from './reading.ts';
import { startTicket } from './start.ts';
import type { TicketRow } from './tables.ts';
import { canSee } from './visibility.ts';

/** One route stands for several actions; this picks the one that the body asks for. */
async function applyChange(
  tx: Tx,
  actor: Actor,
  id: number,
  { status, reopen, queueId, userId, ...manner }: api.TicketChange,
): Promise<TicketRow> {
  if (manner.closingReasonId) await findReason(tx, actor.tenantId, manner.closingReasonId);
  if (manner.farewellId) await savedFarewells.access(tx, actor, manner.farewellId);
  const ticket = await lockTicket(tx, actor.tenantId, id);
  // Clients may send back the queue that they were shown, and their own id, along with a status.
  const keepsQueue = queueId === undefined || queueId === ticket.queue_id;
  const accepting = status === 'open' && keepsQueue && (userId ?? actor.userId) === actor.userId;

  // Whoever lost the race to accept is told so, even if the winner's claim now hides the ticket.
  const wasOnOffer =
    ticket.status === 'open' && canSee(actor, { ...ticket, status: 'pending', user_id: null });
  if (accepting && wasOnOffer && ticket.user_id !== null && ticket.user_id !== actor.userId) {
    const { name } = await findUser(tx, actor.tenantId, ticket.user_id);
    throw new Refusal('ERR_TICKET_TAKEN', { name }, name);
  }
  ifVisible(actor, ticket);

  if (accepting)
    return ticket.status === 'closed' && reopen
      ? reopenTicket(tx, actor, ticket)
      : acceptTicket(tx, actor, ticket, manner);
  if (status === 'closed') return resolveTicket(tx, actor, ticket, manner);
  if (status === 'pending' && keepsQueue) return returnTicket(tx, actor, ticket);
  return transferTicket(tx, actor, ticket, {
    silent: manner.silent,
    queueId: queueId === undefined ? ticket.queue_id : queueId,
    userId: status === 'pending' ? null : (userId ?? (status === 'open' ? actor.userId : null)),
  });
}

export function ticketRoutes(desk: Desk) {
  const { db } = desk;

  /** The actor gets the result even when their own change has put it out of their sight. */
  const change = (actor: Actor, action: (tx: Tx) => Promise<TicketRow>) =>
    db.write(async (tx) => {
      const [view] = await viewsOf(tx, actor.tenantId, [(await action(tx)).id]);
      if (!view) throw new Refusal('ERR_NO_TICKET_FOUND');
      return presentTicket(actor, view);
    });

  return [
    route(api.listTickets, async ({ actor, query }) => {
      const { rows, ...page } = await listTickets(db, actor, query);
      const offersContacts =
        actor.settings.listContactsWithoutTickets &&
        query.searchParam &&
        !query.cursor &&
        query.pageNumber === 1;
      const contacts = offersContacts
        ? await idleContacts(db, actor, query.searchParam)
        : undefined;
      return {
        tickets: rows.map((ticket) => presentTicket(actor, ticket)),
        contacts: contacts?.map((contact) => presentContact(actor, contact)),
        ...page,
      };
    }),

    route(api.countTickets, ({ actor, query }) => countTickets(db, actor, query)),

    route(api.getTicket, ({ actor, params }) => openTicket(desk, actor, params.id)),

    route(api.updateTicket, ({ actor, params, body }) =>
      change(actor, (tx) => applyChange(tx, actor, params.id, body)),
    ),

    route(api.createTicket, async ({ actor, body }) => {
      if (body.queueId) await findQueue(db, actor.tenantId, body.queueId);
      const contact = await accessContact(db, actor, body.contactId);
      const { channel, address } = await wayTo(desk, actor, contact, body.whatsappId);
      return change(actor, async (tx) =>
        startTicket(
          tx,
          actor,
          await conversationFor(tx, channel, contact.id, address),
          body.queueId,
        ),
      );
    }),

    route(api.listContactChannels, async ({ actor, params }) => {
      const reaching = await channelsReaching(
        desk,
        actor,
        await accessContact(db, actor, params.id),
      );
      return { channels: reaching.map(({ id, name, type }) => ({ id, name, type })) };
    }),

    route(api.getPreviousTicket, async ({ actor, params }) => {
      const previous = await previousTicketOf(db, actor, await accessTicket(db, actor, params.id));
      return { ticket: previous ? presentTicket(actor, previous) : null };
    }),

    route(api.deleteTicket, async (call) => {
      const erase = async (tx: Tx) => {
        const ticket = await lockVisibleTicket(tx, call.actor, call.params.id);
        if (!(await eraseTicket(tx, ticket))) return false;
        await audit(tx, authorOf(call), 'ticket.deleted', ticket.id, { name: ticket.protocol });
        return true;
      };
      for (let isGone = false; !isGone;) isGone = await db.write(erase);
      return done;
    }),

    route(api.takeOverTicket, ({ actor, params }) =>
      change(actor, async (tx) =>
        takeOverTicket(tx, actor, await lockVisibleTicket(tx, actor, params.id)),
      ),
    ),

    route(api.markTicketRead, async ({ actor, params }) => {
      await markRead(desk, actor, await accessTicket(db, actor, params.id));
      return done;
    }),

    route(api.listActivity, async ({ actor, params }) => ({
      logs: await activityOf(db, await accessTicket(db, actor, params.id)),
    })),
  ];
}
