import type { LineProblem, PbxSettings, TrunkSettings } from '../contract/call-lines.ts';
import type { CallStatus, Direction, Outcome, RecordingLoss } from '../contract/calls.ts';
import type { LineKind } from '../contract/phone.ts';
import type { Json } from '../platform/db/json.ts';
import { defineTable } from '../platform/db/tables.ts';

export interface LineRow {
  id: number;
  tenant_id: number;
  name: string;
  kind: LineKind;
  /** Only the trunk is told this, so a call that comes to it is the trunk's. */
  key: string;
  /** Tells two lines for one account apart, without giving a token away. */
  account: string | null;
  trunk: Json<TrunkSettings> | null;
  secret: string | null;
  queue_id: number | null;
  channel_id: number | null;
  allowed_prefixes: Json<string[]>;
  blocked_prefixes: Json<string[]>;
  max_calls: number;
  is_recording: boolean;
  is_active: boolean;
  is_connected: boolean;
  problem: LineProblem | null;
  problem_detail: string | null;
  /** Raising it asks the switchboard to connect the line again. */
  revision: number;
  /** The row stays, so that the log keeps the name. */
  deleted_at: number | null;
}

export const callLines = defineTable<LineRow>('call_lines', {
  tenant: 'tenant_id',
  secrets: ['secret'],
  retention: 'forever',
});

export const lineUsers = defineTable<{ tenant_id: number; line_id: number; user_id: number }>(
  'line_users',
  { tenant: 'tenant_id', key: ['line_id', 'user_id'], retention: 'forever' },
);

/** A user without a row may call, and has no PBX of their own. */
export interface PhoneSettingsRow {
  tenant_id: number;
  user_id: number;
  is_denied: boolean;
  pbx: Json<PbxSettings> | null;
  secret: string | null;
}

export const phoneSettings = defineTable<PhoneSettingsRow>('phone_settings', {
  tenant: 'tenant_id',
  key: ['user_id'],
  secrets: ['secret'],
  retention: 'forever',
});

export interface CallRow {
  id: number;
  tenant_id: number;
  kind: LineKind;
  direction: Direction;
  status: CallStatus;
  outcome: Outcome | null;
  /** Digits with the country code, or a short number. Null if it was withheld. */
  number: string | null;
  line_id: number | null;
  /** Its id at Wavoip, or its Call-ID at the trunk, in which some carriers put the number. */
  provider_id: string | null;
  /** Who placed it, or had it last. */
  user_id: number | null;
  contact_id: number | null;
  ticket_id: number | null;
  /** The ticket's queue at that moment. */
  queue_id: number | null;
  started_at: number;
  answered_at: number | null;
  ended_at: number | null;
  /** What the provider needs to end the call after a crash, and to find its audio. Null once both are done. */
  trace: string | null;
  is_recorded: boolean;
  recording_file_key: string | null;
  recording_size: number | null;
  recording_loss: RecordingLoss | null;
}

export const calls = defineTable<CallRow>('calls', {
  tenant: 'tenant_id',
  contact: ['contact_id', 'ticket_id'],
  erasure: { number: null, provider_id: null, is_recorded: false, recording_size: null },
  files: ['recording_file_key'],
  retention: 'forever',
});

export interface SwitchboardLease {
  id: number;
  holder: string;
  /** Where the other processes pass their browsers' sockets on to. */
  address: string;
  expires_at: number;
}

export const switchboardLease = defineTable<SwitchboardLease>('switchboard_lease', {
  tenant: null,
  retention: 'forever',
});
