import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import {
  type ContactDetails,
  getContact,
  listContacts,
} from '../../../appliance/contract/contacts.ts';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import type { LiveEvent } from '../../../appliance/contract/events.ts';
import { call } from '../../api/client.ts';
import { live } from '../../api/live/live.ts';

export const isAboutContacts = ({ type }: LiveEvent) =>
  type === 'contact' || type === 'contact.removed' || type === 'contacts';

/** Makes a change, and shows its reply wherever the contact is. */
export const changeDetails = (request: () => Promise<ContactDetails>) =>
  live.change(request, (contact) => [{ type: 'contact', contact }]);

/** For after a change of one's own to several, which must show even while events are late. */
export const refreshContacts = () => live.refetch({ queryKey: ['contacts'] });

export const useContact = (id: number) =>
  useQuery(
    live.query<ContactDetails>({
      queryKey: ['contacts', 'one', id],
      fetch: ({ signal }) => call(getContact, { params: { id }, signal }),
      apply: (contact, event) =>
        event.type === 'contact' && event.contact.id === id ? event.contact : contact,
      outdatedBy: ({ type }) => type === 'contacts',
    }),
  );

export const useContacts = (filter: ContactFilter, pageNumber = 1) =>
  useQuery({
    ...live.query<Reply<typeof listContacts>>({
      queryKey: ['contacts', 'page', filter, pageNumber],
      fetch: ({ signal }) => call(listContacts, { query: { ...filter, pageNumber }, signal }),
      apply(page, event) {
        const at =
          event.type === 'contact'
            ? page.contacts.findIndex(({ id }) => id === event.contact.id)
            : -1;
        return event.type === 'contact' && at >= 0
          ? { ...page, contacts: page.contacts.with(at, event.contact) }
          : page;
      },
      outdatedBy: isAboutContacts,
    }),
    // A customer's first message makes a contact and no event about it.
    refetchOnMount: 'always',
    placeholderData: keepPreviousData,
  });
