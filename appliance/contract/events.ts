import { z } from 'zod';
import { Batch } from './batches.ts';
import { Channel, ChannelSummary } from './channels.ts';
import { contactEvents } from './contact-events.ts';
import { endpoint } from './endpoint.ts';
import { Message } from './messages.ts';
import { Mention, Note } from './notes.ts';
import { staffEvents } from './staff-events.ts';
import { Ticket } from './tickets.ts';

export const ListName = z.enum([
  'tags',
  'closingReasons',
  'farewells',
  'quickMessages',
  'schedules',
  'outages',
  'mentions',
  'slaAlerts',
  'lanes',
  'campaigns',
  'followUps',
  'flows',
  'keywords',
  'integrations',
  'invoices',
  'companies',
  'callLines',
  'calls',
]);
export type ListName = z.infer<typeof ListName>;

/** Each carries the whole record as its viewer may see it, so applying one twice is harmless. */
export const LiveEvent = z.discriminatedUnion('type', [
  /** `alert` is set when the viewer should be told: a customer wrote, the ticket was handed to them, or a deadline is near. */
  z.object({
    type: z.literal('ticket'),
    ticket: Ticket,
    alert: z.enum(['message', 'assigned', 'sla']).optional(),
  }),
  /** The viewer could see this ticket and no longer can. */
  z.object({
    type: z.literal('ticket.removed'),
    ticketId: z.number() /** The ticket that took its messages, if the viewer sees that one. */,
    mergedInto: z.number().optional(),
  }),
  z.object({ type: z.literal('message'), message: Message }),
  /** `channel` is there for those who manage channels. */
  z.object({ type: z.literal('channel'), summary: ChannelSummary, channel: Channel.optional() }),
  /** `mention` is there for those whom the note mentions. */
  z.object({ type: z.literal('note'), note: Note, mention: Mention.optional() }),
  z.object({ type: z.literal('note.removed'), noteId: z.number(), ticketId: z.number() }),
  z.object({ type: z.literal('batch'), batch: Batch }),
  /** A list that is short enough to fetch again has changed. */
  z.object({ type: z.literal('list'), list: ListName }),
  ...staffEvents,
  ...contactEvents,
  /** Permissions or names have changed: fetch everything again. */
  z.object({ type: z.literal('resync') }),
]);
export type LiveEvent = z.infer<typeof LiveEvent>;

/** A stretch of the company's feed. Skip any entry whose `seq` is not above your cursor. */
export const EventBatch = z.object({
  cursor: z.number(),
  events: z.array(z.object({ seq: z.number(), event: LiveEvent })),
});
export type EventBatch = z.infer<typeof EventBatch>;

/**
 * The nes subscription that publishes an `EventBatch` at a time. Subscribe first, then catch up
 * over HTTP. The server closes the socket of a session that is over.
 */
export const EVENTS_TOPIC = '/events';

export const listEvents = endpoint({
  method: 'GET',
  path: '/events',
  summary:
    'The events after a cursor, to catch up or to poll. Without one, only the present cursor',
  access: 'signed-in',
  query: z.object({ after: z.coerce.number<number>().int().min(0).optional() }),
  reply: EventBatch.extend({
    /** The cursor is too old: fetch everything again, and go on from the one returned. */
    expired: z.boolean(),
  }),
});
