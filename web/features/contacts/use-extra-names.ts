import { useQuery } from '@tanstack/react-query';
import { listExtraNames } from '../../../appliance/contract/contacts.ts';
import { call } from '../../api/client.ts';

/** The names of the company's extra fields, each of which is also a message variable. */
export const useExtraNames = (): string[] =>
  useQuery({
    queryKey: ['extra-names'],
    queryFn: ({ signal }) => call(listExtraNames, { signal }),
    staleTime: 0,
  }).data?.names ?? [];
