import { apiConfigs } from './es/api-configs.ts';
import { campaigns } from './es/campaigns.ts';
import { contacts } from './es/contacts.ts';
import { crm } from './es/crm.ts';
import { flows } from './es/flows.ts';
import { followUps } from './es/follow-ups.ts';
import { integrations } from './es/integrations.ts';
import { queueRouting } from './es/queue-routing.ts';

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
