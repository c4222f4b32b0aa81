import { useThrottledCallback } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import {
  type Dashboard,
  type DashboardQuery,
  getDashboard,
} from '../../../../appliance/contract/dashboard.ts';
import { call } from '../../../api/client.ts';
import { live } from '../../../api/live/live.ts';

const DASHBOARD = ['dashboard'];
/** A busy company's tickets never stop changing. */
const REST = 5000;

export function useDashboard(query: DashboardQuery) {
  const refetch = useThrottledCallback(() => void live.refetch({ queryKey: DASHBOARD }), REST);
  useEffect(
    () =>
      live.subscribe((events) => {
        if (
          events.some(
            ({ type }) => type === 'ticket' || type === 'ticket.removed' || type === 'presence',
          )
        )
          refetch();
      }),
    [refetch],
  );
  return useQuery({
    ...live.query<Dashboard>({
      queryKey: [...DASHBOARD, query],
      fetch: ({ signal }) => call(getDashboard, { query, signal }),
      apply: (dashboard) => dashboard,
    }),
    // Nothing follows the tickets while another screen, or another period, is shown.
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}
