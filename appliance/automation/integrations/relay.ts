import { lockTicket } from '../../desk/tickets/access.ts';
import { fromJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import { on } from '../../platform/hooks.ts';
import type { Move, Turn } from '../bots/bot.ts';
import { messageOccurrence, ticketOccurrence } from '../webhooks/payloads.ts';
import { deliveryEnded } from '../webhooks/sender.ts';
import { queueDelivery, webhookOf } from '../webhooks/webhooks.ts';
import { noteFault } from './actions.ts';
import { toPeople } from './exits.ts';
import { integrations } from './tables.ts';

/** Posts what the customer wrote. The workflow answers, and passes the ticket on, through the external API. */
export async function relayToWebhook({ botId, heard, state }: Turn<true>): Promise<Move<true>> {
  return async ({ tx, ticket }) => {
    const webhook = await webhookOf(tx, ticket.tenant_id, { kind: 'integration', id: botId });
    if (!webhook) return null;
    const occurrences =
      state || heard.length > 0 ? [] : [await ticketOccurrence(tx, 'TransferTicket', ticket)];
    for (const message of heard) occurrences.push(await messageOccurrence(tx, message));
    for (const occurrence of occurrences)
      if (occurrence) await queueDelivery(tx, webhook, occurrence);
    return { state: true };
  };
}

export const rescueUndelivered = on(deliveryEnded, async (tx, { webhook, delivery, failure }) => {
  if (webhook.owner_kind !== 'integration' || delivery.ticket_id === null) return;
  const row = await tx
    .table(integrations, webhook.tenant_id)
    .where({ id: webhook.owner_id })
    .first();
  if (!row) return;
  const ticket = failure && (await lockTicket(tx, row.tenant_id, delivery.ticket_id));
  await noteFault(tx, row.tenant_id, row.id, failure);
  const isWaiting =
    ticket &&
    (await tx.first(
      sql`select 1 from bot_sessions where ticket_id = ${ticket.id} and kind = 'integration' and bot_id = ${row.id}`,
    ));
  if (ticket && isWaiting) await toPeople({ tx, ticket }, fromJson(row.settings), 'failed');
});
