import { z } from 'zod';
import { ChannelLabel } from './channels.ts';
import { endpoint } from './endpoint.ts';
import { Id, Instant, TimeOfDay, Wording } from './fields.ts';
import { limits } from './limits.ts';
import { FailureReason } from './messages.ts';
import { TemplateContent } from './templates.ts';

/** What campaigns, follow-ups and the external API have in common. `docs/campaigns.md` lists these. */
export const sendingLimits = {
  daily: { paired: 1000, max: 1_000_000 },
  /** A number stops when this many of its latest sends have failed. */
  failures: { count: 10, among: 25 },
  optOutWords: { count: 10, length: 30 },
  /** For so long after a send, what the customer writes counts as an answer to it. */
  answerDays: 30,
} as const;

/** Why somebody was passed over, before any message was made. */
export const SkipReason = z.enum(['opted-out', 'duplicate', 'no-address', 'unfit-value']);

export const Problem = z.object({
  reason: z.enum([...FailureReason.options, ...SkipReason.options]),
  /** The provider's own words, or the template's variable. */
  detail: z.string().optional(),
});
export type Problem = z.infer<typeof Problem>;

/** After `queued`, it is the status of the message. */
export const SendingStatus = z.enum([
  'pending',
  'queued',
  'sent',
  'delivered',
  'read',
  'played',
  'unconfirmed',
  'error',
  'skipped',
]);
export type SendingStatus = z.infer<typeof SendingStatus>;

const Value = z.string().trim().max(limits.templateValueLength);

/** What fills one variable of a template. `text` may hold `{{firstName}}` and the like. */
export const MappedValue = z.object({
  text: Value.min(1),
  /** Goes instead when `text` comes out empty. */
  fallback: Value.default(''),
});
export type MappedValue = z.infer<typeof MappedValue>;

export const TemplateChoice = z.object({
  templateId: Id('template'),
  /** One for each of the template's variables, in their order. */
  values: z.array(MappedValue).max(50).default([]),
});
export type TemplateChoice = z.infer<typeof TemplateChoice>;

/** With the template as it was when it was chosen. */
export const ChosenTemplate = z.object({
  templateId: z.number(),
  values: z.array(MappedValue),
  content: TemplateContent,
});
export type ChosenTemplate = z.infer<typeof ChosenTemplate>;

export const SendingRules = z.object({
  /** Messages that the number may start in one of the company's days. Null for no limit. */
  dailyLimit: z.number().int().min(1).max(sendingLimits.daily.max).nullable(),
  /** When campaigns and follow-ups go; null for always. Sunday is day 0. */
  hours: z
    .object({
      from: TimeOfDay,
      to: TimeOfDay,
      days: z.array(z.number().int().min(0).max(6)).min(1).max(7),
    })
    .nullable(),
  /** A message that is only one of these turns the contact's campaigns off. */
  optOutWords: z
    .array(z.string().trim().min(1).max(sendingLimits.optOutWords.length))
    .max(sendingLimits.optOutWords.count),
  optOutReply: Wording,
});
export type SendingRules = z.infer<typeof SendingRules>;

/** Why nothing goes from a number for now. The last two need an admin. */
export const Hold = z.enum([
  'plan',
  'archived',
  'offline',
  'hours',
  'daily-limit',
  'restricted',
  'failures',
]);
export type Hold = z.infer<typeof Hold>;

export const Budget = SendingRules.extend({
  channel: ChannelLabel,
  spentToday: z.number(),
  hold: Hold.nullable(),
  /** The failure that stopped it. */
  halt: Problem.extend({ at: Instant }).nullable(),
});
export type Budget = z.infer<typeof Budget>;

const params = z.object({ id: Id('channel') });

export const listBudgets = endpoint({
  method: 'GET',
  path: '/sending-budgets',
  summary: "Each channel's sending rules, what it has spent today, and what holds it",
  access: 'campaigns.manage',
  reply: z.object({ budgets: z.array(Budget) }),
});

export const updateBudget = endpoint({
  method: 'PUT',
  path: '/sending-budgets/{id}',
  summary: "Change a channel's sending rules",
  access: 'campaigns.manage',
  params,
  body: SendingRules.partial(),
  reply: Budget,
});

export const resumeBudget = endpoint({
  method: 'POST',
  path: '/sending-budgets/{id}/resume',
  summary: 'Let a channel that stopped itself send again',
  access: 'campaigns.manage',
  params,
  reply: Budget,
});
