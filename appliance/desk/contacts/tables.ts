import type { ExtraField } from '../../contract/contacts.ts';
import type { Json } from '../../platform/db/json.ts';
import type { PrefixIndex } from '../../platform/db/prefix-index.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { IdentityKind } from '../../providers/messaging/port.ts';

export interface ContactRow {
  id: number;
  tenant_id: number;
  name: string;
  /** The name without accents or capitals. */
  sort_name: string;
  /** Digits with the country code. */
  number: string | null;
  email: string | null;
  picture_file_key: string | null;
  picture_size: number | null;
  /** When a channel was last asked for the name and picture. */
  profile_checked_at: number | null;
  is_group: boolean;
  is_bot_disabled: boolean;
  is_campaign_disabled: boolean;
  is_crm_disabled: boolean;
  is_ignored: boolean;
  is_rating_disabled: boolean;
  is_transcription_disabled: boolean;
  is_integration_disabled: boolean;
  description: string;
  /** A CPF or CNPJ, without punctuation. */
  document: string | null;
  extra_info: Json<ExtraField[]> | null;
  /** The same, folded for filters. `extraColumns` gives both. */
  extra_terms: string | null;
  deal_cents: number;
  wallet_user_id: number | null;
  created_at: number;
  /** From then on the row is empty, and only there for the tickets that reports count. */
  erased_at: number | null;
  /** Some of their messages have yet to be emptied. */
  is_erasing: boolean;
}

/** Its tokens carry the tenant. */
export const contactSearch: PrefixIndex = defineTable('contact_search', {
  tenant: null,
  key: ['word', 'id'],
  contact: ['id'],
  retention: 'forever',
});

export const contacts = defineTable<ContactRow>('contacts', {
  tenant: 'tenant_id',
  contact: ['id'],
  files: ['picture_file_key'],
  textIndex: contactSearch,
  retention: 'forever',
});

/** The ways a contact is recognised. `key` is derived for matching; conversations keep the exact address. */
export interface IdentityRow {
  tenant_id: number;
  contact_id: number;
  kind: IdentityKind;
  key: string;
}

export const contactIdentities = defineTable<IdentityRow>('contact_identities', {
  tenant: 'tenant_id',
  key: ['tenant_id', 'kind', 'key'],
  contact: ['contact_id'],
  retention: 'forever',
});

/** The names that a company's extra fields go by. `key` is the folded name. */
export const extraNames = defineTable<{ tenant_id: number; key: string; name: string }>(
  'extra_names',
  { tenant: 'tenant_id', key: ['tenant_id', 'key'], retention: 'forever' },
);

/** A contact on a channel. */
export interface ConversationRow {
  id: number;
  tenant_id: number;
  channel_id: number;
  contact_id: number;
  /** Where replies go, exactly as the channel gave it. */
  address: string;
  /** For a service that reports by time: what was sent until then has arrived, or been read. */
  delivered_up_to: number;
  read_up_to: number;
}

export const conversations = defineTable<ConversationRow>('conversations', {
  tenant: 'tenant_id',
  contact: ['contact_id'],
  // Tickets and messages point here. The erasure itself replaces the address, which must stay unique.
  erasure: 'keep',
  retention: 'forever',
});
