import { z } from 'zod';
import { ContactFilter } from './contact-filter.ts';
import { ContactDetails } from './contacts.ts';
import { endpoint } from './endpoint.ts';
import { Done, Id, Ids, Named } from './fields.ts';
import { MEDIA_PATH } from './files.ts';

const params = z.object({ id: Id('contact') });

export const deleteContact = endpoint({
  method: 'DELETE',
  path: '/contacts/{id}',
  summary: 'Delete a contact that has no tickets',
  access: 'contacts.list',
  params,
  reply: Done,
});

export const mergeContact = endpoint({
  method: 'POST',
  path: '/contacts/{id}/merge',
  summary: 'Merge another contact into this one, which gets all that the other had',
  access: 'contacts.manage',
  params,
  body: z.object({ otherId: Id('contact') }),
  reply: ContactDetails,
});

export const getPersonalData = endpoint({
  method: 'GET',
  path: `${MEDIA_PATH}/contacts/{id}/data`,
  summary:
    'All that is held about a person, as a ZIP of JSON and files. Also takes the download cookie',
  access: 'contacts.erase',
  params,
  reply: 'application/zip',
});

export const eraseContact = endpoint({
  method: 'POST',
  path: '/contacts/{id}/erase',
  summary:
    "Erase a person's data, messages and files for good. Their tickets stay, empty, for the counts",
  access: 'contacts.erase',
  params,
  reply: Done,
});

export const exportContacts = endpoint({
  method: 'GET',
  path: '/contacts/export',
  summary: 'The contacts that meet a filter, as a CSV that Excel opens and the import reads back',
  access: 'contacts.manage',
  query: ContactFilter,
  reply: 'text/csv',
});

export const exportContactsFile = endpoint({
  ...exportContacts,
  path: `${MEDIA_PATH}/contacts/export`,
  summary: 'The same CSV, for a link. Takes the download cookie as well as the access token',
});

export const CONTACTS_PER_BULK_CALL = 1000;

export type ContactSelection = { contactIds: number[] } | { filter: ContactFilter };

/** Give `contactIds` or `filter`. A call takes 1,000 contacts, so repeat it with `after` until `next` is null. */
const Selection = z.object({
  contactIds: Ids('contact').optional(),
  filter: ContactFilter.optional(),
  after: z.number().int().min(0).default(0),
});
export type BulkSelection = z.infer<typeof Selection>;

export const BulkStep = z.object({
  done: z.number(),
  /** Those to whom it cannot be done. */
  skipped: z.number(),
  next: z.number().nullable(),
});
export type BulkStep = z.infer<typeof BulkStep>;

export const deleteContacts = endpoint({
  method: 'POST',
  path: '/contacts/bulk/delete',
  summary: 'Delete contacts, skipping those that have tickets',
  access: 'contacts.manage',
  body: Selection,
  reply: BulkStep,
});

export const tagContacts = endpoint({
  method: 'POST',
  path: '/contacts/bulk/tag',
  summary: 'Give contacts a tag, or take it off',
  access: 'contacts.manage',
  body: Selection.extend({ tagId: Id('tag'), remove: z.boolean().default(false) }),
  reply: BulkStep,
});

export const listWallets = endpoint({
  method: 'GET',
  path: '/wallets',
  summary: 'The users who have contacts, deactivated ones too, and how many',
  access: 'wallets.manage',
  reply: z.object({ wallets: z.array(Named.extend({ count: z.number() })) }),
});

export const transferContacts = endpoint({
  method: 'POST',
  path: '/contacts/bulk/wallet',
  summary: "Move contacts to a user's wallet, or to nobody's",
  access: 'wallets.manage',
  body: Selection.extend({ userId: Id('user').nullable() }),
  reply: BulkStep,
});

export const laneContacts = endpoint({
  method: 'POST',
  path: '/contacts/bulk/lane',
  summary: "Put contacts in a lane of the caller's board, or take them off it",
  access: 'contacts.list',
  body: Selection.extend({ laneId: Id('lane').nullable() }),
  reply: BulkStep,
});
