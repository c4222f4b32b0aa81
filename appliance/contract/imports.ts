import { z } from 'zod';
import { contactFlags } from './contacts.ts';
import { endpoint } from './endpoint.ts';
import { RefusalBody } from './errors.ts';
import { Done, Flag, Id, repeated } from './fields.ts';
import { MEDIA_PATH } from './files.ts';
import { MB } from './limits.ts';
import { Language } from './tenants.ts';

export const importLimits = {
  fileBytes: 50 * MB,
  rows: 500_000,
  columns: 200,
  /** A file's own tags are created, until the company has this many. */
  tags: 500,
  previewRows: 8,
  /** The file of refused rows has them all. */
  rejectedListed: 10_000,
} as const;

/** Where a column goes. Only `extra` and `skip` may be given to several. */
export const ImportTarget = z.enum([
  'name',
  'surname',
  'number',
  'areaCode',
  'email',
  'document',
  'description',
  'deal',
  'tags',
  'wallet',
  'lane',
  ...contactFlags,
  /** How an export names a contact that has no number. */
  'id',
  'extra',
  'skip',
]);
export type ImportTarget = z.infer<typeof ImportTarget>;

export const ImportOptions = z.object({
  /** One for each column, from the left. Without it, the header decides. */
  columns: repeated(ImportTarget).optional(),
  /** Given to every contact in the file. */
  tagIds: repeated(Id('tag')).default([]),
  /** Whether the file's values replace those that a contact has. Otherwise they only fill blanks. */
  overwrite: Flag.default(true),
});
export type ImportOptions = z.infer<typeof ImportOptions>;

export const ImportFault = z.enum([
  'no-name',
  'no-number',
  'number',
  'no-area-code',
  'rounded-number',
  'email',
  'document',
  'deal',
  'flag',
  'wallet',
  'lane',
  'tag',
  'damaged-text',
  'formula-error',
  'too-long',
  'too-many',
  'misaligned',
]);
export type ImportFault = z.infer<typeof ImportFault>;

export const ContactImport = z.object({
  id: z.number(),
  /** A `draft` was sent for a preview, and has not been started. */
  status: z.enum(['draft', 'running', 'done', 'failed']),
  fileName: z.string(),
  /** Rows that are not empty, once they have been counted. */
  total: z.number().nullable(),
  done: z.number(),
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  rejectedCount: z.number(),
  /** `line` counts the file's lines from 1. */
  rejected: z.array(z.object({ line: z.number(), fault: ImportFault, reason: z.string() })),
  /** Why it `failed`. */
  failure: RefusalBody.nullable(),
});
export type ContactImport = z.infer<typeof ContactImport>;

const params = z.object({ id: Id('contactImport') });

/** Of the reasons. The default is the company's. */
const language = Language.optional();

export const importContacts = endpoint({
  method: 'POST',
  path: '/contacts/import',
  summary: 'Import a CSV or xlsx file of contacts. It starts at once, unless it is a `draft`',
  access: 'contacts.manage',
  uploads: { file: importLimits.fileBytes, total: importLimits.fileBytes, count: 1 },
  body: ImportOptions.extend({ draft: Flag.default(false) }),
  reply: ContactImport,
});

export const ImportPreview = z.object({
  columns: z.array(z.object({ header: z.string(), example: z.string(), target: ImportTarget })),
  /** Whether it can start with these columns. */
  isComplete: z.boolean(),
  /** The first few, as they would be imported. */
  rows: z.array(
    z.object({
      line: z.number(),
      name: z.string(),
      number: z.string(),
      isKnown: z.boolean(),
      reason: z.string().nullable(),
    }),
  ),
});
export type ImportPreview = z.infer<typeof ImportPreview>;

export const previewImport = endpoint({
  method: 'POST',
  path: '/contacts/imports/{id}/preview',
  summary: 'How a draft would be read. It changes nothing',
  access: 'contacts.manage',
  params,
  body: ImportOptions.pick({ columns: true }).extend({ language }),
  reply: ImportPreview,
});

export const startImport = endpoint({
  method: 'POST',
  path: '/contacts/imports/{id}/start',
  summary: 'Start a draft',
  access: 'contacts.manage',
  params,
  body: ImportOptions,
  reply: ContactImport,
});

export const listImports = endpoint({
  method: 'GET',
  path: '/contacts/imports',
  summary: 'The latest imports, newest first, without their refused rows',
  access: 'contacts.manage',
  reply: z.object({ imports: z.array(ContactImport) }),
});

export const getImport = endpoint({
  method: 'GET',
  path: '/contacts/imports/{id}',
  summary: "An import's progress, and the first of its refused rows",
  access: 'contacts.manage',
  params,
  query: z.object({
    language,
    limit: z.coerce
      .number<number>()
      .int()
      .min(0)
      .max(importLimits.rejectedListed)
      .default(importLimits.rejectedListed),
  }),
  reply: ContactImport,
});

export const deleteImport = endpoint({
  method: 'DELETE',
  path: '/contacts/imports/{id}',
  summary: 'Stop an import, and forget its file and refused rows. The contacts that it added stay',
  access: 'contacts.manage',
  params,
  reply: Done,
});

export const getRejectedRows = endpoint({
  method: 'GET',
  path: `${MEDIA_PATH}/imports/{id}/rejected`,
  summary:
    'The refused rows with their reasons, as a CSV to mend and import. Also takes the download cookie',
  access: 'contacts.manage',
  params,
  query: z.object({ language }),
  reply: 'text/csv',
});
