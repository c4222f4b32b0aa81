import { apiConfigs } from './en/api-configs.ts';
import { billing } from './en/billing.ts';
import { campaigns } from './en/campaigns.ts';
import { companies } from './en/companies.ts';
import { contacts } from './en/contacts.ts';
import { crm } from './en/crm.ts';
import { flows } from './en/flows.ts';
import { followUps } from './en/follow-ups.ts';
import { integrations } from './en/integrations.ts';
import { payments } from './en/payments.ts';
import { plans } from './en/plans.ts';
import { queueRouting } from './en/queue-routing.ts';
import { site } from './en/site.ts';

export const texts = {
  apiConfigs,
  campaigns,
  contacts,
  crm,
  flows,
  followUps,
  integrations,
  queueRouting,
  companies,
  plans,
  payments,
  site,
  billing,
};
