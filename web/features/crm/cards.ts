import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import type { ContactDetails } from '../../../appliance/contract/contacts.ts';
import { listCards, listLaneTotals, moveCard } from '../../../appliance/contract/crm.ts';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import { call } from '../../api/client.ts';
import { live } from '../../api/live/live.ts';
import { type Paged, put, without } from '../../api/live/paged.ts';
import { usePagedView } from '../../api/live/use-paged-view.ts';
import { queryClient } from '../../api/query-client.ts';
import { notifyError } from '../../ui/notify.ts';
import { changeDetails, isAboutContacts, refreshContacts } from '../contacts/queries.ts';

const keyOf = (laneId: number, filter: ContactFilter) => ['contacts', 'cards', laneId, filter];

export const positionIn = (laneId: number, contact: ContactDetails | undefined) =>
  contact?.cards.find((card) => card.laneId === laneId)?.position;

/** Those that have been fetched. */
export const cardsIn = (laneId: number, filter: ContactFilter) =>
  queryClient.getQueryData<Paged<ContactDetails>>(keyOf(laneId, filter))?.items ?? [];

export function useCards(laneId: number, filter: ContactFilter) {
  const isFiltered = Object.keys(filter).length > 0;
  const order = (a: ContactDetails, b: ContactDetails) =>
    (positionIn(laneId, b) ?? 0) - (positionIn(laneId, a) ?? 0) || b.id - a.id;
  return usePagedView<ContactDetails>({
    queryKey: keyOf(laneId, filter),
    async fetchPage(cursor, signal) {
      const page = await call(listCards, {
        params: { id: laneId },
        query: { ...filter, cursor },
        signal,
      });
      return { items: page.contacts, nextCursor: page.nextCursor };
    },
    apply(list, event) {
      if (event.type === 'contact.removed') return without(list, event.contactId);
      if (event.type !== 'contact') return list;
      const { contact } = event;
      if (positionIn(laneId, contact) === undefined) return without(list, contact.id);
      // Only the server knows whether a newcomer meets the filter.
      return isFiltered && !list.items.some(({ id }) => id === contact.id)
        ? list
        : put(list, contact, order);
    },
    outdatedBy: (event) =>
      event.type === 'contacts' ||
      (isFiltered && event.type === 'contact' && positionIn(laneId, event.contact) !== undefined),
  });
}

export const useTotals = (filter: ContactFilter) =>
  useQuery({
    ...live.query<Reply<typeof listLaneTotals>>({
      queryKey: ['contacts', 'totals', filter],
      fetch: ({ signal }) => call(listLaneTotals, { query: filter, signal }),
      apply: (totals) => totals,
      outdatedBy: isAboutContacts,
    }),
    placeholderData: keepPreviousData,
  }).data?.totals;

/** Shows the move at once, and puts the board right if it is refused. A null `to` takes the card off. */
export async function move(
  contact: ContactDetails,
  from: number,
  to: number | null,
  above?: ContactDetails,
): Promise<void> {
  const under = to ? positionIn(to, above) : undefined;
  // The server's positions are whole numbers.
  const position = under === undefined ? Number.MAX_SAFE_INTEGER : under - 0.5;
  const cards = [
    ...contact.cards.filter(({ laneId }) => laneId !== from),
    ...(to ? [{ laneId: to, position }] : []),
  ];
  await changeDetails(async () => ({ ...contact, cards }));
  try {
    await changeDetails(() =>
      call(moveCard, { params: { id: contact.id }, body: { laneId: to, afterId: above?.id } }),
    );
  } catch (error) {
    notifyError(error);
    await changeDetails(async () => contact);
    await refreshContacts();
  }
}
