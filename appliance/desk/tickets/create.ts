import { planRefusal } from '../../accounts/plans/gate.ts';
import { hasTargets, queues } from '../../accounts/queues/queues.ts';
import { settingsOf } from '../../accounts/settings/settings.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { users } from '../../accounts/users/tables.ts';
import { dayIn } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { contacts, type ConversationRow } from '../contacts/tables.ts';
import { wakeDistribution } from '../distribution/wake.ts';
import { logActivity } from './activity.ts';
import { recount } from './counts.ts';
import { announceTicket } from './events.ts';
import { timedTicketChanged } from './hooks.ts';
import { issueProtocols } from './protocols.ts';
import { tickets, type TicketRow } from './tables.ts';

/** Holds what it reads: a change to the wallet, its owner or the queue cannot see this ticket yet, and must wait to. */
async function routingOf(tx: Tx, { contact_id, channel_id }: ConversationRow) {
  const contact = await tx.lock(contacts, sql`id = ${contact_id}`, 'share');
  const ownerId = contact?.wallet_user_id;
  const owner = ownerId
    ? await tx.lock(users, sql`id = ${ownerId} and is_active`, 'share')
    : undefined;
  const queue = await tx.lock(
    queues,
    sql`id = (select queue_id from channels where id = ${channel_id}) and is_active`,
    'share',
  );
  const channelUser = await tx.lock(
    users,
    sql`id = (select user_id from channels where id = ${channel_id}) and is_active`,
    'share',
  );
  const toOwner = owner && (await settingsOf(tx, owner.tenant_id)).DirectTicketsToWallets;
  return {
    user_id: (toOwner ? owner : channelUser)?.id ?? null,
    is_group: contact?.is_group ?? false,
    wallet_user_id: owner?.id ?? null,
    queue_id: queue?.id ?? null,
    is_timed: Boolean(queue && hasTargets(queue)),
  };
}

/**
 * Opens a pending ticket in a locked conversation that has no live one. It goes to the channel's
 * queue, and the contact's owner or the channel's user, if they are active. Null for a group that the plan does not cover.
 * One that holds imported `history` is closed from the start.
 */
export async function createTicket(
  tx: Tx,
  conversation: ConversationRow,
  history?: { closedAt: number },
): Promise<TicketRow | null> {
  const { tenant_id, contact_id, channel_id } = conversation;
  const routing = await routingOf(tx, conversation);
  if (routing.is_group && (await planRefusal(tx, tenant_id, 'groups'))) return null;

  const today = dayIn((await tenantOf(tx, tenant_id)).time_zone, tx.now);
  const [protocol] = await issueProtocols(tx, tenant_id, today, 1);
  const ticket = await tx.insert(tickets, {
    ...routing,
    tenant_id,
    protocol,
    conversation_id: conversation.id,
    contact_id,
    channel_id,
    status: history ? 'closed' : 'pending',
    closed_at: history?.closedAt ?? null,
    last_message_at: history?.closedAt ?? tx.now,
    list_order: history?.closedAt ?? tx.now,
    created_at: history?.closedAt ?? tx.now,
    updated_at: tx.now,
  });
  await recount(tx, tenant_id, [ticket]);
  await logActivity(tx, ticket, 'created', null);
  announceTicket(tx, ticket);
  if (ticket.is_timed) await tx.call(timedTicketChanged, ticket);
  if (!history) await wakeDistribution(tx, tenant_id);
  return ticket;
}
