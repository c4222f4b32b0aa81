import { useQuery } from '@tanstack/react-query';
import { listSlaAlerts } from '../../../appliance/contract/sla.ts';
import { call } from '../../api/client.ts';
import { listQuery } from '../../api/lists.ts';

const alertsQuery = listQuery(
  'slaAlerts',
  (options) => call(listSlaAlerts, options),
  (event) => event.type === 'ticket' && event.alert === 'sla',
);

export const useSlaAlerts = (enabled = true) => useQuery({ ...alertsQuery, enabled });
