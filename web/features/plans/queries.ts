import { useQuery } from '@tanstack/react-query';
import { listPlans } from '../../../appliance/contract/plans.ts';
import { call } from '../../api/client.ts';

export const usePlans = () =>
  useQuery({
    queryKey: ['plans'],
    queryFn: ({ signal }) => call(listPlans, { signal }),
    staleTime: 0,
  });

export const gates = ['groups', 'campaigns', 'integrations', 'importMessages'] as const;
