import { routingOf, type QueueRow } from '../../accounts/queues/queues.ts';
import { isCapped } from '../../desk/automatic/cap.ts';
import { botsTurn } from '../../desk/automatic/hooks.ts';
import { say } from '../../desk/automatic/say.ts';
import { logActivity } from '../../desk/tickets/activity.ts';
import { transferredToQueue } from '../../desk/tickets/hooks.ts';
import { moveTicket } from '../../desk/tickets/move.ts';
import { activeQueue, placementIn } from '../../desk/tickets/queueing.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import type { Arrival, Chooser } from './bot.ts';
import { handOver, startIntegrationOf } from './handover.ts';
import { hasKeyword, isKeyword } from './keywords.ts';
import { startBot, wakeBot } from './sessions.ts';

/** In mid-conversation the word must stand alone, since it may be part of an answer to the bot. */
function queueAskedFor(queues: readonly QueueRow[], { ticket, message, isFirst }: Arrival) {
  const matches = !ticket.is_bot && (isFirst || ticket.queue_id === null) ? hasKeyword : isKeyword;
  // A queue's keyword takes the ticket from a flow, but not from the queue's own integration.
  const isInFlow = ticket.is_bot && ticket.chat_flow_id !== null;
  return queues.find(
    (queue) =>
      (isInFlow || queue.id !== ticket.queue_id) &&
      routingOf(queue).keywords.some((keyword) => matches(message.body, keyword)),
  );
}

/** A new ticket that no bot took goes on to the fallback if nobody is online in its queue. */
async function seat(tx: Tx, { ticket, message }: Arrival, wanted: QueueRow): Promise<void> {
  const { queue, absence = '' } = await placementIn(tx, ticket, wanted);
  const moved =
    queue.id === ticket.queue_id ? ticket : await moveTicket(tx, ticket, { queue_id: queue.id });
  if (moved !== ticket) await logActivity(tx, moved, 'bot-set-queue', null);
  await say(tx, moved, absence, { rule: 'transfer', causeId: message.id });
}

async function route(tx: Tx, choose: Chooser, arrival: Arrival): Promise<unknown> {
  const { ticket, message, isFirst } = arrival;
  const queues = await tx.setUp<QueueRow>(
    sql`select * from queues where tenant_id = ${ticket.tenant_id} and is_active and routing <> '{}' order by id`,
  );
  const asked = queueAskedFor(queues, arrival);
  const bot = asked ? null : await choose(tx, arrival);
  const own = isFirst ? queues.find(({ id }) => id === ticket.queue_id) : undefined;
  if (!(asked || bot || own || ticket.is_bot)) return undefined;

  if (await isCapped(tx, message, tx.now))
    return ticket.is_bot && handOver(tx, ticket, { reason: 'capped' });
  if (asked) return handOver(tx, ticket, { queueId: asked.id });
  if (bot && (await startBot(tx, ticket, bot, { hearing: message }))) return undefined;
  if (ticket.is_bot) return wakeBot(tx, ticket);
  return own && ((await startIntegrationOf(tx, ticket, own, message)) ?? seat(tx, arrival, own));
}

/** In turn: a queue's keyword, a flow, the bot that has the ticket, and the queue's integration. */
export const routeToBots = (choose: Chooser) =>
  on(botsTurn, async (tx, { ticket, message }) => {
    // It is being kept for the contact's owner, or for the channel's user.
    if (ticket.user_id !== null) return;
    const isFirst = ticket.last_message_id === null || ticket.last_message_kind === 'comment';
    await route(tx, choose, { ticket, message, isFirst: isFirst && !ticket.is_bot });
  });

export const startIntegrationOnTransfer = on(transferredToQueue, async (tx, ticket) => {
  const queue = await activeQueue(tx, ticket.tenant_id, ticket.queue_id);
  if (queue && routingOf(queue).startIntegrationOnTransfer)
    await startIntegrationOf(tx, ticket, queue);
});
