import type { Desk } from '../../desk/desk.ts';
import type { Feature } from '../../platform/platform.ts';
import { Dispatcher } from '../budget/dispatcher.ts';
import { budgetRoutes } from '../budget/routes.ts';
import { budgets } from '../budget/tables.ts';
import { trackingHooks } from '../budget/tracking.ts';
import { channelWatch, tellStatuses } from '../external/callbacks.ts';
import { apiConfigRoutes } from '../external/config-routes.ts';
import { externalRoutes } from '../external/routes.ts';
import { apiConfigs, apiReplies, apiSendings } from '../external/tables.ts';
import { keepOneTunnel } from '../follow-ups/enrolment.ts';
import { followUpRoutes } from '../follow-ups/routes.ts';
import { doubtOverdueSteps, followUpSender } from '../follow-ups/sending.ts';
import { enrolments, followUps, followUpSteps, stepSendings } from '../follow-ups/tables.ts';
import { hearAnswers, readAnswersAhead } from './answers.ts';
import { moveSenders } from './moving.ts';
import { campaignRoutes } from './routes.ts';
import { campaignSender, pauseAfterRestore } from './sending.ts';
import { campaignFiles, campaigns, recipients } from './tables.ts';

/** Follow-ups come first, since each has its own time. */
const senders = [followUpSender, campaignSender];

/** All that shares a number's sending budget. */
export const campaignsFeature = (desk: Desk): Feature => ({
  tables: [
    budgets,
    campaigns,
    campaignFiles,
    recipients,
    followUps,
    followUpSteps,
    enrolments,
    stepSendings,
    apiConfigs,
    apiSendings,
    apiReplies,
  ],
  routes: [budgetRoutes, campaignRoutes, followUpRoutes, apiConfigRoutes, externalRoutes].flatMap(
    (routes) => routes(desk),
  ),
  hooks: [
    ...trackingHooks(desk.providers, senders),
    hearAnswers(desk.providers),
    readAnswersAhead,
    keepOneTunnel,
    moveSenders(desk.providers),
    pauseAfterRestore,
    doubtOverdueSteps,
    tellStatuses,
  ],
  services: [new Dispatcher(desk, senders), channelWatch(desk)],
});
