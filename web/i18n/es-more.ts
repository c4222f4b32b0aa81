import { apiConfigs } from './es/api-configs.ts';
import { auth } from './es/auth.ts';
import { billing } from './es/billing.ts';
import { campaigns } from './es/campaigns.ts';
import { channelMessages } from './es/channel-messages.ts';
import { closingReasons } from './es/closing-reasons.ts';
import { companies } from './es/companies.ts';
import { contacts } from './es/contacts.ts';
import { crm } from './es/crm.ts';
import { farewells } from './es/farewells.ts';
import { flows } from './es/flows.ts';
import { followUps } from './es/follow-ups.ts';
import { home } from './es/home.ts';
import { hours } from './es/hours.ts';
import { integrations } from './es/integrations.ts';
import { lines } from './es/lines.ts';
import { outages } from './es/outages.ts';
import { panel } from './es/panel.ts';
import { payments } from './es/payments.ts';
import { plans } from './es/plans.ts';
import { queueRouting } from './es/queue-routing.ts';
import { queues } from './es/queues.ts';
import { reports } from './es/reports.ts';
import { settings } from './es/settings.ts';
import { site } from './es/site.ts';
import { sla } from './es/sla.ts';
import { tags } from './es/tags.ts';
import { tasks } from './es/tasks.ts';
import { teams } from './es/teams.ts';
import { users } from './es/users.ts';
import { voice } from './es/voice.ts';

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
