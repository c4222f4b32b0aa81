import { apiConfigs } from './en/api-configs.ts';
import { auth } from './en/auth.ts';
import { billing } from './en/billing.ts';
import { campaigns } from './en/campaigns.ts';
import { channelMessages } from './en/channel-messages.ts';
import { closingReasons } from './en/closing-reasons.ts';
import { companies } from './en/companies.ts';
import { contacts } from './en/contacts.ts';
import { crm } from './en/crm.ts';
import { farewells } from './en/farewells.ts';
import { flows } from './en/flows.ts';
import { followUps } from './en/follow-ups.ts';
import { home } from './en/home.ts';
import { hours } from './en/hours.ts';
import { integrations } from './en/integrations.ts';
import { lines } from './en/lines.ts';
import { outages } from './en/outages.ts';
import { panel } from './en/panel.ts';
import { payments } from './en/payments.ts';
import { plans } from './en/plans.ts';
import { queueRouting } from './en/queue-routing.ts';
import { queues } from './en/queues.ts';
import { reports } from './en/reports.ts';
import { settings } from './en/settings.ts';
import { site } from './en/site.ts';
import { sla } from './en/sla.ts';
import { tags } from './en/tags.ts';
import { tasks } from './en/tasks.ts';
import { teams } from './en/teams.ts';
import { users } from './en/users.ts';
import { voice } from './en/voice.ts';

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
