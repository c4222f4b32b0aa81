import type { ServiceFault } from '../../contract/service-problems.ts';
import type { TranscriptionOptions } from '../../contract/transcription.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { DueRow } from '../../platform/jobs/due-rows.ts';

/** A voice note that has yet to be put into words. */
export interface TranscriptionRow extends DueRow {
  tenant_id: number;
  message_id: number;
  attempts: number;
}

export const transcriptions = defineTable<TranscriptionRow>('transcriptions', {
  tenant: 'tenant_id',
  contact: ['message_id'],
  retention: 'forever',
});

/** How one channel's voice notes are put into words. */
export interface TranscriberRow {
  id: number;
  tenant_id: number;
  channel_id: number;
  options: Json<TranscriptionOptions>;
  secret: string;
  fault: Json<ServiceFault> | null;
}

export const transcribers = defineTable<TranscriberRow>('transcribers', {
  tenant: 'tenant_id',
  secrets: ['secret'],
  retention: 'forever',
});

export const keyOwner = (channelId: number) => `transcriber:${channelId}`;
