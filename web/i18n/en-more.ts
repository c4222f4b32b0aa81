import { apiConfigs } from './en/api-configs.ts';
import { campaigns } from './en/campaigns.ts';
import { contacts } from './en/contacts.ts';
import { crm } from './en/crm.ts';
import { flows } from './en/flows.ts';
import { followUps } from './en/follow-ups.ts';
import { integrations } from './en/integrations.ts';
import { queueRouting } from './en/queue-routing.ts';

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
