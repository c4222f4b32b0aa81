import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Done, Id, Instant, Named, PageNumber } from './fields.ts';

export const invoiceLimits = { issuedDaysAhead: 20, perPage: 25, graceDays: 60 } as const;

export const InvoiceStatus = z.enum(['open', 'overdue', 'paid']);
export type InvoiceStatus = z.infer<typeof InvoiceStatus>;

export const GatewayType = z.enum(['pix', 'mercadopago', 'asaas', 'efi', 'stripe']);
export type GatewayType = z.infer<typeof GatewayType>;

export const Invoice = z.object({
  id: z.number(),
  number: z.number(),
  plan: z.string(),
  months: z.number(),
  value: z.number(),
  dueDate: z.iso.date(),
  status: InvoiceStatus,
  paidAt: Instant.nullable(),
});
export type Invoice = z.infer<typeof Invoice>;

/** Something about the money that a person must settle with the company. */
export const InvoiceWarning = z.enum(['other-amount', 'paid-twice', 'refunded']);
export type InvoiceWarning = z.infer<typeof InvoiceWarning>;

export const PlatformInvoice = Invoice.extend({
  company: Named,
  paidBy: z.enum([...GatewayType.exclude(['pix']).options, 'admin']).nullable(),
  warning: InvoiceWarning.nullable(),
  /** The latest one, or why there will be none. */
  reminder: z.enum(['queued', 'sent', 'failed', 'no-phone']).nullable(),
  remindedAt: Instant.nullable(),
});
export type PlatformInvoice = z.infer<typeof PlatformInvoice>;

const params = z.object({ id: Id('invoice') });
const paged = z.object({ pageNumber: PageNumber });
const counted = { count: z.number(), hasMore: z.boolean() };
const PlatformInvoices = z.object({ invoices: z.array(PlatformInvoice), ...counted });

export const listInvoices = endpoint({
  method: 'GET',
  path: '/invoices',
  summary: "The company's invoices, newest first, and how they can be paid",
  access: 'settings.manage',
  whenExpired: true,
  query: paged,
  reply: z.object({
    invoices: z.array(Invoice),
    ...counted,
    /** Null until the platform takes Pix. */
    payment: z.object({ needsDocument: z.boolean(), document: z.string().nullable() }).nullable(),
  }),
});

export const getInvoice = endpoint({
  method: 'GET',
  path: '/invoices/{id}',
  summary: "One of the company's invoices",
  access: 'settings.manage',
  whenExpired: true,
  params,
  reply: Invoice,
});

export const PixCode = z.object({
  /** The copy-and-paste code, which is also the QR code's text. */
  code: z.string(),
  value: z.number(),
  expiresAt: Instant.nullable(),
  /** False for a plain key, whose payments the platform's admin confirms. */
  isAutomatic: z.boolean(),
});
export type PixCode = z.infer<typeof PixCode>;

export const requestPix = endpoint({
  method: 'POST',
  path: '/invoices/{id}/pix',
  summary: 'A Pix code for an invoice. Asking again gives the same one while it is good',
  access: 'settings.manage',
  whenExpired: true,
  params,
  body: z.object({ document: z.string().trim().min(1).max(30).optional() }),
  reply: PixCode,
});

export const InvoiceView = z.enum([...InvoiceStatus.options, 'warning']);
export type InvoiceView = z.infer<typeof InvoiceView>;

export const listAllInvoices = endpoint({
  method: 'GET',
  path: '/admin/invoices',
  summary: "Every company's invoices, unpaid ones first",
  access: 'platform.manage',
  query: paged.extend({ status: InvoiceView.optional() }),
  reply: PlatformInvoices,
});

export const listCompanyInvoices = endpoint({
  method: 'GET',
  path: '/admin/invoices/list/{id}',
  summary: "One company's invoices",
  access: 'platform.manage',
  params: z.object({ id: Id('company') }),
  query: paged,
  reply: PlatformInvoices,
});

export const issueInvoice = endpoint({
  method: 'POST',
  path: '/admin/invoices',
  summary: "Issue a company's next invoice now, or give the one that is unpaid",
  access: 'platform.manage',
  body: z.object({ tenantId: Id('company') }),
  reply: PlatformInvoice,
});

export const updateInvoice = endpoint({
  method: 'PUT',
  path: '/admin/invoices/{id}',
  summary: 'Mark an invoice paid, which extends the due date once, or dismiss its warning',
  access: 'platform.manage',
  params,
  body: z.object({ status: z.literal('paid').optional(), warning: z.null().optional() }),
  reply: PlatformInvoice,
});

export const deleteInvoice = endpoint({
  method: 'DELETE',
  path: '/admin/invoices/{id}',
  summary: 'Delete an invoice. The due date stays as it is',
  access: 'platform.manage',
  params,
  reply: Done,
});
