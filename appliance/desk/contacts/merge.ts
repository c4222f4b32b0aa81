import { contactLimits } from '../../contract/contacts.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { removeFromIndex } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { leaveAllBoards } from '../crm/cards.ts';
import { liveTicketOf } from '../tickets/access.ts';
import { mergeTickets } from '../tickets/merge.ts';
import { moveTicket } from '../tickets/move.ts';
import { tickets } from '../tickets/tables.ts';
import { changeContact } from './actions.ts';
import { announceContact } from './events.ts';
import { extraColumns, extraFieldsOf, withFields } from './extra-fields.ts';
import { FLAG_COLUMNS } from './flags.ts';
import { contactsMerging } from './hooks.ts';
import { hasStandInName, standInName } from './identities.ts';
import {
  contacts,
  contactSearch,
  conversations,
  type ContactRow,
  type ConversationRow,
} from './tables.ts';

async function mergeConversations(
  tx: Tx,
  kept: ConversationRow,
  gone: ConversationRow,
): Promise<void> {
  const [first, second] = [await liveTicketOf(tx, kept.id), await liveTicketOf(tx, gone.id)];
  if (first && second)
    await (first.id < second.id
      ? mergeTickets(tx, first, second)
      : mergeTickets(tx, second, first));
  await tx.repoint('conversation_id', gone, kept);
  await tx.table(conversations, gone.tenant_id).where({ id: gone.id }).delete();
}

function joinedDetails(kept: ContactRow, gone: ContactRow): Partial<ContactRow> {
  const descriptions = new Set([kept.description, gone.description].filter(Boolean));
  return {
    email: kept.email ?? gone.email,
    document: kept.document ?? gone.document,
    description: [...descriptions]
      .join('\n\n')
      .slice(0, contactLimits.descriptionLength)
      .toWellFormed(),
    deal_cents: kept.deal_cents || gone.deal_cents,
    ...extraColumns(
      withFields(extraFieldsOf(kept), [...extraFieldsOf(gone), ...extraFieldsOf(kept)]),
    ),
    // Whoever asked to be left out under one number asked it as a person.
    ...Object.fromEntries(
      Object.values(FLAG_COLUMNS).map((flag) => [flag, kept[flag] || gone[flag]]),
    ),
  };
}

/** Two contacts are one person. `kept` gets all that the other had, and whatever details it lacked. */
export async function mergeContacts(
  tx: Tx,
  kept: ContactRow,
  gone: ContactRow,
): Promise<ContactRow> {
  const { tenant_id } = kept;
  const theirs = await tx.all<{ id: number }>(
    sql`select id from conversations where ${isIn(sql`contact_id`, [kept.id, gone.id])} order by id`,
  );
  const byChannel = new Map<number, ConversationRow>();
  for (const { id } of theirs) {
    const conversation = await tx.lock(conversations, sql`id = ${id}`);
    if (!conversation) continue;
    const earlier = byChannel.get(conversation.channel_id);
    if (earlier) await mergeConversations(tx, earlier, conversation);
    else byChannel.set(conversation.channel_id, conversation);
  }
  await tx.run(sql`
    delete from contact_tags where contact_id = ${gone.id} and tag_id in (select tag_id from contact_tags where contact_id = ${kept.id})`);
  await tx.run(sql`
    delete from cards where contact_id = ${gone.id} and board in (select board from cards where contact_id = ${kept.id})`);
  await tx.call(contactsMerging, { kept, gone });
  await tx.repoint('contact_id', gone, kept);
  removeFromIndex(tx, contactSearch, [gone.id]);
  await tx.table(contacts, tenant_id).where({ id: gone.id }).delete();
  announceContact(tx, gone, gone.wallet_user_id);

  const owner = kept.wallet_user_id ?? gone.wallet_user_id;
  const { picture_file_key, picture_size } = kept.picture_file_key ? kept : gone;
  if (kept.picture_file_key) discardAfterCommit(tx, [gone.picture_file_key]);
  await tx.update(contacts, kept, { wallet_user_id: owner, picture_file_key, picture_size });
  for (const ticket of await tx.table(tickets, tenant_id).where({ contact_id: kept.id })) {
    if (ticket.wallet_user_id !== owner) await moveTicket(tx, ticket, { wallet_user_id: owner });
  }
  if (owner !== kept.wallet_user_id) announceContact(tx, kept, kept.wallet_user_id);
  if (kept.is_crm_disabled || gone.is_crm_disabled) await leaveAllBoards(tx, kept);
  const number = kept.number ?? gone.number;
  const named = [kept, gone].find((contact) => !hasStandInName(contact));
  return changeContact(tx, kept.id, {
    name: named?.name ?? standInName(number),
    number,
    ...joinedDetails(kept, gone),
  });
}

/**
 * The two may have different numbers or accounts, and all go on finding the contact. Where both
 * have written to one channel, replies go to whichever wrote last.
 */
export async function mergeByHand(tx: Tx, kept: ContactRow, gone: ContactRow): Promise<void> {
  const byLastWord = await tx.all<ConversationRow>(sql`
    select * from conversations v where ${isIn(sql`contact_id`, [kept.id, gone.id])}
    order by coalesce((select max(id) from messages where conversation_id = v.id and not is_from_me), 0)`);
  await mergeContacts(tx, kept, gone);
  for (const { channel_id, address } of byLastWord)
    await tx
      .table(conversations, kept.tenant_id)
      .where({ contact_id: kept.id, channel_id })
      .update({ address });
}
