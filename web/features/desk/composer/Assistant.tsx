import { useQuery } from '@tanstack/react-query';
import { getAssistant } from '../../../../appliance/contract/assistant.ts';
import { call } from '../../../api/client.ts';
import { live } from '../../../api/live/live.ts';
import { onDemand } from '../../../ui/on-demand.tsx';

const AssistantMenu = onDemand(async () => (await import('./AssistantMenu.tsx')).AssistantMenu);

const assistantQuery = live.query<{ isAvailable: boolean }>({
  queryKey: ['assistant'],
  fetch: ({ signal }) => call(getAssistant, { signal }),
  apply: (data) => data,
  outdatedBy: (event) => event.type === 'list' && event.list === 'integrations',
});

/** Nothing in a company that has no AI to help its agents. */
export const Assistant = ({ canWrite }: { canWrite: boolean }) =>
  useQuery(assistantQuery).data?.isAvailable && <AssistantMenu canWrite={canWrite} />;
