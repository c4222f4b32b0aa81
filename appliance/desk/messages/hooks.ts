import type { Hook } from '../../platform/db/transaction.ts';
import type { MessageRow } from './tables.ts';

/** Every message, in or out, in its locked conversation. */
export const messageAdded: Hook<MessageRow> = 'message.added';

export const messageStatusChanged: Hook<MessageRow> = 'message.status-changed';

/** A file that was being fetched has come, or will not. */
export const downloadEnded: Hook<MessageRow> = 'message.download-ended';
