import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Identity, Peer } from '../../providers/messaging/port.ts';
import type { ChannelRef } from '../channels/tables.ts';
import { addContact, changeContact } from './actions.ts';
import {
  hasAll,
  hasStandInName,
  IDENTITY_LINES,
  isAnyOf,
  keyedIdentity,
  lockIdentities,
  numberAmong,
  standInName,
} from './identities.ts';
import { mergeContacts } from './merge.ts';
import {
  contactIdentities,
  contacts,
  conversations,
  type ContactRow,
  type ConversationRow,
} from './tables.ts';

const identitiesOf = (peer: Peer): Identity[] => [peer, ...(peer.aliases ?? [])];

/**
 * Whoever changes a conversation's tickets or messages locks the conversation first. Such actions
 * then take turns, and cannot deadlock on each other.
 */
const lockConversationAt = (tx: Tx, channel: ChannelRef, address: string) =>
  tx.lock(conversations, sql`channel_id = ${channel.id} and address = ${address}`);

export interface Known {
  name: string;
  identity_lines: string | null;
}

const hasOneId = (peer: Peer) => peer.kind === 'telegram' || peer.kind === 'visitor';

/** Whether a conversation's contact already has all that the peer says of itself: the usual case. */
export const tellsNothingNew = (peer: Peer, contact: Known) =>
  hasOneId(peer) ||
  (hasAll(contact.identity_lines, identitiesOf(peer)) && !(peer.name && hasStandInName(contact)));

async function isKnownAs(tx: Tx, { contact_id }: ConversationRow, peer: Peer): Promise<boolean> {
  const contact = await tx.first<Known>(
    sql`select name, ${IDENTITY_LINES} as identity_lines from contacts c where id = ${contact_id}`,
  );
  return contact !== undefined && tellsNothingNew(peer, contact);
}

/** Oldest first. If one is merged away while we wait for it, its successor is looked up. */
async function lockOwners(
  tx: Tx,
  tenantId: number,
  identities: Identity[],
  alsoId?: number,
): Promise<ContactRow[]> {
  const owners = await tx.all<{ id: number }>(
    sql`select contact_id as id from contact_identities where tenant_id = ${tenantId} and ${isAnyOf(identities)}`,
  );
  const locked: ContactRow[] = [];
  for (const id of new Set(
    [...owners.map((owner) => owner.id), ...(alsoId ? [alsoId] : [])].sort((a, b) => a - b),
  )) {
    const contact = await tx.lock(contacts, sql`id = ${id}`);
    if (!contact) return lockOwners(tx, tenantId, identities, id === alsoId ? undefined : alsoId);
    locked.push(contact);
  }
  return locked;
}

/** The one contact that has all of these identities: found, made, or merged from several into the oldest. */
async function contactWith(
  tx: Tx,
  tenantId: number,
  peer: Peer,
  identities: Identity[],
  alsoId?: number,
): Promise<ContactRow> {
  const keyed = identities.map(keyedIdentity);
  await lockIdentities(tx, tenantId, identities);
  let contact: ContactRow | undefined;
  for (const owner of await lockOwners(tx, tenantId, identities, alsoId))
    contact = contact ? await mergeContacts(tx, contact, owner) : owner;
  const number = numberAmong(identities);
  contact ??= await addContact(tx, tenantId, {
    name: peer.name || standInName(number),
    number,
    email: null,
    is_group: peer.isGroup,
  });
  for (const identity of keyed)
    await tx.insertIfNew(contactIdentities, {
      tenant_id: tenantId,
      contact_id: contact.id,
      ...identity,
    });

  const learnt = {
    name: (hasStandInName(contact) && peer.name) || contact.name,
    number: contact.number ?? number,
  };
  return learnt.name === contact.name && learnt.number === contact.number
    ? contact
    : changeContact(tx, contact.id, learnt);
}

const lockConversationOf = (tx: Tx, channel: ChannelRef, contact: { id: number }) =>
  tx.lock(conversations, sql`contact_id = ${contact.id} and channel_id = ${channel.id}`);

/** Finds or starts the conversation with a peer, and locks it. */
export async function conversationWith(
  tx: Tx,
  channel: ChannelRef,
  peer: Peer,
): Promise<ConversationRow> {
  const ongoing = await lockConversationAt(tx, channel, peer.address);
  if (ongoing && (await isKnownAs(tx, ongoing, peer))) return ongoing;

  const contact = await contactWith(
    tx,
    channel.tenant_id,
    peer,
    identitiesOf(peer),
    ongoing?.contact_id,
  );
  const conversation = await lockConversationOf(tx, channel, contact);
  if (!conversation)
    return tx.insert(conversations, {
      tenant_id: channel.tenant_id,
      channel_id: channel.id,
      contact_id: contact.id,
      address: peer.address,
    });
  // Replies must go to the form of the number that the service itself uses, and after a merge by
  // hand, to whichever of the person's accounts wrote last.
  const isOtherName = peer.isGroup || peer.kind === 'whatsapp-lid' || peer.kind === 'meta-user';
  return isOtherName
    ? conversation
    : tx.update(conversations, conversation, { address: peer.address });
}

const knowsAnyOf = async (tx: Tx, tenantId: number, identities: readonly Identity[]) =>
  Boolean(
    await tx.first(
      sql`select 1 from contact_identities where tenant_id = ${tenantId} and ${isAnyOf(identities)}`,
    ),
  );

/** Joins up a person's ids, if we know them by any. */
export async function linkIdentities(tx: Tx, { tenant_id }: ChannelRef, peer: Peer): Promise<void> {
  if (await knowsAnyOf(tx, tenant_id, identitiesOf(peer)))
    await contactWith(tx, tenant_id, peer, identitiesOf(peer));
}

/** Replies go to the peer's new address from now on. Undefined if we never knew the former ids. */
async function readdress(
  tx: Tx,
  channel: ChannelRef,
  peer: Peer,
  former: readonly Identity[],
): Promise<ContactRow | undefined> {
  if (!(await knowsAnyOf(tx, channel.tenant_id, former))) return undefined;
  const taken = await lockConversationAt(tx, channel, peer.address);
  const contact = await contactWith(
    tx,
    channel.tenant_id,
    peer,
    [...identitiesOf(peer), ...former],
    taken?.contact_id,
  );
  const conversation = await lockConversationOf(tx, channel, contact);
  if (conversation) await tx.update(conversations, conversation, { address: peer.address });
  return contact;
}

/** A person has a new number. The former ids are let go, since the old number will be somebody else's. */
export async function renumber(
  tx: Tx,
  channel: ChannelRef,
  peer: Peer,
  former: readonly Identity[],
): Promise<void> {
  const contact = await readdress(tx, channel, peer, former);
  if (!contact) return;
  const current = identitiesOf(peer);
  await tx.run(sql`
    delete from contact_identities where tenant_id = ${contact.tenant_id} and contact_id = ${contact.id}
      and (kind = 'phone' or ${isAnyOf(former)}) and not ${isAnyOf(current)}`);
  const number = numberAmong(current);
  await changeContact(tx, contact.id, {
    number,
    name: hasStandInName(contact) ? standInName(number) : contact.name,
  });
}

/** A chat has a new id, as when a group becomes a supergroup. The old one still finds it, for late messages. */
export async function moveConversation(
  tx: Tx,
  channel: ChannelRef,
  from: string,
  to: string,
): Promise<void> {
  const conversation = await lockConversationAt(tx, channel, from);
  if (!conversation) return;
  const identities = await tx
    .table(contactIdentities, channel.tenant_id)
    .where({ contact_id: conversation.contact_id });
  const kind = identities.find(
    (each) => keyedIdentity({ kind: each.kind, address: from }).key === each.key,
  )?.kind;
  if (kind)
    await readdress(tx, channel, { kind, address: to, name: '', isGroup: false }, [
      { kind, address: from },
    ]);
}

/**
 * The locked conversation in which to write first to a contact. A new one goes to `address`, which
 * must be one of the contact's own.
 */
export async function conversationFor(
  tx: Tx,
  channel: ChannelRef,
  contactId: number,
  address: string,
): Promise<ConversationRow> {
  await tx.lock(contacts, sql`id = ${contactId}`);
  return (
    (await lockConversationOf(tx, channel, { id: contactId })) ??
    tx.insert(conversations, {
      tenant_id: channel.tenant_id,
      channel_id: channel.id,
      contact_id: contactId,
      address,
    })
  );
}

/** Makes sure that a peer is among the contacts. */
export const rememberPeer = (tx: Tx, tenantId: number, peer: Peer) =>
  contactWith(tx, tenantId, peer, identitiesOf(peer));
