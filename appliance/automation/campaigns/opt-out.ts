import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import type { Written } from '../../desk/automatic/hooks.ts';
import { changeContact, lockContact } from '../../desk/contacts/actions.ts';
import { queueComposition } from '../../desk/messages/compose.ts';
import { changeMessage, placeOf } from '../../desk/messages/store.ts';
import { fillVariables } from '../../desk/messages/variables.ts';
import type { Providers } from '../../desk/desk.ts';
import { findTicket } from '../../desk/tickets/access.ts';
import { closeTicket } from '../../desk/tickets/lifecycle.ts';
import { wordsOf } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { lineOf } from '../budget/line.ts';
import { leaveFollowUps } from '../follow-ups/enrolment.ts';

const plain = (text: string) => wordsOf(text).join(' ');

/** Turns the contact's campaigns off, if the whole message is one of the number's opt-out words. */
export async function takeOptOut(
  tx: Tx,
  providers: Providers,
  written: Written,
  contactId: number,
) {
  const { message, ticket } = written;
  const { tenant_id } = message;
  const { rules, can } = await lineOf(tx, providers, message.channel_id);
  const said = plain(message.body);
  if (!said || !rules.optOutWords.some((word) => plain(word) === said)) return;
  const contact = await lockContact(tx, tenant_id, contactId);
  if (contact.is_group || contact.is_campaign_disabled) return;

  written.isAnswered = true;
  await changeContact(tx, contactId, { is_campaign_disabled: true });
  await leaveFollowUps(tx, tenant_id, [contactId]);
  await changeMessage(tx, message, { rule: 'opt-out' });
  if (await isInGoodStanding(tx, tenant_id, tx.now)) {
    const body = await fillVariables(tx, rules.optOutReply, { contact_id: contactId }, tx.now);
    const sender = { origin: 'bot', rule: 'opt-out', cause_id: message.id } as const;
    await queueComposition(tx, placeOf(message), ticket, { sender, body }, can);
  }
  // A ticket that this message opened asks nothing of anyone.
  if (ticket?.status === 'pending' && ticket.last_message_id === null)
    await closeTicket(tx, await findTicket(tx, tenant_id, ticket.id), {
      activity: 'bot-closed',
      userId: null,
    });
}
