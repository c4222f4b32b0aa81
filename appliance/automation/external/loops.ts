import { externalLimits } from '../../contract/api-configs.ts';
import { Refusal } from '../../contract/errors.ts';
import type { ConversationRow } from '../../desk/contacts/tables.ts';
import { HOUR, SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { webhookOf } from '../webhooks/webhooks.ts';

/**
 * A workflow that answers a channel's webhook may be answering another machine, or its own last
 * message. Refusing one send ends that, since nothing is then posted to it. `body` is empty for a
 * message that is more than its text.
 */
export async function requireNoLoop(
  tx: Tx,
  { id, tenant_id, channel_id }: ConversationRow,
  body: string,
): Promise<void> {
  if (!(await webhookOf(tx, tenant_id, { kind: 'channel', id: channel_id }))) return;
  const recent = await tx.all<{ sent_at: number; body: string }>(sql`
    select sent_at, body from messages
    where conversation_id = ${id} and sent_at > ${tx.now - HOUR} and rule = 'api' order by sent_at desc`);
  const { all, alike } = externalLimits.sentInHour;
  const blocking =
    recent[all - 1] ?? recent.filter((sent) => body && sent.body === body)[alike - 1];
  if (!blocking) return;
  throw new Refusal(
    'ERR_RATE_LIMITED',
    { retryAfterSeconds: Math.ceil((blocking.sent_at + HOUR - tx.now) / SECOND) },
    `in one hour a contact gets ${all} messages from the API, or ${alike} that say the same`,
  );
}
