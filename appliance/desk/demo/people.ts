import { wordsOf } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { indexContacts, sortNameOf } from '../contacts/search.ts';
import {
  contactIdentities,
  contacts,
  conversations,
  type ConversationRow,
} from '../contacts/tables.ts';
import type { Cast } from './cast.ts';
import { inventDetails, openBoard, placeDeals } from './deals.ts';
import { Dice } from './dice.ts';
import { areaCodes, firstNames, surnames } from './words.ts';

/** Adds contacts, each with a conversation. `serials` must never repeat, since numbers come from them. */
export async function addPeople(
  tx: Tx,
  tenantId: number,
  cast: Cast,
  dice: Dice,
  serials: number[],
): Promise<ConversationRow[]> {
  // Dice of their own, so that the people and their history do not depend on these.
  const luck = new Dice(serials[0] ?? 0);
  const people = serials.map((serial) => {
    const name = `${dice.pick(firstNames)} ${dice.pick(surnames)}`;
    // A multiplier that shares no factor with the range scatters the numbers without a collision.
    const line = String((serial * 7_654_321) % 10_000_000).padStart(7, '0');
    return {
      tenant_id: tenantId,
      name,
      sort_name: sortNameOf(name),
      number: `55${dice.pick(areaCodes)}99${line}`,
      email: dice.below(2) ? `${wordsOf(name).join('.')}${serial}@demo.example` : null,
      ...inventDetails(luck, serial),
      created_at: tx.now,
    };
  });
  const added = await tx.insertNumbered(contacts, people);
  await indexContacts(tx, added);
  await placeDeals(tx, await openBoard(tx, tenantId), luck, added);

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
  return tx.insertNumbered(
    conversations,
    added.map(({ id }) => ({
      tenant_id: tenantId,
      contact_id: id,
      channel_id: dice.pick(cast.channelIds),
      delivered_up_to: 0,
      read_up_to: 0,
      address: `demo-${id}`,
    })),
  );
}
