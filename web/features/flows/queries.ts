import { useQuery } from '@tanstack/react-query';
import { listFlowChoices, listFlows } from '../../../appliance/contract/flows.ts';
import { listKeywords } from '../../../appliance/contract/keywords.ts';
import { call } from '../../api/client.ts';
import { useUserChannels } from '../../api/directory.ts';
import { listQuery } from '../../api/lists.ts';

const flowsQuery = listQuery('flows', (options) => call(listFlows, options));
const keywordsQuery = listQuery('keywords', (options) => call(listKeywords, options));

export const useFlows = () => useQuery(flowsQuery);
export const useKeywords = () => useQuery(keywordsQuery);

/** Fetched again on coming back from the tab in which a missing queue or tag was just made. */
export const useFlowChoices = () =>
  useQuery({
    queryKey: ['flowChoices'],
    queryFn: ({ signal }) => call(listFlowChoices, { signal }),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });

export const useChannelList = () =>
  useUserChannels().data?.channels.filter(({ status }) => status !== 'archived') ?? [];

export const FLOWS_PATH = '/chat-flow';
export const builderPath = (id: number) => `${FLOWS_PATH}/builder?id=${id}`;
