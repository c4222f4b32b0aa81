import { apiConfigs } from './pt/api-configs.ts';
import { campaigns } from './pt/campaigns.ts';
import { contacts } from './pt/contacts.ts';
import { crm } from './pt/crm.ts';
import { flows } from './pt/flows.ts';
import { followUps } from './pt/follow-ups.ts';
import { integrations } from './pt/integrations.ts';
import { queueRouting } from './pt/queue-routing.ts';

export const texts = {
  apiConfigs,
  campaigns,
  contacts,
  crm,
  flows,
  followUps,
  integrations,
  queueRouting,
};
