import { Refusal } from '../../contract/errors.ts';
import type { Actor } from '../../platform/actor.ts';
import { capabilitiesOf } from '../channels/capabilities.ts';
import { channelOrDefault, listChannels, mayUse } from '../channels/queries.ts';
import { canLookUp } from '../channels/requests.ts';
import type { ChannelRow } from '../channels/tables.ts';
import type { Desk } from '../desk.ts';
import { findAccount } from '../lookups/numbers.ts';
import { unlessErased } from './actions.ts';
import { conversations, type ContactRow } from './tables.ts';

const conversationsOf = ({ db }: Desk, { id, tenant_id }: ContactRow) =>
  db.table(conversations, tenant_id).where({ contact_id: id }).orderBy('id', 'desc');

/** Where a user can write to a contact: where they have talked, latest first, then the default and the rest. */
export async function channelsReaching(
  desk: Desk,
  actor: Actor,
  contact: ContactRow,
): Promise<ChannelRow[]> {
  const usable = (await listChannels(desk.db, actor.tenantId)).filter(
    (channel) => channel.status !== 'archived' && mayUse(actor, channel),
  );
  const known = (await conversationsOf(desk, contact)).flatMap(({ channel_id }) =>
    usable.filter(({ id }) => id === channel_id),
  );
  const fresh = usable.filter(
    (channel) => contact.number !== null && capabilitiesOf(desk.providers, channel).startsChats,
  );
  return [...new Set([...known, ...fresh.filter(({ is_default }) => is_default), ...fresh])];
}

export interface Way {
  channel: ChannelRow;
  address: string;
}

/** How to write first to a contact. A new number is checked, since its wrong form would deliver nothing and say nothing. */
export async function wayTo(
  desk: Desk,
  actor: Actor,
  contact: ContactRow,
  channelId: number | undefined,
): Promise<Way> {
  unlessErased(contact);
  const channel = await channelOrDefault(desk.db, actor, channelId);
  if (channel.status === 'archived')
    throw new Refusal('ERR_CHANNEL_ARCHIVED', { field: 'whatsappId' });
  const known = (await conversationsOf(desk, contact)).find(
    ({ channel_id }) => channel_id === channel.id,
  );
  if (known) return { channel, address: known.address };
  if (contact.number === null || !capabilitiesOf(desk.providers, channel).startsChats)
    throw new Refusal('ERR_CONTACT_UNREACHABLE', { field: 'whatsappId' });
  if (!canLookUp(desk, channel, 'checkNumber')) return { channel, address: contact.number };
  const account = await findAccount(desk, channel, contact.number);
  if (!account) throw new Refusal('ERR_WAPP_INVALID_CONTACT', { field: 'contactId' });
  return { channel, address: account.address };
}
