import type { Contact, ContactDetails } from '../../contract/contacts.ts';
import { MEDIA_PATH } from '../../contract/files.ts';
import type { Rights } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import { readsBoard } from '../crm/boards.ts';
import { cardsIn } from '../crm/tables.ts';
import { tagsIn } from '../tags/tables.ts';
import { extraFieldsOf } from './extra-fields.ts';
import { flagsOf } from './flags.ts';
import { shownName, shownText } from './hidden-numbers.ts';
import { stateOf } from './phones.ts';
import type { ContactRow } from './tables.ts';

export type ContactView = Pick<
  ContactRow,
  'id' | 'name' | 'number' | 'email' | 'picture_file_key' | 'is_group' | 'wallet_user_id'
> & { wallet_name: string | null; tag_lines: string | null };

export function presentContact(viewer: Rights, contact: ContactView): Contact {
  const seesNumbers = viewer.permissions.has('contacts.numbers');
  return {
    id: contact.id,
    name: shownName(viewer, contact),
    number: seesNumbers ? contact.number : null,
    email: contact.email,
    state: stateOf(contact.number),
    // The query makes a new picture a new address.
    profilePicUrl:
      contact.picture_file_key &&
      `${MEDIA_PATH}/contacts/${contact.id}?v=${contact.picture_file_key.slice(-6)}`,
    isGroup: contact.is_group,
    tags: tagsIn(contact.tag_lines),
    wallets:
      contact.wallet_user_id === null
        ? []
        : [{ id: contact.wallet_user_id, name: contact.wallet_name ?? '' }],
  };
}

export type DetailsView = ContactRow & ContactView & { card_lines: string | null };

export const presentDetails = (viewer: Rights, contact: DetailsView): ContactDetails =>
  Object.assign(presentContact(viewer, contact), flagsOf(contact), {
    document: contact.document,
    description: shownText(viewer, contact.description, contact),
    dealCents: contact.deal_cents,
    extraInfo: extraFieldsOf(contact).map(({ name, value }) => ({
      name,
      value: shownText(viewer, value, contact),
    })),
    cards: cardsIn(contact.card_lines)
      .filter(({ board }) => readsBoard(viewer, board))
      .map(({ laneId, position }) => ({ laneId, position })),
    createdAt: iso(contact.created_at),
  });
