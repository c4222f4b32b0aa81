import { sendingLimits } from '../../contract/sending.ts';
import { customersWriting, customerWrote } from '../../desk/automatic/hooks.ts';
import type { Providers } from '../../desk/desk.ts';
import { announceMessage } from '../../desk/messages/events.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { DAY } from '../../platform/clock.ts';
import { isIn, sql, type Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { tellAnswer } from '../external/callbacks.ts';
import { leaveFollowUps } from '../follow-ups/enrolment.ts';
import { takeOptOut } from './opt-out.ts';

const MOST_SHOWN = 50;
/** An opt-out word, with some punctuation around it. */
const LONGEST_OPT_OUT = sendingLimits.optOutWords.length + 10;

/** What was sent without a ticket joins the one that answers it. The ticket's preview stays the customer's. */
async function showWhatWasAnswered(tx: Tx, ticket: TicketRow, unseen: Sql): Promise<void> {
  const shown = await tx.all<MessageRow>(sql`
    update messages set ticket_id = ${ticket.id}, queue_id = ${ticket.queue_id}
    where id in (${unseen} order by sent_at desc limit ${MOST_SHOWN}) returning *`);
  for (const message of shown) announceMessage(tx, message);
}

interface Bearing {
  id: number;
  contact_id: number;
  is_answering: boolean;
  is_stopping: boolean;
  is_addressed: boolean;
  is_awaited: boolean;
}

const since = (tx: Tx) => tx.now - sendingLimits.answerDays * DAY;

const unseenIn = (tx: Tx, conversationId: Sql | number) => sql`
  select id from messages where conversation_id = ${conversationId} and ticket_id is null and sent_at > ${since(tx)}
    and rule in ('campaign', 'follow-up', 'api') and status <> 'error'`;

/** What a customer's message means for what we send them unasked. Mostly nothing, and one statement shows that. */
function bearingsOf(tx: Tx, conversationIds: readonly number[]) {
  const unseen = unseenIn(tx, sql`v.id`);
  const lately = sql`contact_id = v.contact_id and coalesce(handled_at, ${tx.now}) > ${since(tx)}`;
  return tx.all<Bearing>(sql`
    select v.id, v.contact_id, exists (${unseen}) as is_answering,
      exists (select 1 from follow_up_contacts e join follow_ups f on f.id = e.follow_up_id
        where e.contact_id = v.contact_id and f.is_stopped_by_reply) as is_stopping,
      (exists (select 1 from campaign_recipients where ${lately})
        or exists (select 1 from follow_up_sendings where ${lately})
        or exists (${unseen} and rule <> 'api')) as is_addressed,
      exists (select 1 from api_sendings where conversation_id = v.id) as is_awaited
    from conversations v where ${isIn(sql`v.id`, conversationIds)}`);
}

const readAhead = (tx: Tx) => tx.once('bearings', async () => new Map<number, Bearing>());

export const readAnswersAhead = on(customersWriting, async (tx, conversationIds) => {
  const ahead = await readAhead(tx);
  for (const bearing of await bearingsOf(tx, conversationIds)) ahead.set(bearing.id, bearing);
});

export const hearAnswers = (providers: Providers) =>
  on(customerWrote, async (tx, written) => {
    const { message, ticket } = written;
    const id = message.conversation_id;
    const ahead = await readAhead(tx);
    const bearing = ahead.get(id) ?? (await bearingsOf(tx, [id]))[0];
    // This message may change it for the next.
    ahead.delete(id);
    if (!bearing) return;
    if (bearing.is_answering && ticket) await showWhatWasAnswered(tx, ticket, unseenIn(tx, id));
    if (bearing.is_awaited) await tellAnswer(tx, message);
    if (bearing.is_stopping) await leaveFollowUps(tx, message.tenant_id, [bearing.contact_id]);
    // From anyone else, "sair" is more likely meant for a bot's menu.
    if (bearing.is_addressed && message.kind === 'text' && message.body.length <= LONGEST_OPT_OUT)
      await takeOptOut(tx, providers, written, bearing.contact_id);
  });
