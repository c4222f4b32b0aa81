import { useQuery } from '@tanstack/react-query';
import { listFollowUpLabels } from '../../../appliance/contract/follow-ups.ts';
import { useHasFeature } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { listQuery } from '../../api/lists.ts';

const labelsQuery = listQuery('followUps', (options) => call(listFollowUpLabels, options));

/** The tunnels' names, for anyone who picks one. */
export function useFollowUps() {
  const isOpen = useHasFeature('campaigns');
  return useQuery({ ...labelsQuery, select: (data) => (isOpen ? data : { followUps: [] }) });
}
