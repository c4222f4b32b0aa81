import { apiConfigs } from './pt/api-configs.ts';
import { billing } from './pt/billing.ts';
import { campaigns } from './pt/campaigns.ts';
import { companies } from './pt/companies.ts';
import { contacts } from './pt/contacts.ts';
import { crm } from './pt/crm.ts';
import { flows } from './pt/flows.ts';
import { followUps } from './pt/follow-ups.ts';
import { integrations } from './pt/integrations.ts';
import { payments } from './pt/payments.ts';
import { plans } from './pt/plans.ts';
import { queueRouting } from './pt/queue-routing.ts';
import { site } from './pt/site.ts';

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
