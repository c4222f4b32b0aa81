import type { Graph } from '../../contract/flow-graph.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Attachment } from '../../platform/files/attachment.ts';

export interface FlowRow {
  id: number;
  tenant_id: number;
  name: string;
  description: string;
  is_active: boolean;
  is_for_transfer: boolean;
  is_for_crm: boolean;
  /** As a `phoneKey`. */
  test_number: string | null;
  draft: Json<Graph>;
  revision: number;
  /** The latest published one. */
  version: number | null;
  /** The draft differs from it. */
  is_changed: boolean;
  updated_at: number;
}

export const flows = defineTable<FlowRow>('flows', { tenant: 'tenant_id', retention: 'forever' });

/** Never changed, so a conversation ends on the version that it began with. */
export interface VersionRow {
  id: number;
  tenant_id: number;
  flow_id: number;
  version: number;
  graph: Json<Graph>;
  username: string;
  published_at: number;
  /** When a newer one was published. */
  replaced_at: number | null;
}

export const flowVersions = defineTable<VersionRow>('flow_versions', {
  tenant: 'tenant_id',
  retention: 'forever',
});

export interface FlowFileRow extends Attachment {
  id: number;
  tenant_id: number;
  flow_id: number;
  /** The latest version that sends it. */
  last_version: number | null;
}

export const flowFiles = defineTable<FlowFileRow>('flow_files', {
  tenant: 'tenant_id',
  files: ['file_key'],
  retention: 'forever',
});

/** Each channel's default flow. */
export const channelFlows = defineTable<{ tenant_id: number; channel_id: number; flow_id: number }>(
  'channel_flows',
  { tenant: 'tenant_id', key: ['channel_id'], retention: 'forever' },
);

export interface KeywordRow {
  id: number;
  tenant_id: number;
  keyword: string;
  is_exact: boolean;
  channel_id: number | null;
  /** Null for one that answers comments. */
  flow_id: number | null;
  public_reply: string;
  private_reply: string;
  is_active: boolean;
}

export const keywords = defineTable<KeywordRow>('keywords', {
  tenant: 'tenant_id',
  retention: 'forever',
});
