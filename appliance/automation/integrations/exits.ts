import type { IntegrationSettings } from '../../contract/integrations.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { handOver, type Destination } from '../bots/handover.ts';

/** Passes the ticket to people, and tells the customer whether anyone is there. */
export async function toPeople(
  { tx, ticket }: { tx: Tx; ticket: TicketRow },
  settings: IntegrationSettings,
  reason?: Destination['reason'],
): Promise<null> {
  const { errorQueueId, transferQueueId, checkOnlineUsers, noUsersMessage, transferMessage } =
    settings;
  const queueId = (reason === 'failed' ? errorQueueId : null) ?? transferQueueId;
  await handOver(tx, ticket, {
    queueId,
    reason,
    toPeople: true,
    message: transferMessage,
    absence: checkOnlineUsers ? noUsersMessage : '',
  });
  return null;
}
