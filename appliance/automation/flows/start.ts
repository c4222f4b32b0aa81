import { Refusal } from '../../contract/errors.ts';
import type { ConversationRow } from '../../desk/contacts/tables.ts';
import type { Providers } from '../../desk/desk.ts';
import { capabilitiesFor } from '../../desk/messages/reply.ts';
import { windowOf } from '../../desk/messages/window.ts';
import { requireAbility } from '../../desk/tickets/abilities.ts';
import { liveTicketOf } from '../../desk/tickets/access.ts';
import { createTicket } from '../../desk/tickets/create.ts';
import { alreadyOpen } from '../../desk/tickets/start.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import type { Actor } from '../../platform/actor.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { startBot } from '../bots/sessions.ts';
import { lockFlow } from './queries.ts';
import { flows } from './tables.ts';

/** Null unless the flow is the company's, active and published, and a bot may take the locked ticket. */
export async function startFlow(
  tx: Tx,
  ticket: TicketRow,
  id: number,
  byId?: number | null,
): Promise<TicketRow | null> {
  const isLive = await tx.lock(
    flows,
    sql`tenant_id = ${ticket.tenant_id} and id = ${id} and is_active and version is not null`,
    'share',
  );
  return isLive ? startBot(tx, ticket, { kind: 'flow', id }, { byId }) : null;
}

type Offer = 'is_for_transfer' | 'is_for_crm';

/** A person is told why the flow could not speak, rather than lose the ticket to a silent bot. */
async function startOffered(
  tx: Tx,
  providers: Providers,
  actor: Actor,
  ticket: TicketRow,
  id: number,
  offer: Offer,
): Promise<TicketRow> {
  const flow = await lockFlow(tx, actor.tenantId, id, 'share');
  if (!flow[offer] || !flow.is_active || flow.version === null)
    throw new Refusal('ERR_FLOW_UNAVAILABLE', { field: 'chatFlowId' });
  const can = await capabilitiesFor(tx, providers, ticket);
  if (!(await windowOf(tx, ticket.conversation_id, can, tx.now, 'bot')).isOpen)
    throw new Refusal('ERR_WINDOW_CLOSED');
  const started = await startFlow(tx, ticket, id, actor.userId);
  if (!started) throw new Refusal('ERR_BOT_NOT_ALLOWED');
  return started;
}

export function transferToFlow(
  tx: Tx,
  providers: Providers,
  actor: Actor,
  ticket: TicketRow,
  id: number,
): Promise<TicketRow> {
  requireAbility(actor, ticket, 'transfer');
  return startOffered(tx, providers, actor, ticket, id, 'is_for_transfer');
}

/** In a locked conversation. */
export async function openWithFlow(
  tx: Tx,
  providers: Providers,
  actor: Actor,
  conversation: ConversationRow,
  id: number,
): Promise<TicketRow> {
  const live = await liveTicketOf(tx, conversation.id);
  if (live) throw await alreadyOpen(tx, actor, live);
  const ticket = await createTicket(tx, conversation);
  if (!ticket) throw new Refusal('ERR_BOT_NOT_ALLOWED');
  return startOffered(tx, providers, actor, ticket, id, 'is_for_crm');
}
