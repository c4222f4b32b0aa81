import { useQuery } from '@tanstack/react-query';
import { listIntegrations } from '../../../appliance/contract/integrations.ts';
import { call } from '../../api/client.ts';
import { listQuery } from '../../api/lists.ts';

const integrationsQuery = listQuery('integrations', (options) => call(listIntegrations, options));

export const useIntegrations = () => useQuery(integrationsQuery);
