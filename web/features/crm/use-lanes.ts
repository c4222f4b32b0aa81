import { useQuery } from '@tanstack/react-query';
import { type Lane, listLanes } from '../../../appliance/contract/crm.ts';
import { useHasFeature } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { listQuery } from '../../api/lists.ts';

const lanesQuery = listQuery('lanes', (options) => call(listLanes, options));

/** Those of every board that the user may read. */
export function useLanes() {
  const enabled = useHasFeature('crm');
  return useQuery({
    ...lanesQuery,
    enabled,
    select: (data) => (enabled ? data : { ...data, lanes: [] }),
  });
}

/** Lanes as the options of a `Select`. One on a colleague's board carries their name. */
export const laneOptions = (lanes: Lane[] = []) =>
  lanes.map(({ id, name, owner, can }) => ({
    value: id,
    label: owner && !can.move ? `${name} (${owner.name})` : name,
  }));
