import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Name, rule } from './fields.ts';
import { Plan } from './plans.ts';

export const MAIN_TENANT_ID = 1;

export const languages = ['pt', 'en', 'es'] as const;
export const Language = z.enum(languages);
export type Language = z.infer<typeof Language>;

/** How many months one invoice pays for. */
export const recurrenceMonths = {
  monthly: 1,
  bimonthly: 2,
  quarterly: 3,
  semiannual: 6,
  annual: 12,
} as const;
export const Recurrence = z.enum(['monthly', 'bimonthly', 'quarterly', 'semiannual', 'annual']);
export type Recurrence = z.infer<typeof Recurrence>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const TimeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, rule('timeZone'))
  .meta({ example: 'America/Manaus' });
/** ISO 3166-1. It completes phone numbers that are typed without a country code. */
const Country = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{2}$/)
  .meta({ example: 'BR' });

export const NewLocale = z.object({
  timeZone: TimeZone.default('America/Sao_Paulo'),
  language: Language.default('pt'),
  country: Country.default('BR'),
});

export const Tenant = z.object({
  id: z.number(),
  name: z.string(),
  timeZone: z.string(),
  language: Language,
  country: z.string(),
});
export type Tenant = z.infer<typeof Tenant>;

export const updateTenant = endpoint({
  method: 'PUT',
  path: '/tenants/current',
  summary: "Change the company's name, time zone, language or country",
  access: 'settings.manage',
  body: z
    .object({ name: Name, timeZone: TimeZone, language: Language, country: Country })
    .partial(),
  reply: Tenant,
});

export const getDueDate = endpoint({
  method: 'GET',
  path: '/tenants/date',
  summary: "The plan's due date, which is null without a plan",
  access: 'signed-in',
  whenExpired: true,
  reply: z.object({
    dueDate: z.iso.date().nullable(),
    /** Only if the plan ends before that day does: `HH:mm` in the company's time zone. */
    dueTime: z.string().optional(),
    expired: z.boolean(),
    /** Only while the company is overdue and still let in: the last such day. */
    graceUntil: z.iso.date().optional(),
  }),
});

export const getTenantPlan = endpoint({
  method: 'GET',
  path: '/tenants/plan',
  summary: "The company's plan and how much of it is in use",
  access: 'signed-in',
  whenExpired: true,
  reply: z.object({
    plan: Plan.nullable(),
    usage: z.object({ users: z.number(), connections: z.number() }),
  }),
});
