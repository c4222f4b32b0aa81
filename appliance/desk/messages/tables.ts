import type {
  Card,
  Failure,
  FileState,
  Message,
  MessageExtras,
  MessageKind,
  MessageOrigin,
  MessageRule,
  MessageStatus,
} from '../../contract/messages.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { TextIndex } from '../../platform/db/text-index.ts';
import type { FilledTemplate } from '../../providers/messaging/port.ts';

export interface StoredReaction {
  /** The provider's id for whoever reacted; null for the company. */
  senderId: string | null;
  name: string | null;
  emoji: string;
}

/** A copy of the start of the quoted message, with the queue that it was said in. */
export type StoredQuote = NonNullable<MessageExtras['quoted']> & { queueId: number | null };

export type StoredExtras = Omit<MessageExtras, 'quoted' | 'template' | 'cards'> & {
  cards?: Card[];
  quoted?: StoredQuote;
  template?: FilledTemplate;
};

export interface MessageRow {
  id: number;
  tenant_id: number;
  conversation_id: number;
  channel_id: number;
  ticket_id: number | null;
  /** The ticket's queue at that moment. */
  queue_id: number | null;
  user_id: number | null;
  origin: MessageOrigin;
  rule: MessageRule | null;
  /** The customer's message that an automatic one answers. */
  cause_id: number | null;
  is_from_me: boolean;
  sender_name: string | null;
  kind: MessageKind;
  body: string;
  extras: Json<StoredExtras> | null;
  reactions: Json<StoredReaction[]> | null;
  status: MessageStatus;
  failure: Json<Failure> | null;
  change_failure: Json<NonNullable<Message['changeFailure']>> | null;
  provider_id: string | null;
  client_id: string | null;
  file_state: FileState | null;
  /** How to fetch the file from the provider. */
  file_reference: string | null;
  file_key: string | null;
  file_name: string | null;
  file_type: string | null;
  file_size: number | null;
  /** Whole seconds, since providers give no finer time and ours must sort among theirs. */
  sent_at: number;
  created_at: number;
  edited_at: number | null;
  deleted_at: number | null;
}

/** Its tokens carry the tenant. */
export const messageSearch: TextIndex = defineTable('message_search', {
  tenant: null,
  contact: ['id'],
  retention: 'forever',
});

export const messages = defineTable<MessageRow>('messages', {
  tenant: 'tenant_id',
  contact: ['conversation_id', 'ticket_id'],
  erasure: {
    body: '',
    extras: null,
    reactions: null,
    sender_name: null,
    failure: null,
    change_failure: null,
    // Some services spell the customer's number in it.
    provider_id: null,
    file_state: null,
    file_reference: null,
    file_name: null,
    file_type: null,
    file_size: null,
  },
  files: ['file_key'],
  textIndex: messageSearch,
  retention: 'forever',
});
