import type { Feature, Platform } from '../platform/platform.ts';
import { accessPresenter } from './access/changes.ts';
import { auditEntries } from './audit/audit.ts';
import { chatPresenter } from './chat/events.ts';
import { chatRoutes } from './chat/routes.ts';
import { chatMessages, chatSeats } from './chat/tables.ts';
import { staffListPresenter } from './lists.ts';
import { plans } from './plans/plans.ts';
import { planRoutes } from './plans/routes.ts';
import { platformOptions } from './platform-options.ts';
import { absenceSweep, presencePresenter } from './presence/presence.ts';
import { pictureRoutes } from './profile/pictures.ts';
import { profileRoutes } from './profile/routes.ts';
import { queues } from './queues/queues.ts';
import { queueRoutes } from './queues/routes.ts';
import type { Doorway } from './sessions/doorway.ts';
import { sessionRoutes } from './sessions/routes.ts';
import { loginHoursSweep, sessionPresenter, sessions } from './sessions/sessions.ts';
import { settingRoutes } from './settings/routes.ts';
import { settings } from './settings/settings.ts';
import { setupLinks } from './setup/links.ts';
import { setupRoutes } from './setup/routes.ts';
import { taskRoutes } from './tasks/routes.ts';
import { taskPresenter, tasks } from './tasks/tasks.ts';
import { teamPurger } from './teams/actions.ts';
import { teamRoutes } from './teams/routes.ts';
import { teams, teamUsers } from './teams/tables.ts';
import { tenantPurgeSweep } from './tenants/purge.ts';
import { tenantRoutes } from './tenants/routes.ts';
import { tenants } from './tenants/tenants.ts';
import { recoveryCodes } from './two-factor/recovery-codes.ts';
import { Authenticators } from './two-factor/two-factor.ts';
import { userRoutes } from './users/routes.ts';
import { userChannels, userQueues, users } from './users/tables.ts';

function doorRoutes(platform: Platform, doorway: Doorway) {
  const authenticators = new Authenticators(platform);
  return [sessionRoutes, setupRoutes, profileRoutes].flatMap((routes) =>
    routes(platform, doorway, authenticators),
  );
}

export const accountsFeature = (platform: Platform, doorway: Doorway): Feature => ({
  tables: [
    plans,
    platformOptions,
    tenants,
    settings,
    users,
    queues,
    userQueues,
    userChannels,
    sessions,
    setupLinks,
    auditEntries,
    recoveryCodes,
    teams,
    teamUsers,
    chatMessages,
    chatSeats,
    tasks,
  ],
  routes: [
    ...doorRoutes(platform, doorway),
    ...tenantRoutes(platform),
    ...planRoutes(platform),
    ...settingRoutes(platform),
    ...userRoutes(platform),
    ...pictureRoutes(platform),
    ...queueRoutes(platform),
    ...teamRoutes(platform),
    ...chatRoutes(platform),
    ...taskRoutes(platform),
  ],
  workers: [
    absenceSweep(platform),
    tenantPurgeSweep(platform),
    loginHoursSweep(platform),
    teamPurger(platform),
  ],
  presenters: [
    accessPresenter,
    sessionPresenter,
    presencePresenter,
    staffListPresenter,
    chatPresenter,
    taskPresenter,
  ],
});
