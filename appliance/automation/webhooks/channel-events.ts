import { planRefusal } from '../../accounts/plans/gate.ts';
import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import type { WebhookEvent } from '../../contract/deliveries.ts';
import type { ActivityType } from '../../contract/tickets.ts';
import { purgingChannel } from '../../desk/channels/hooks.ts';
import { messageAdded } from '../../desk/messages/hooks.ts';
import { activityLogged } from '../../desk/tickets/hooks.ts';
import { fromJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { messageOccurrence, ticketOccurrence, type TicketEventType } from './payloads.ts';
import { webhooks } from './tables.ts';
import { queueDelivery, webhookOf } from './webhooks.ts';

const TRANSFER = ['ticketTransferred', 'TransferTicket'] as const;
const CLOSE = ['ticketClosed', 'ClosedTicket'] as const;

const TICKET_EVENTS: Partial<Record<ActivityType, readonly [WebhookEvent, TicketEventType]>> = {
  created: ['newTicket', 'NewTicket'],
  started: ['newTicket', 'NewTicketUserCreate'],
  transferred: TRANSFER,
  'bot-set-queue': TRANSFER,
  'bot-set-user': TRANSFER,
  'retries-queue': TRANSFER,
  'retries-user': TRANSFER,
  'bot-failed': TRANSFER,
  'bot-capped': TRANSFER,
  resolved: CLOSE,
  'auto-closed': CLOSE,
  'bot-closed': CLOSE,
};

async function listenerOf(
  tx: Tx,
  { tenant_id, channel_id }: { tenant_id: number; channel_id: number },
  event: WebhookEvent,
) {
  const webhook = await tx.once(`webhook ${channel_id}`, () =>
    webhookOf(tx, tenant_id, { kind: 'channel', id: channel_id }),
  );
  if (!webhook || !fromJson(webhook.events).includes(event)) return undefined;
  const isAllowed =
    (await isInGoodStanding(tx, tenant_id, tx.now)) &&
    !(await planRefusal(tx, tenant_id, 'integrations'));
  return isAllowed ? webhook : undefined;
}

export const postTicketEvents = on(activityLogged, async (tx, { ticket, type }) => {
  const events = TICKET_EVENTS[type];
  // One that is closed from the start only holds history.
  if (!events || (type === 'created' && ticket.status === 'closed')) return;
  const webhook = await listenerOf(tx, ticket, events[0]);
  const occurrence = webhook && (await ticketOccurrence(tx, events[1], ticket));
  if (!webhook || !occurrence) return;
  // An agent's ticket is created and started in one commit, and is announced once.
  if (type === 'started')
    await tx.run(
      sql`delete from deliveries where ticket_id = ${ticket.id} and webhook_id = ${webhook.id} and event = 'NewTicket'`,
    );
  await queueDelivery(tx, webhook, occurrence);
});

export const postMessageEvents = on(messageAdded, async (tx, message) => {
  if (message.origin === 'import' || message.kind === 'notice') return;
  const webhook = await listenerOf(
    tx,
    message,
    message.is_from_me ? 'messageSent' : 'messageReceived',
  );
  const occurrence = webhook && (await messageOccurrence(tx, message));
  if (webhook && occurrence) await queueDelivery(tx, webhook, occurrence);
});

export const dropChannelWebhook = on(purgingChannel, async (tx, { id, tenant_id }) => {
  await tx.table(webhooks, tenant_id).where({ owner_kind: 'channel', owner_id: id }).delete();
});
