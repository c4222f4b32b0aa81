import { useQuery } from '@tanstack/react-query';
import { z } from 'zod';
import { listOfferedFlows } from '../../../appliance/contract/flow-starts.ts';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import { useHasFeature } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { live } from '../../api/live/live.ts';

const offeredQuery = live.query<Reply<typeof listOfferedFlows>>({
  queryKey: ['flows', 'offered'],
  fetch: ({ signal }) => call(listOfferedFlows, { signal }),
  apply: (data) => data,
  outdatedBy: (event) => event.type === 'list' && event.list === 'flows',
});

/** The flows that any user may start: by `transfer`, and from the `crm`. */
export function useOfferedFlows() {
  const enabled = useHasFeature('flows');
  const { data } = useQuery({ ...offeredQuery, enabled });
  return enabled ? data : undefined;
}

/** For a form. The contract's own id would read an empty choice as zero, and call it too small. */
export const ChosenFlow = z.object({ chatFlowId: z.number() });
