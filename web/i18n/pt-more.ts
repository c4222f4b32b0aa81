import { apiConfigs } from './pt/api-configs.ts';
import { auth } from './pt/auth.ts';
import { billing } from './pt/billing.ts';
import { campaigns } from './pt/campaigns.ts';
import { channelMessages } from './pt/channel-messages.ts';
import { closingReasons } from './pt/closing-reasons.ts';
import { companies } from './pt/companies.ts';
import { contacts } from './pt/contacts.ts';
import { crm } from './pt/crm.ts';
import { farewells } from './pt/farewells.ts';
import { flows } from './pt/flows.ts';
import { followUps } from './pt/follow-ups.ts';
import { home } from './pt/home.ts';
import { hours } from './pt/hours.ts';
import { integrations } from './pt/integrations.ts';
import { lines } from './pt/lines.ts';
import { outages } from './pt/outages.ts';
import { panel } from './pt/panel.ts';
import { payments } from './pt/payments.ts';
import { plans } from './pt/plans.ts';
import { queueRouting } from './pt/queue-routing.ts';
import { queues } from './pt/queues.ts';
import { reports } from './pt/reports.ts';
import { settings } from './pt/settings.ts';
import { site } from './pt/site.ts';
import { sla } from './pt/sla.ts';
import { tags } from './pt/tags.ts';
import { tasks } from './pt/tasks.ts';
import { teams } from './pt/teams.ts';
import { users } from './pt/users.ts';
import { voice } from './pt/voice.ts';

export const texts = {
  apiConfigs,
  auth,
  billing,
  campaigns,
  channelMessages,
  closingReasons,
  companies,
  contacts,
  crm,
  farewells,
  flows,
  followUps,
  home,
  hours,
  integrations,
  lines,
  outages,
  panel,
  payments,
  plans,
  queueRouting,
  queues,
  reports,
  settings,
  site,
  sla,
  tags,
  tasks,
  teams,
  users,
  voice,
};
