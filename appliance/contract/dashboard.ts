import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Named } from './fields.ts';
import { Chart, Days, TicketLists } from './reports.ts';

/** What is counted in a ticket's life. `docs/reports.md` defines each. */
export const MilestoneKind = z.enum(['created', 'resolved', 'taken', 'replied', 'rated']);
export type MilestoneKind = z.infer<typeof MilestoneKind>;

/** Whether times run around the clock, or only in the queue's business hours. */
export const Timing = z.enum(['calendar', 'business']);
export type Timing = z.infer<typeof Timing>;

const Average = z.number().nullable();

/** How many of each milestone, and their averages. An average of nothing is null. */
export const Metrics = z.object({
  created: z.number(),
  resolved: z.number(),
  taken: z.number(),
  replied: z.number(),
  rated: z.number(),
  waitSeconds: Average,
  firstReplySeconds: Average,
  handlingSeconds: Average,
  rating: Average,
});
export type Metrics = z.infer<typeof Metrics>;

const Flow = Metrics.pick({ created: true, resolved: true });
const Live = z.object({ open: z.number(), pending: z.number() });

/** The one with id 0, and no name, has the tickets without a queue or a user. */
const Share = Metrics.extend(Named.shape);

export const DashboardQuery = z
  .object({ ...Days.shape, ...TicketLists.shape, clock: Timing })
  .partial();
export type DashboardQuery = z.infer<typeof DashboardQuery>;

export const Dashboard = Days.extend({
  today: z.iso.date(),
  /** The figures are only of the caller's own tickets. */
  isOwn: z.boolean(),
  now: Live,
  totals: Metrics,
  /** As many days, just before. */
  previous: Days.extend({ totals: Metrics }),
  timeline: z.object({
    step: Chart.shape.step.exclude(['category']),
    points: z.array(Flow.extend({ label: z.string() })),
  }),
  /** Tickets created in each of the week's 168 hours, from midnight on Sunday. */
  hours: z.array(z.number()),
  /** How many ratings gave 1, 2, 3, 4 and 5. */
  scores: z.array(z.number()),
  queues: z.array(Share.extend({ color: z.string().nullable() })),
  channels: z.array(Share),
  team: z.array(Share.extend({ open: z.number(), isOnline: z.boolean(), isPaused: z.boolean() })),
});
export type Dashboard = z.infer<typeof Dashboard>;

export const getDashboard = endpoint({
  method: 'GET',
  path: '/dashboard',
  summary:
    "How service went over some of the company's days, by default the last 30. An agent gets their own figures",
  access: 'tickets.counts',
  query: DashboardQuery,
  reply: Dashboard,
});
