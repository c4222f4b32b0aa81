import { keepPreviousData, useQuery } from '@tanstack/react-query';
import {
  type CampaignStatus,
  listCampaigns,
  listRecipients,
  type RecipientFilter,
  showCampaign,
} from '../../../appliance/contract/campaigns.ts';
import type { ListName } from '../../../appliance/contract/events.ts';
import { listBudgets } from '../../../appliance/contract/sending.ts';
import { call } from '../../api/client.ts';
import { live } from '../../api/live/live.ts';

/** A view that is fetched again whenever one of these lists changes. The first starts its key. */
export const viewOf = <Data>(
  lists: ListName[],
  key: unknown[],
  fetch: (signal: AbortSignal) => Promise<Data>,
) =>
  live.query<Data>({
    queryKey: [lists[0], ...key],
    fetch: ({ signal }) => fetch(signal),
    apply: (data) => data,
    outdatedBy: (event) => event.type === 'list' && lists.includes(event.list),
  });

/** No event says that the sending hours have ended, or that a number has gone offline. */
const withHolds = { refetchInterval: 30_000, refetchOnMount: 'always' } as const;

export const useCampaigns = (pageNumber: number) =>
  useQuery({
    ...viewOf(['campaigns'], ['page', pageNumber], (signal) =>
      call(listCampaigns, { query: { pageNumber }, signal }),
    ),
    ...withHolds,
  });

export const useCampaign = (id: number) =>
  useQuery({
    ...viewOf(['campaigns'], [id], (signal) => call(showCampaign, { params: { id }, signal })),
    ...withHolds,
  });

export const useRecipients = (id: number, query: RecipientFilter) =>
  useQuery({
    ...viewOf(['campaigns'], [id, query], (signal) =>
      call(listRecipients, { params: { id }, query, signal }),
    ),
    placeholderData: keepPreviousData,
  });

export const useBudgets = () =>
  useQuery({
    ...viewOf(['campaigns'], ['budgets'], (signal) => call(listBudgets, { signal })),
    ...withHolds,
  });

export const isEditable = ({ status }: { status: CampaignStatus }) =>
  status === 'pending' || status === 'cancelled';
