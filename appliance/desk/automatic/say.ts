import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import { limits } from '../../contract/limits.ts';
import type { MessageRule } from '../../contract/messages.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { queueMessage } from '../delivery/outbox.ts';
import { splitText } from '../messages/parts.ts';
import { placeOf } from '../messages/store.ts';
import type { MessageRow } from '../messages/tables.ts';
import { fillVariables, type Speaker } from '../messages/variables.ts';
import type { TicketRow } from '../tickets/tables.ts';

/** Instagram's limit, in bytes, is the lowest of any channel. */
const INSTAGRAM_BYTES = 1000;

export interface Saying extends Speaker {
  rule: MessageRule;
  causeId?: number;
  /** One of many, which must not hold up agents' replies. */
  isBulk?: boolean;
}

/** Queues a text in a locked ticket's name. Gives nothing for an empty one, a group, an archived channel or a company that is inactive or expired. */
export async function say(
  tx: Tx,
  ticket: TicketRow,
  wording: string,
  saying: Saying,
): Promise<MessageRow | undefined> {
  if (!wording || ticket.is_group) return undefined;
  const channel = await tx.first<{ is_narrow: boolean }>(sql`
    select coalesce(network, type) = 'instagram' as is_narrow from channels where id = ${ticket.channel_id} and status <> 'archived'`);
  if (!channel || !(await isInGoodStanding(tx, ticket.tenant_id, tx.now))) return undefined;
  const text = await fillVariables(tx, wording, ticket, tx.now, saying);
  const pieces = splitText(
    text,
    2 * limits.wordingLength,
    channel.is_narrow ? INSTAGRAM_BYTES : Infinity,
  );
  let first: MessageRow | undefined;
  for (const body of pieces.filter((piece) => piece.trim())) {
    const message = await queueMessage(tx, placeOf(ticket), ticket, {
      origin: saying.isBulk ? 'bulk' : 'bot',
      kind: 'text',
      body,
      rule: saying.rule,
      cause_id: saying.causeId ?? null,
    });
    first ??= message;
  }
  return first;
}
