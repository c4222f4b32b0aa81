import { isIn, lookups, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { IncomingMessage } from '../../providers/messaging/port.ts';
import { customersWriting } from '../automatic/hooks.ts';
import type { ChannelRef } from '../channels/tables.ts';
import { tellsNothingNew, type Known } from '../contacts/conversations.ts';
import { IDENTITY_LINES } from '../contacts/identities.ts';
import { conversations, type ConversationRow } from '../contacts/tables.ts';
import type { TicketRow } from '../tickets/tables.ts';

interface Ongoing {
  conversation: ConversationRow;
  /** Only for its first message, which changes it. */
  ticket: TicketRow | undefined;
}

/**
 * Most messages are new, and from someone whom we know and who has a live ticket. This finds which
 * of a batch are, in three statements for all of them, and locks their conversations.
 */
export async function lockOngoing(
  tx: Tx,
  channel: ChannelRef,
  batch: readonly IncomingMessage[],
): Promise<Map<IncomingMessage, Ongoing>> {
  const found = new Map<IncomingMessage, Ongoing>();
  const addresses = batch.map(({ peer }) => peer.address);
  const locked = await tx.lockAll(
    conversations,
    sql`id in (${lookups(addresses, (address) => sql`select id from conversations where channel_id = ${channel.id} and address = ${address}`)})`,
    'skip-busy',
  );
  if (locked.length === 0) return found;
  const live = await tx.page<TicketRow & Known>(sql`
    select t.*, c.name, ${IDENTITY_LINES} as identity_lines
    from tickets t join contacts c on c.id = t.contact_id
    where ${isIn(
      sql`t.conversation_id`,
      locked.map(({ id }) => id),
    )} and t.status <> 'closed'`);
  const stored = await tx.all<{ provider_id: string }>(
    lookups(
      batch.map(({ providerId }) => providerId),
      (id) =>
        sql`select provider_id from messages where channel_id = ${channel.id} and provider_id = ${id}`,
    ),
  );

  if (batch.length > 1)
    await tx.call(
      customersWriting,
      live.map(({ conversation_id }) => conversation_id),
    );

  const taken = new Set(stored.map(({ provider_id }) => provider_id));
  const [spoken, left] = [new Set<string>(), new Set<string>()];
  for (const incoming of batch) {
    const { peer, providerId } = incoming;
    const conversation = locked.find(({ address }) => address === peer.address);
    const ticket = live.find(({ conversation_id }) => conversation_id === conversation?.id);
    // One that is left out takes those after it along, to keep their order.
    const isNext = !taken.has(providerId) && !left.has(peer.address);
    if (conversation && ticket && isNext && tellsNothingNew(peer, ticket))
      found.set(incoming, { conversation, ticket: spoken.has(peer.address) ? undefined : ticket });
    else left.add(peer.address);
    taken.add(providerId);
    spoken.add(peer.address);
  }
  return found;
}
