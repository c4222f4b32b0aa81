import { settingsOf } from '../../accounts/settings/settings.ts';
import type { MessageRule } from '../../contract/messages.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { ChannelRow } from '../channels/tables.ts';
import { standingOf } from '../hours/standing.ts';
import type { MessageRow } from '../messages/tables.ts';
import { gatherUnderOutage } from '../outages/gathering.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { isCapped } from './cap.ts';
import { botsTurn, customerWrote } from './hooks.ts';
import { say } from './say.ts';
import { automaticOf } from './settings.ts';

const ONE_NIGHT = 12 * HOUR;
/** An album, or a thought in five lines, gets one reply. */
const ONE_BURST = 10 * MINUTE;
const PERSON_AT_HAND = 30 * MINUTE;

type Said = Pick<MessageRow, 'origin' | 'rule' | 'sent_at'>;

/** What we have lately said in the conversation. */
class Recent {
  constructor(
    private readonly said: Said[],
    private readonly now: number,
  ) {}

  private count(span: number, matches: (message: Said) => boolean): number {
    return this.said.filter((message) => message.sent_at > this.now - span && matches(message))
      .length;
  }

  times(rule: MessageRule, span: number): number {
    return this.count(span, (message) => message.rule === rule);
  }

  get hasPerson(): boolean {
    return this.count(PERSON_AT_HAND, ({ origin }) => origin === 'agent' || origin === 'phone') > 0;
  }
}

async function outOfHoursText(tx: Tx, ticket: TicketRow, recent: Recent): Promise<string> {
  const { isOpen, message } = await standingOf(tx, ticket.tenant_id, ticket.queue_id, tx.now);
  if (isOpen || recent.times('hours', ONE_BURST) > 0) return '';
  const most = Number((await settingsOf(tx, ticket.tenant_id)).maxOutOfHoursMessages);
  return recent.times('hours', ONE_NIGHT) < most ? message : '';
}

/** The first of the desk's own rules that has something to say is the only one heard. True for an outage notice. */
async function replyByRule(tx: Tx, ticket: TicketRow, message: MessageRow): Promise<boolean> {
  const { tenant_id } = ticket;
  // Most messages set off nothing, and one statement shows that.
  const [rules] = await tx.setUp<
    Pick<ChannelRow, 'automatic'> & { is_out: boolean; is_timed: boolean }
  >(sql`
    select automatic, exists (select 1 from outages where tenant_id = ${tenant_id} and ended_at is null) as is_out,
      (exists (select 1 from business_hours where tenant_id = ${tenant_id} and week is not null)
        or exists (select 1 from holidays where tenant_id = ${tenant_id})) as is_timed
    from channels where id = ${ticket.channel_id}`);
  const audioText =
    rules && (message.kind === 'voice' || message.kind === 'audio')
      ? automaticOf(rules).audioMessage
      : '';
  if (!rules || !(rules.is_out || rules.is_timed || audioText)) return false;

  const said = await tx.all<Said>(sql`
    select origin, rule, sent_at from messages
    where conversation_id = ${ticket.conversation_id} and sent_at > ${tx.now - ONE_NIGHT} and is_from_me`);
  const recent = new Recent(said, tx.now);
  const isOurs = !(recent.hasPerson && ticket.status === 'open');
  const notice = rules.is_out && isOurs ? await gatherUnderOutage(tx, ticket) : '';
  if (await isCapped(tx, message, tx.now)) return false;

  const reply = (rule: MessageRule, text: string) =>
    say(tx, ticket, text, { rule, causeId: message.id });
  if (await reply('outage', notice)) return true;
  // A bot in mid-conversation is serving the customer, whatever the hour.
  if (ticket.is_bot) return false;
  const saidClosed =
    rules.is_timed &&
    isOurs &&
    recent.times('outage', ONE_BURST) === 0 &&
    (await reply('hours', await outOfHoursText(tx, ticket, recent)));
  if (!saidClosed && recent.times('audio', ONE_BURST) === 0) await reply('audio', audioText);
  return false;
}

/**
 * Answers a customer's message in a locked conversation. The turns are fixed: a score is taken
 * before this, and then come opt-out, outage notice, business hours, and last the bots.
 */
export async function replyAutomatically(
  tx: Tx,
  ticket: TicketRow | null,
  message: MessageRow,
): Promise<void> {
  if (message.kind === 'notice') return;
  const written = { message, ticket, isAnswered: false };
  await tx.call(customerWrote, written);
  if (written.isAnswered || !ticket || ticket.is_group || message.kind === 'comment') return;
  if (ticket.status === 'closed' || (await replyByRule(tx, ticket, message))) return;
  if (!ticket.is_handled) await tx.call(botsTurn, { ticket, message });
}
