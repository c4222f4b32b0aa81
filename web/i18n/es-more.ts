import { apiConfigs } from './es/api-configs.ts';
import { billing } from './es/billing.ts';
import { campaigns } from './es/campaigns.ts';
import { companies } from './es/companies.ts';
import { contacts } from './es/contacts.ts';
import { crm } from './es/crm.ts';
import { flows } from './es/flows.ts';
import { followUps } from './es/follow-ups.ts';
import { integrations } from './es/integrations.ts';
import { payments } from './es/payments.ts';
import { plans } from './es/plans.ts';
import { queueRouting } from './es/queue-routing.ts';
import { site } from './es/site.ts';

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
