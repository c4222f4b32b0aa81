import { useQuery } from '@tanstack/react-query';
import { type Company, listCompanies } from '../../../appliance/contract/companies.ts';
import { call } from '../../api/client.ts';
import { listQuery } from '../../api/lists.ts';

const companiesQuery = listQuery('companies', (options) => call(listCompanies, options));

/** A signup, a payment and the end of a deletion come from elsewhere, so the list is also polled. */
export const useCompanies = () =>
  useQuery({
    ...companiesQuery,
    refetchOnMount: 'always',
    refetchInterval: ({ state }) =>
      state.data?.tenants.some(({ status }) => status === 'deleting') ? 2000 : 60_000,
  });

/** Something of one company, fetched afresh whenever it is shown. */
export const useOfCompany = <Data>(
  part: string,
  id: number,
  fetch: (signal: AbortSignal) => Promise<Data>,
  refetchInterval?: number,
) =>
  useQuery({
    queryKey: ['company', id, part],
    queryFn: ({ signal }) => fetch(signal),
    gcTime: 0,
    refetchInterval,
  });

export const standingColors = {
  active: 'green',
  expired: 'yellow',
  inactive: 'gray',
  deleting: 'red',
};

export const standingOf = ({ status, expired }: Company) =>
  status === 'active' && expired ? 'expired' : status;

export const totalNames = ['users', 'connections', 'contacts', 'tickets', 'messages'] as const;
