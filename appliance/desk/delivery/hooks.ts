import type { Hook } from '../../platform/db/transaction.ts';
import type { MessageRow } from '../messages/tables.ts';

export interface Departure {
  message: MessageRow;
  /** A handler sets it. What is held is asked about again later, unless a reply waits behind it. */
  verdict: 'send' | 'hold' | 'withdraw';
}

/** The last word on a bulk message, in its locked conversation, before each attempt to send it. */
export const bulkLeaving: Hook<Departure> = 'message.bulk-leaving';

/** The rows are those of an earlier moment, and what was due then has probably been sent since. */
export const backupRestored: Hook<{ takenAt: number }> = 'backup.restored';
