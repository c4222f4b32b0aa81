import type { Actor } from '../../platform/actor.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineEvent, presenter } from '../../platform/events/feed.ts';
import { presentTicket, viewsOf } from './present.ts';
import { audienceOf, type Audience, type TicketRow } from './tables.ts';
import { canSee, supervises } from './visibility.ts';

interface News {
  /** Give it when the audience changed, so that those who lose sight of the ticket are told. */
  before?: Audience;
  alert?: 'message' | 'assigned' | 'sla';
  mergedInto?: number;
}

const ticketChanged = defineEvent<News & { id: number }>('ticket.changed');

export function announceTicket(
  tx: Tx,
  ticket: Pick<TicketRow, 'id' | 'tenant_id'>,
  { before, ...news }: News = {},
): void {
  tx.record(ticketChanged, ticket.tenant_id, {
    id: ticket.id,
    before: before && audienceOf(before),
    ...news,
  });
}

/** Those who could answer are told: its agent, or everyone who sees it while it has none. */
const concerns = (viewer: Actor, ticket: Audience) =>
  ticket.status !== 'closed' &&
  !ticket.is_bot &&
  (ticket.user_id ?? viewer.userId) === viewer.userId &&
  (!ticket.is_group || viewer.settings.groupnotification);

export const ticketPresenter = presenter(ticketChanged, async (db, tenantId, changes) => {
  const views = await viewsOf(
    db,
    tenantId,
    changes.flatMap(({ id, mergedInto }) => [id, mergedInto ?? id]),
  );
  const byId = new Map(views.map((view) => [view.id, view]));
  return (viewer, { id, before, alert, mergedInto }) => {
    const ticket = byId.get(id);
    if (ticket && canSee(viewer, ticket))
      return {
        type: 'ticket',
        ticket: presentTicket(viewer, ticket),
        alert: (alert === 'sla' ? supervises : concerns)(viewer, ticket) ? alert : undefined,
      };
    if (!before || !canSee(viewer, before)) return null;
    const heir = byId.get(mergedInto ?? 0);
    return {
      type: 'ticket.removed',
      ticketId: id,
      mergedInto: heir && canSee(viewer, heir) ? heir.id : undefined,
    };
  };
});
