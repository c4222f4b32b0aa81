import type { HubNetwork } from '../../contract/channel-fields.ts';
import type { ChannelMessages } from '../../contract/channel-messages.ts';
import type { ChannelProblem, ChannelStatus, ChannelType } from '../../contract/channels.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';

export type Fields = Record<string, unknown>;

export interface ChannelRow {
  id: number;
  tenant_id: number;
  name: string;
  type: ChannelType;
  /** Names the channel in public addresses, where an id could be guessed. */
  key: string;
  queue_id: number | null;
  /** Its new tickets wait for this user. */
  user_id: number | null;
  is_default: boolean;
  /** What a hub channel relays. */
  network: HubNetwork | null;
  /** The type's own fields, except the secret ones. */
  settings: Json<Fields>;
  automatic: Json<Partial<ChannelMessages>>;
  /** The secret ones, sealed. */
  secrets: string;
  status: ChannelStatus;
  problem: ChannelProblem | null;
  problem_detail: string | null;
  /** The account at the service that the credentials last showed. */
  account_id: string | null;
  account_label: string | null;
  /** The account whose ids the stored messages carry. */
  history_account_id: string | null;
  /** No other channel in the appliance can have this account meanwhile. */
  is_holding_account: boolean;
  is_demo: boolean;
  /** An admin has disconnected it: its holder logs the phone out, and nobody runs it until a restart. */
  is_unlinked: boolean;
  pairing_qr: string | null;
  pairing_code: string | null;
  pairing_started_at: number | null;
  /** What the admin entered for a Meta channel, by which its webhook calls are routed. */
  meta_account_id: string | null;
  meta_business_id: string | null;
  last_received_at: number | null;
  last_sent_at: number | null;
  /** Since when it has lacked a connection that it once had. */
  down_since: number | null;
  was_down_from: number | null;
  was_down_to: number | null;
  /** Failed tries to connect since it last was. */
  retries: number;
  /** How often it was restarted for its present silence. */
  silent_restarts: number;
  /** A copy of the company's `rejectCalls`, since a client is opened from this row alone. */
  is_rejecting_calls: boolean;
  is_pausing_new_chats: boolean;
  is_lacking_ffmpeg: boolean;
  /** Raising it asks whichever process runs the channel to start it again. */
  revision: number;
  created_at: number;
  updated_at: number;
  /** The empty row stays, so that a user who was limited to this channel does not come to see all. */
  deleted_at: number | null;
}

export type ChannelRef = Pick<ChannelRow, 'id' | 'tenant_id'>;

export const channels = defineTable<ChannelRow>('channels', {
  tenant: 'tenant_id',
  secrets: ['secrets'],
  retention: 'forever',
});

export const channelLeases = defineTable<{
  tenant_id: number;
  channel_id: number;
  holder: string;
  expires_at: number;
}>('channel_leases', {
  tenant: 'tenant_id',
  key: ['channel_id'],
  retention: 'forever',
});

/** One row for each minute in which something came in: what is usual for the channel. */
export const channelTraffic = defineTable<{ tenant_id: number; channel_id: number; at: number }>(
  'channel_traffic',
  {
    tenant: 'tenant_id',
    key: ['channel_id', 'at'],
    retention: { from: 'at', days: 15 },
  },
);
