import type { CampaignContent, CampaignPause, CampaignStatus } from '../../contract/campaigns.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Attachment } from '../../platform/files/attachment.ts';
import type { SendingRow } from '../budget/tables.ts';

export interface CampaignRow {
  id: number;
  tenant_id: number;
  channel_id: number;
  name: string;
  status: CampaignStatus;
  pause: CampaignPause | null;
  content: Json<CampaignContent>;
  delay_seconds: number;
  /** How many it has sent, which picks the next variant. */
  turns: number;
  start_at: number;
  /** Of the campaigns on one number, the one that has waited longest goes next. */
  last_turn_at: number;
  finished_at: number | null;
  created_at: number;
}

export const campaigns = defineTable<CampaignRow>('campaigns', {
  tenant: 'tenant_id',
  retention: 'forever',
});

export interface CampaignFileRow extends Attachment {
  id: number;
  tenant_id: number;
  campaign_id: number;
  position: number;
}

export const campaignFiles = defineTable<CampaignFileRow>('campaign_files', {
  tenant: 'tenant_id',
  files: ['file_key'],
  retention: 'forever',
});

/** A contact is added once. After a merge it may have two rows, and the later turn is skipped. */
export interface RecipientRow extends SendingRow {
  campaign_id: number;
  /** From 1. */
  variant: number | null;
}

export const recipients = defineTable<RecipientRow>('campaign_recipients', {
  tenant: 'tenant_id',
  contact: ['contact_id'],
  erasure: { problem: null },
  retention: 'forever',
});
