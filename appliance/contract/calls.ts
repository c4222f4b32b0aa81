import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Flag, Id, Instant, Named, PageNumber } from './fields.ts';
import { MEDIA_PATH } from './files.ts';
import { LineKind } from './phone.ts';

export const CALLS_PER_PAGE = 20;

export const Direction = z.enum(['incoming', 'outgoing']);
export type Direction = z.infer<typeof Direction>;

export const CallStatus = z.enum(['calling', 'answered', 'ended']);
export type CallStatus = z.infer<typeof CallStatus>;

/** How a call ended. One that came in and that nobody here took is `missed`, whatever the cause. */
export const Outcome = z.enum([
  'completed',
  'missed',
  /** On the WhatsApp line's own phone. */
  'elsewhere',
  'unanswered',
  'busy',
  'rejected',
  'cancelled',
  'failed',
  /** By a restart, or the loss of a server. */
  'interrupted',
]);
export type Outcome = z.infer<typeof Outcome>;

/** The company was over its quota, or its plan's time for media has passed. */
export const RecordingLoss = z.enum(['no-room', 'expired']);
export type RecordingLoss = z.infer<typeof RecordingLoss>;

export const CallLog = z.object({
  id: z.number(),
  /** Wavoip's id for it, or its Call-ID at the trunk. Only for those who manage the lines. */
  call_id: z.string().nullable(),
  kind: LineKind,
  direction: Direction,
  status: CallStatus,
  outcome: Outcome.nullable(),
  /** Null if it is hidden from the viewer, or was withheld. */
  number: z.string().nullable(),
  user: Named.nullable(),
  contact: Named.nullable(),
  /** Null for a call through the user's own PBX. */
  line: Named.nullable(),
  /** Only if the viewer may see it. */
  ticket: z.object({ id: z.number(), protocol: z.string() }).nullable(),
  startedAt: Instant,
  /** In seconds, from the answer. */
  duration: z.number().nullable(),
  recordingUrl: z.string().nullable(),
  recordingLoss: RecordingLoss.nullable(),
});
export type CallLog = z.infer<typeof CallLog>;

export const CallFilter = z.object({
  kind: LineKind.optional(),
  direction: Direction.optional(),
  outcome: Outcome.optional(),
  contactId: Id('contact').optional(),
  ticketId: Id('ticket').optional(),
});
export type CallFilter = z.infer<typeof CallFilter>;

export const listCalls = endpoint({
  method: 'GET',
  path: '/calls',
  summary: 'The calls that the user may see, newest first',
  access: 'signed-in',
  query: CallFilter.extend({ pageNumber: PageNumber }),
  reply: z.object({ calls: z.array(CallLog), hasMore: z.boolean() }),
});

export const getRecording = endpoint({
  method: 'GET',
  path: `${MEDIA_PATH}/calls/{id}`,
  summary: "A call's recording. Takes the download cookie as well as the access token",
  access: 'signed-in',
  params: z.object({ id: Id('call') }),
  query: z.object({ download: Flag.optional() }),
  reply: 'audio/wav',
});
