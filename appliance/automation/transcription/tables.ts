import { defineTable } from '../../platform/db/tables.ts';
import type { DueRow } from '../../platform/jobs/due-rows.ts';

/** A voice note that has yet to be put into words. It falls due when its file has come. */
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
