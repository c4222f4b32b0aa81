import { keepPreviousData, type QueryKey, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import {
  countTickets,
  type Ticket,
  type TicketCounts,
} from '../../../appliance/contract/tickets.ts';
import { useCan } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { live } from '../../api/live/live.ts';
import { asScope, useFilters } from './filters.ts';
import { placeOf, watchMoves } from './ticket-moves.ts';

// The shell imports this file, so it must not import the desk's screens.

const COUNTS = ['tickets', 'counts'];

const countedAs = (ticket: Ticket) =>
  `${placeOf(ticket)} ${ticket.sla?.state} ${ticket.contact.tags.map(({ id }) => id).join()}`;

/** An event does not say where its ticket was before, so counts cannot be patched. */
export function useRefetchOnMoves(queryKey: QueryKey, describe = placeOf): void {
  useEffect(() => {
    const hasMoved = watchMoves(describe);
    return live.subscribe((events) => {
      if (events.filter(hasMoved).length > 0) live.refetchSoon(queryKey);
    });
  }, [queryKey, describe]);
}

/** The number of tickets in each tab, under the user's filters. No data for whoever may not count. */
export function useTicketCounts() {
  const { withUnreadMessages, ...scope } = asScope(useFilters());
  const mayCount = useCan('tickets.counts');
  useRefetchOnMoves(COUNTS, countedAs);

  return useQuery({
    ...live.query<TicketCounts>({
      queryKey: [...COUNTS, scope, mayCount],
      fetch: ({ signal }) => call(countTickets, { query: scope, signal }),
      apply: (counts) => counts,
    }),
    enabled: mayCount,
    placeholderData: mayCount ? keepPreviousData : undefined,
  });
}
