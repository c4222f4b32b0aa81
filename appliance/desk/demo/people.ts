import { wordsOf } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { indexContacts, sortNameOf } from '../contacts/search.ts';
import {
  contactIdentities,
  contacts,
  conversations,
  type ConversationRow,
} from '../contacts/tables.ts';
import { contactTags } from '../tags/tables.ts';
import type { Cast } from './cast.ts';
import { inventDetails, openBoard, placeDeals } from './deals.ts';
import { Dice } from './dice.ts';
import { areaCodes, firstNames, surnames } from './words.ts';

export interface Customer extends Pick<
  ConversationRow,
  'id' | 'tenant_id' | 'contact_id' | 'channel_id'
> {
  wallet_user_id: number | null;
  since: number;
}

/** Adds contacts, each with a conversation. A `serial` must never repeat, since numbers come from them. */
export async function addPeople(
  tx: Tx,
  tenantId: number,
  cast: Cast,
  dice: Dice,
  arriving: { serial: number; since: number }[],
): Promise<Customer[]> {
  // Dice of their own, so that the people and their history do not depend on these.
  const luck = new Dice(arriving[0]?.serial ?? 0);
  const owners = cast.teams.flatMap(({ agents }, place) =>
    agents.map(({ id, weight }) => ({ id, weight: weight * 2 ** place })),
  );
  const people = arriving.map(({ serial, since }) => {
    const name = `${dice.pick(firstNames)} ${dice.pick(surnames)}`;
    // A multiplier that shares no factor with the range scatters the numbers without a collision.
    const line = String((serial * 7_654_321) % 10_000_000).padStart(7, '0');
    return {
      tenant_id: tenantId,
      name,
      sort_name: sortNameOf(name),
      number: `55${dice.weighted(areaCodes).code}99${line}`,
      email: dice.below(2) ? `${wordsOf(name).join('.')}${serial}@demo.example` : null,
      ...inventDetails(luck, serial),
      wallet_user_id: luck.chance(35) ? luck.weighted(owners).id : null,
      created_at: since,
    };
  });
  const added = await tx.insertNumbered(contacts, people);
  await indexContacts(tx, added);
  await placeDeals(tx, await openBoard(tx, tenantId), luck, added);
  await tx.insertAll(
    contactTags,
    added.flatMap(({ id: contact_id }) =>
      cast.tags
        .filter(({ percent }) => luck.chance(percent))
        .map(({ id }) => ({ tenant_id: tenantId, contact_id, tag_id: id })),
    ),
  );

  // An invented number may be one that a real contact has, and that one keeps it.
  const numbers = added.map(({ number }) => number);
  const taken = new Set(
    await tx
      .table(contactIdentities, tenantId)
      .where({ kind: 'phone' })
      .whereIn('key', numbers)
      .pluck('key'),
  );
  await tx.insertAll(
    contactIdentities,
    added
      .filter(({ number }) => !taken.has(number))
      .map(({ id, number }) => ({
        tenant_id: tenantId,
        contact_id: id,
        kind: 'phone',
        key: number,
      })),
  );
  const opened = await tx.insertNumbered(
    conversations,
    added.map(({ id }) => ({
      tenant_id: tenantId,
      contact_id: id,
      channel_id: dice.weighted(cast.channels).id,
      delivered_up_to: 0,
      read_up_to: 0,
      address: `demo-${id}`,
    })),
  );
  return opened.map(({ id, tenant_id, contact_id, channel_id }, index) => ({
    id,
    tenant_id,
    contact_id,
    channel_id,
    wallet_user_id: added[index]?.wallet_user_id ?? null,
    since: added[index]?.created_at ?? tx.now,
  }));
}
