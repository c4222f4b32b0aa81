import type { Hook } from '../../platform/db/transaction.ts';
import type { ContactRow } from './tables.ts';

/** Runs before the rows of `gone` move to `kept`, for a table that allows a contact only one row. */
export const contactsMerging: Hook<{ kept: ContactRow; gone: ContactRow }> = 'contacts.merging';
