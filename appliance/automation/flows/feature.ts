import type { Desk } from '../../desk/desk.ts';
import type { Feature } from '../../platform/platform.ts';
import { leaveDeletedChannel } from './actions.ts';
import { answerComments } from './comment-replies.ts';
import { flowRoutes, keywordRoutes, startRoutes } from './routes.ts';
import { channelFlows, flowFiles, flows, flowVersions, keywords } from './tables.ts';

export const flowsFeature = (desk: Desk): Feature => ({
  tables: [flows, flowVersions, flowFiles, channelFlows, keywords],
  routes: [...flowRoutes(desk), ...startRoutes(desk), ...keywordRoutes(desk)],
  hooks: [answerComments(desk.providers), leaveDeletedChannel],
});
