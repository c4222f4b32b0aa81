import { z } from 'zod';
import { ChannelLabel } from './channels.ts';
import { ContactFilter } from './contact-filter.ts';
import { endpoint } from './endpoint.ts';
import { Done, Id, Ids, Instant, Name, Named, PageNumber, rule, TimeOfDay } from './fields.ts';
import { limits } from './limits.ts';
import { ChosenTemplate, Problem, TemplateChoice } from './sending.ts';

export const followUpLimits = {
  tunnels: 200,
  steps: 20,
  minutes: 365 * 24 * 60,
  contactsAtOnce: 20_000,
  rowsPerPage: 30,
} as const;

export const CountedFrom = z.enum(['start', 'previous']);
export type CountedFrom = z.infer<typeof CountedFrom>;

export const FollowUpStep = z.object({
  id: z.number(),
  minutes: z.number(),
  countedFrom: CountedFrom,
  body: z.string(),
  mediaName: z.string().nullable(),
  template: ChosenTemplate.nullable(),
});
export type FollowUpStep = z.infer<typeof FollowUpStep>;

/** What anyone needs to pick one. */
export const FollowUpLabel = Named.extend({ isActive: z.boolean() });
export type FollowUpLabel = z.infer<typeof FollowUpLabel>;

export const FollowUp = FollowUpLabel.extend({
  channel: ChannelLabel,
  startTime: z.string().nullable(),
  stopsOnReply: z.boolean(),
  steps: z.array(FollowUpStep),
  contactCount: z.number(),
});
export type FollowUp = z.infer<typeof FollowUp>;

const StepDraft = z
  .object({
    /** Of a step that the tunnel already has. */
    id: z.number().int().optional(),
    minutes: z.number().int().min(0).max(followUpLimits.minutes),
    countedFrom: CountedFrom.default('start'),
    body: z.string().trim().max(limits.messageLength).default(''),
    /** Each `new` takes the next of the uploaded files. */
    file: z.enum(['keep', 'new', 'none']).default('keep'),
    /** Goes instead of the text when the channel's reply window is closed. The file is its header. */
    template: TemplateChoice.nullable().default(null),
  })
  .refine(({ body, file }) => body || file !== 'none', { ...rule('emptyMessage'), path: ['body'] });
export type StepDraft = z.infer<typeof StepDraft>;

export const FollowUpDraft = z.object({
  name: Name,
  whatsappId: Id('channel'),
  /** A contact's tunnel starts when the clock next shows this. Null starts it at once. */
  startTime: TimeOfDay.nullable().default(null),
  stopsOnReply: z.boolean().default(false),
  /** An inactive tunnel takes nobody, and what it has scheduled waits. */
  isActive: z.boolean().default(true),
  steps: z
    .array(StepDraft)
    .min(1)
    .max(followUpLimits.steps)
    .meta({ example: [{ minutes: 60, body: 'Olá, {{firstName}}!' }] }),
});
export type FollowUpDraft = z.infer<typeof FollowUpDraft>;

export const FollowUpStatus = z.enum(['pending', 'sent', 'error']);
export type FollowUpStatus = z.infer<typeof FollowUpStatus>;

export const FollowUpRow = z.object({
  id: z.number(),
  status: FollowUpStatus,
  problem: Problem.nullable(),
  contact: Named,
  followUp: Named,
  /** Which of the tunnel's messages, from 1. */
  order: z.number(),
  scheduledFor: Instant,
  sentAt: Instant.nullable(),
  createdAt: Instant,
});
export type FollowUpRow = z.infer<typeof FollowUpRow>;

export const FollowUpRowFilter = z.object({
  followUpId: Id('followUp').optional(),
  contactId: Id('contact').optional(),
  status: FollowUpStatus.default('pending'),
  pageNumber: PageNumber,
});
export type FollowUpRowFilter = z.infer<typeof FollowUpRowFilter>;

const params = z.object({ id: Id('followUp') });
const uploads = { ...limits.agentUploads, total: limits.agentUploads.file };

export const listFollowUpLabels = endpoint({
  method: 'GET',
  path: '/follow-ups/names',
  summary: "The follow-up tunnels' names",
  access: 'signed-in',
  reply: z.object({ followUps: z.array(FollowUpLabel) }),
});

export const listFollowUps = endpoint({
  method: 'GET',
  path: '/follow-ups',
  summary: 'The follow-up tunnels with their messages, by name',
  access: 'campaigns.manage',
  reply: z.object({ followUps: z.array(FollowUp) }),
});

export const createFollowUp = endpoint({
  method: 'POST',
  path: '/follow-ups',
  summary: 'Create a tunnel',
  access: 'campaigns.manage',
  body: FollowUpDraft,
  uploads,
  reply: FollowUp,
});

export const updateFollowUp = endpoint({
  method: 'PUT',
  path: '/follow-ups/{id}',
  summary:
    'Replace a tunnel. Those who are in it get the new wording; new steps and times are for those who enter afterwards',
  access: 'campaigns.manage',
  params,
  body: FollowUpDraft,
  uploads,
  reply: FollowUp,
});

export const deleteFollowUp = endpoint({
  method: 'DELETE',
  path: '/follow-ups/{id}',
  summary: 'Delete a tunnel with its scheduled rows',
  access: 'campaigns.manage',
  params,
  reply: Done,
});

export const listFollowUpRows = endpoint({
  method: 'GET',
  path: '/follow-ups/schedule',
  summary: 'Scheduled rows: pending ones soonest first, and the others latest first',
  access: 'campaigns.manage',
  query: FollowUpRowFilter,
  reply: z.object({ rows: z.array(FollowUpRow), count: z.number(), hasMore: z.boolean() }),
});

export const Enrolment = z.object({
  followUp: Named.nullable(),
  /** When its next message is due; null once all have gone. */
  nextAt: Instant.nullable(),
});
export type Enrolment = z.infer<typeof Enrolment>;

const contactParams = z.object({ id: Id('contact') });
/** Null takes them out of whichever they are in. */
const followUpId = Id('followUp').nullable();

export const getEnrolment = endpoint({
  method: 'GET',
  path: '/contacts/{id}/follow-up',
  summary: 'The tunnel that a contact is in',
  access: 'signed-in',
  params: contactParams,
  reply: Enrolment,
});

export const setEnrolment = endpoint({
  method: 'PUT',
  path: '/contacts/{id}/follow-up',
  summary: 'Put a contact in a tunnel, out of any other',
  access: 'signed-in',
  params: contactParams,
  body: z.object({ followUpId }),
  reply: Enrolment,
});

export const setEnrolments = endpoint({
  method: 'POST',
  path: '/follow-ups/enrolments',
  summary: 'The same for many contacts: those listed, or else those that a filter finds',
  access: 'contacts.manage',
  body: z.object({
    followUpId,
    contactIds: Ids('contact').optional(),
    filter: ContactFilter.optional(),
  }),
  reply: z.object({
    changed: z.number(),
    /** They have campaigns turned off, or are there already. */
    skipped: z.number(),
  }),
});
