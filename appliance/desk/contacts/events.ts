import type { Tx } from '../../platform/db/transaction.ts';
import { defineEvent, presenter } from '../../platform/events/feed.ts';
import { tickets } from '../tickets/tables.ts';
import { presentDetails } from './present.ts';
import { detailsOf } from './queries.ts';
import type { ContactRow } from './tables.ts';
import { listsWallet, reaches } from './visibility.ts';

const contactChanged = defineEvent<{ id: number; formerOwner?: number | null }>('contact.changed');
const contactsChanged = defineEvent<null>('contacts.changed');

/** Give `formerOwner` when it left a wallet or is gone, so that those who lose sight of it are told. */
export const announceContact = (
  tx: Tx,
  { id, tenant_id }: Pick<ContactRow, 'id' | 'tenant_id'>,
  formerOwner?: number | null,
) => tx.record(contactChanged, tenant_id, { id, formerOwner });

/** For bulk work, whose changes would flood the feed one by one. */
export const announceContacts = (tx: Tx, tenantId: number) =>
  tx.record(contactsChanged, tenantId, null);

export const contactPresenters = [
  presenter(contactChanged, async (db, tenantId, changes) => {
    const ids = [...new Set(changes.map(({ id }) => id))];
    const byId = new Map((await detailsOf(db, tenantId, ids)).map((view) => [view.id, view]));
    const audiences = await db
      .table(tickets, tenantId)
      .whereIn('contact_id', ids)
      .distinct(
        ...(['contact_id', 'status', 'queue_id', 'user_id', 'channel_id'] as const),
        ...(['wallet_user_id', 'is_group', 'is_bot'] as const),
      );
    return (viewer, { id, formerOwner }) => {
      const contact = byId.get(id);
      const own = audiences.filter(({ contact_id }) => contact_id === id);
      if (contact?.erased_at === null && reaches(viewer, contact.wallet_user_id, own))
        return { type: 'contact', contact: presentDetails(viewer, contact) };
      return formerOwner !== undefined && listsWallet(viewer, formerOwner)
        ? { type: 'contact.removed', contactId: id }
        : null;
    };
  }),
  presenter(contactsChanged, async () => () => ({ type: 'contacts' })),
];
