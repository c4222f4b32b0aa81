import type { RefusalBody } from '../../contract/errors.ts';
import type { ContactImport, ImportFault, ImportOptions } from '../../contract/imports.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';

export interface ImportRow {
  id: number;
  tenant_id: number;
  user_id: number;
  status: ContactImport['status'];
  /** Null once it has finished. */
  file_key: string | null;
  file_name: string;
  options: Json<ImportOptions>;
  /** For the file of refused rows. */
  header: Json<string[]>;
  failure: Json<RefusalBody> | null;
  total: number | null;
  /** How many rows have been dealt with, and so where to go on after a restart. */
  done: number;
  created: number;
  updated: number;
  rejected: number;
  touched_at: number;
  finished_at: number | null;
}

export const contactImports = defineTable<ImportRow>('contact_imports', {
  tenant: 'tenant_id',
  files: ['file_key'],
  retention: { from: 'finished_at', days: 7 },
});

export interface RejectedRow {
  tenant_id: number;
  import_id: number;
  line: number;
  fault: ImportFault;
  /** What was wrong, or the column that it was in. */
  value: string;
  cells: Json<string[]>;
}

/** They go with their import. */
export const rejectedRows = defineTable<RejectedRow>('rejected_rows', {
  tenant: 'tenant_id',
  key: ['import_id', 'line'],
  retention: 'forever',
});
