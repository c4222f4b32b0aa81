import { planRefusal } from '../../accounts/plans/gate.ts';
import { routingOf, type QueueRow } from '../../accounts/queues/queues.ts';
import { users } from '../../accounts/users/tables.ts';
import { say } from '../../desk/automatic/say.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { logActivity } from '../../desk/tickets/activity.ts';
import { closeTicket } from '../../desk/tickets/lifecycle.ts';
import { moveTicket } from '../../desk/tickets/move.ts';
import {
  activeQueue,
  announcementOf,
  isStaffed,
  placementIn,
  type Placement,
} from '../../desk/tickets/queueing.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { startBot } from './sessions.ts';

/** Gives the ticket to its queue's integration. Null if there is none that may take it. */
export async function startIntegrationOf(
  tx: Tx,
  ticket: TicketRow,
  queue: QueueRow,
  hearing?: MessageRow,
): Promise<TicketRow | null> {
  const { integrationId } = routingOf(queue);
  if (!integrationId || (await planRefusal(tx, ticket.tenant_id, 'integrations'))) return null;
  return startBot(tx, ticket, { kind: 'integration', id: integrationId }, { hearing });
}

export interface Destination {
  /** Left out, inactive or deleted, the ticket stays in the queue that it is in. */
  queueId?: number | null;
  /** The ticket is theirs at once, if they are still active. */
  userId?: number | null;
  /** Why the bot lets go, when it is not by choice. The ticket then goes to people, never to another bot. */
  reason?: 'retries' | 'failed' | 'capped';
  /** The customer asked for a person, so the queue's integration does not start. */
  toPeople?: boolean;
  /** In place of the queue's own transfer message. */
  message?: string;
  /** In place of any other message, when nobody is online where the ticket ends up. */
  absence?: string;
  /** The customer is told nothing. */
  silent?: boolean;
}

function activityOf({ reason }: Destination, hasUser: boolean) {
  if (reason === 'failed' || reason === 'capped') return `bot-${reason}` as const;
  return `${reason ?? 'bot-set'}-${hasUser ? 'user' : 'queue'}` as const;
}

/** Ends a bot's time with a locked ticket. It never refuses, so no ticket is stranded. */
export async function handOver(tx: Tx, ticket: TicketRow, to: Destination): Promise<TicketRow> {
  const { tenant_id } = ticket;
  const user = to.userId
    ? await tx.lock(
        users,
        sql`tenant_id = ${tenant_id} and id = ${to.userId} and is_active`,
        'share',
      )
    : undefined;
  const named = await activeQueue(tx, tenant_id, to.queueId);
  const tell = async (told: TicketRow, wording: string) => {
    if (!to.silent && to.reason !== 'capped') await say(tx, told, wording, { rule: 'transfer' });
  };

  let current = ticket;
  const mayChain = !user && !to.reason && !to.toPeople && named?.id !== ticket.queue_id;
  if (named && mayChain && routingOf(named).integrationId) {
    current = await moveTicket(tx, ticket, { queue_id: named.id });
    const started = await startIntegrationOf(tx, current, named);
    if (started) {
      await tell(started, to.message ?? '');
      return started;
    }
  }

  const queue = named ?? (await activeQueue(tx, tenant_id, ticket.queue_id));
  const placement: Placement | undefined =
    queue && (user ? { queue } : await placementIn(tx, ticket, queue));
  const moved = await moveTicket(
    tx,
    current,
    {
      status: user ? 'open' : 'pending',
      queue_id: placement?.queue.id ?? ticket.queue_id,
      user_id: user?.id ?? null,
      is_bot: false,
    },
    'assigned',
  );
  await logActivity(tx, moved, activityOf(to, Boolean(user)), user?.id ?? null);
  const isAlone = to.absence && !user && !(await isStaffed(tx, tenant_id, moved.queue_id));
  const absence = isAlone ? to.absence : placement?.absence;
  await tell(moved, absence || to.message || (placement ? announcementOf(placement) : ''));
  return moved;
}

export const closeByBot = (tx: Tx, ticket: TicketRow) =>
  closeTicket(tx, ticket, { activity: 'bot-closed', userId: null });
