import type { ChannelStatus } from '../../contract/channels.ts';
import { externalLimits } from '../../contract/api-configs.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';

export interface ApiConfigRow {
  id: number;
  tenant_id: number;
  channel_id: number;
  name: string;
  token_hash: string;
  /** The channel's status as its callback last heard it. */
  told_status: ChannelStatus;
  is_active: boolean;
  renewed_at: number;
}

export const apiConfigs = defineTable<ApiConfigRow>('api_configs', {
  tenant: 'tenant_id',
  secrets: ['token_hash'],
  retention: 'forever',
});

/** A button or a row, with the caller's own id for it. */
export interface Choice {
  id?: string;
  title: string;
}

/** A message that a config sent, so that its statuses and its answers can be called back. */
export interface ApiSendingRow {
  id: number;
  tenant_id: number;
  api_config_id: number;
  conversation_id: number;
  message_id: number;
  external_key: string | null;
  /** In the order in which they were offered. */
  choices: Json<Choice[]> | null;
  created_at: number;
}

export const apiSendings = defineTable<ApiSendingRow>('api_sendings', {
  tenant: 'tenant_id',
  contact: ['conversation_id', 'message_id'],
  retention: { from: 'created_at', days: externalLimits.callbackDays },
});

/** What a request with an `Idempotency-Key` made. It holds only ids and the caller's own key. */
export interface ApiReplyRow {
  id: number;
  tenant_id: number;
  api_config_id: number;
  key: string;
  /** A digest of the request. */
  request: string;
  reply: Json<unknown>;
  created_at: number;
}

export const apiReplies = defineTable<ApiReplyRow>('api_replies', {
  tenant: 'tenant_id',
  retention: { from: 'created_at', days: externalLimits.idempotencyDays },
});
