import { useQuery } from '@tanstack/react-query';
import { type Lane, listLanes } from '../../../appliance/contract/crm.ts';
import { call } from '../../api/client.ts';
import { listQuery } from '../../api/lists.ts';

const lanesQuery = listQuery('lanes', (options) => call(listLanes, options));

/** Those of every board that the user may read. */
export const useLanes = () => useQuery(lanesQuery);

/** Lanes as the options of a `Select`. One on a colleague's board carries their name. */
export const laneOptions = (lanes: Lane[] = []) =>
  lanes.map(({ id, name, owner, can }) => ({
    value: id,
    label: owner && !can.move ? `${name} (${owner.name})` : name,
  }));
