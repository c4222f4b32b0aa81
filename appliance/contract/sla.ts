import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Done, Id, Instant } from './fields.ts';

export const slaLimits = {
  /** Of a target, in minutes of business hours. */
  minutes: { min: 2, max: 60_000 },
  alertsShown: 50,
  alertDays: 7,
} as const;

export const SlaGoal = z.enum(['firstReply', 'resolution']);
export type SlaGoal = z.infer<typeof SlaGoal>;

/** `near` is from when supervisors are alerted. */
export const SlaState = z.enum(['onTime', 'near', 'missed']);
export type SlaState = z.infer<typeof SlaState>;

/** `atRisk` takes the missed ones too. */
export const SlaFilter = z.enum(['atRisk', 'missed']);
export type SlaFilter = z.infer<typeof SlaFilter>;

const Target = z.number().int().min(slaLimits.minutes.min).max(slaLimits.minutes.max).nullable();

/** A queue's, in minutes of its business hours. Null is no target. */
export const SlaTargets = z.object({ firstReplyMinutes: Target, resolutionMinutes: Target });

/** The most pressing of a ticket's running deadlines. */
export const Deadline = z.object({ goal: SlaGoal, state: SlaState, dueAt: Instant });
export type Deadline = z.infer<typeof Deadline>;

export const SlaAlert = z.object({
  id: z.number(),
  ticketId: z.number(),
  contactName: z.string(),
  queueName: z.string().nullable(),
  username: z.string().nullable(),
  goal: SlaGoal,
  /** How it stands now. */
  outcome: z.enum(['near', 'missed', 'met', 'eased']),
  dueAt: Instant.nullable(),
  createdAt: Instant,
  isRead: z.boolean(),
});
export type SlaAlert = z.infer<typeof SlaAlert>;

export const listSlaAlerts = endpoint({
  method: 'GET',
  path: '/sla/alerts',
  summary: 'The latest alerts about deadlines of the tickets that the caller supervises',
  access: 'panel.view',
  reply: z.object({ alerts: z.array(SlaAlert) }),
});

export const readSlaAlerts = endpoint({
  method: 'POST',
  path: '/sla/alerts/read',
  summary: "Mark the caller's alerts as read: one ticket's, or all",
  access: 'panel.view',
  body: z.object({ ticketId: Id('ticket').optional() }),
  reply: Done,
});
