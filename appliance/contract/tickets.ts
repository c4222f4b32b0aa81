import { z } from 'zod';
import { ChannelLabel } from './channels.ts';
import { Contact } from './contacts.ts';
import { endpoint } from './endpoint.ts';
import {
  ContactSearch,
  Cursor,
  Done,
  Flag,
  Id,
  Instant,
  PageNumber,
  repeated,
  rule,
} from './fields.ts';
import { MessageKind } from './messages.ts';
import { Note } from './notes.ts';
import { QueueLabel } from './queues.ts';
import { Schedule } from './schedules.ts';
import { Deadline, SlaFilter } from './sla.ts';

export const TicketStatus = z.enum(['open', 'pending', 'closed']);
export type TicketStatus = z.infer<typeof TicketStatus>;

/** What the viewer may do with a ticket, so that the browser never repeats a rule. */
export const TicketAbilities = z.object({
  /** False while spying is disabled and the ticket has not been accepted. */
  read: z.boolean(),
  accept: z.boolean(),
  reply: z.boolean(),
  transfer: z.boolean(),
  return: z.boolean(),
  resolve: z.boolean(),
  reopen: z.boolean(),
  takeOver: z.boolean(),
  delete: z.boolean(),
});
export type TicketAbilities = z.infer<typeof TicketAbilities>;

export const Ticket = z.object({
  id: z.number(),
  protocol: z.string(),
  status: TicketStatus,
  queueId: z.number().nullable(),
  queue: QueueLabel.nullable(),
  userId: z.number().nullable(),
  username: z.string().nullable(),
  whatsappId: z.number(),
  channel: ChannelLabel,
  contactId: z.number(),
  contact: Contact,
  isGroup: z.boolean(),
  /** A flow or an integration is answering. */
  isBot: z.boolean(),
  chatFlowId: z.number().nullable(),
  unreadMessages: z.number(),
  /** The last message is ours. */
  answered: z.boolean(),
  /** The start of the last message. Empty, with a null kind, if the viewer may not read it. */
  lastMessage: z.string(),
  lastMessageKind: MessageKind.nullable(),
  /** Lists have the unread first, and then go by this and `id`, newest first. */
  lastMessageAt: Instant,
  /** Since when the customer has waited for a person to answer. */
  waitingSince: Instant.nullable(),
  /** Null unless a target of its queue is running. */
  sla: Deadline.nullable(),
  closingReasonId: z.number().nullable(),
  closingReason: z.string().nullable(),
  /** The customer's score, from 1 to 5. */
  rating: z.number().nullable(),
  outageId: z.number().nullable(),
  createdAt: Instant,
  updatedAt: Instant,
  closedAt: Instant.nullable(),
  can: TicketAbilities,
});
export type Ticket = z.infer<typeof Ticket>;

/** Filters only narrow what the viewer may see, and all of them must hold. */
export const TicketScope = z.object({
  /**
   * For those with `tickets.all`: false leaves out what is assigned to someone else outside the
   * viewer's own queues.
   */
  showAll: Flag.default(true),
  /** Tickets without a queue still follow `includeNotQueueDefined`. */
  queuesIds: repeated(Id('queue')).optional(),
  includeNotQueueDefined: Flag.default(true),
  /** Only those without a queue. */
  withoutQueue: Flag.default(false),
  whatsappIds: repeated(Id('channel')).optional(),
  /** The assigned user. */
  useradmId: Id('user').optional(),
  isNotAssignedUser: Flag.default(false),
  /** Those whose contact has any of these. */
  tagsIds: repeated(Id('tag')).optional(),
  outageId: Id('outage').optional(),
  sla: SlaFilter.optional(),
  /** Left out, these two take both kinds. */
  isGroup: Flag.optional(),
  isChatbot: Flag.optional(),
});
export type TicketScope = z.infer<typeof TicketScope>;

export const TicketFilter = TicketScope.extend({
  status: repeated(TicketStatus).default(['open', 'pending']),
  /** The start of words in the contact's name, the end of the number, or a protocol. */
  searchParam: ContactSearch.optional(),
  contactId: Id('contact').optional(),
  withUnreadMessages: Flag.default(false),
  pageNumber: PageNumber,
  cursor: Cursor.optional(),
  /** The first page's `count`, which later pages then repeat instead of counting again. */
  count: z.coerce.number<number>().int().min(0).optional(),
});
export type TicketFilter = z.infer<typeof TicketFilter>;

export const TicketCounts = z.object({
  open: z.number(),
  pending: z.number(),
  closed: z.number(),
  /** Open or pending, with no queue. */
  queueless: z.number(),
  /** Live groups and chatbot tickets have their own tabs, so `open` and `pending` here leave them out. */
  tabs: z.object({
    open: z.number(),
    pending: z.number(),
    closed: z.number(),
    chatbot: z.number(),
    groups: z.number(),
  }),
});
export type TicketCounts = z.infer<typeof TicketCounts>;

export const ActivityType = z.enum([
  'created',
  'accessed',
  'accepted',
  'transferred',
  'received',
  'taken-over',
  'returned',
  'resolved',
  'reopened',
  /** Opened by an agent, who wrote first. */
  'started',
  'distributed',
  'auto-returned',
  'auto-closed',
  'rated',
  'channel-changed',
  'bot-started',
  'bot-set-queue',
  'bot-set-user',
  /** The customer's answers kept matching nothing. */
  'retries-queue',
  'retries-user',
  'bot-closed',
  'bot-failed',
  /** The conversation reached the cap on automatic replies. */
  'bot-capped',
]);
export type ActivityType = z.infer<typeof ActivityType>;

export const Activity = z.object({
  id: z.number(),
  type: ActivityType,
  /** Who did it, or who `received` the ticket. Null for the system. */
  username: z.string().nullable(),
  /** The ticket's queue afterwards. */
  queueName: z.string().nullable(),
  createdAt: Instant,
});
export type Activity = z.infer<typeof Activity>;

export const TicketChange = z
  .object({
    status: TicketStatus.optional(),
    /** With `status: open`, false keeps a late accept from reopening what a colleague has resolved. */
    reopen: z.boolean().default(true),
    queueId: Id('queue').nullish(),
    userId: Id('user').nullish(),
    closingReasonId: Id('closingReason').nullish(),
    /** Sent on resolving, in place of the channel's farewell. */
    farewellId: Id('farewell').nullish(),
    /** Tells the customer nothing: no accept, transfer or farewell message, and no rating. */
    silent: z.boolean().default(false),
  })
  .refine(
    (change) => Boolean(change.status ?? change.queueId ?? change.userId),
    rule('emptyChange'),
  );
export type TicketChange = z.input<typeof TicketChange>;

const params = z.object({ id: Id('ticket') });

export const listTickets = endpoint({
  method: 'GET',
  path: '/tickets',
  summary: 'List the tickets that the caller may see: unread first, then by latest message',
  access: 'signed-in',
  query: TicketFilter,
  reply: z.object({
    tickets: z.array(Ticket),
    count: z.number(),
    hasMore: z.boolean(),
    nextCursor: z.string().nullable(),
    /** With `listContactsWithoutTickets`, on a search's first page: the matching contacts who have no live ticket. */
    contacts: z.array(Contact).optional(),
  }),
});

export const countTickets = endpoint({
  method: 'GET',
  path: '/user/counttickets',
  summary: 'Count the tickets that the caller may see, by status',
  access: 'tickets.counts',
  query: TicketScope,
  reply: TicketCounts,
});

export const getTicket = endpoint({
  method: 'GET',
  path: '/tickets/{id}',
  summary: 'Read a ticket, noting the access in its log',
  access: 'signed-in',
  params,
  reply: Ticket.extend({
    /** The start of the first message. Empty if the viewer may not read it. */
    firstMessage: z.string(),
    /** Oldest first. Empty if the viewer may not read the ticket yet. */
    notes: z.array(Note),
    /** The next ones that wait to go to this contact on this channel. */
    scheduledMessages: z.array(Schedule),
  }),
});

export const updateTicket = endpoint({
  method: 'PUT',
  path: '/tickets/{id}',
  summary:
    'Accept or reopen (`open`), return (`pending`), resolve (`closed`), or transfer to a queue and user',
  access: 'signed-in',
  params,
  body: TicketChange,
  reply: Ticket,
});

export const takeOverTicket = endpoint({
  method: 'POST',
  path: '/tickets/{id}/takeover',
  summary: "Take a colleague's ticket, as its supervisor",
  access: 'signed-in',
  params,
  reply: Ticket,
});

export const markTicketRead = endpoint({
  method: 'POST',
  path: '/tickets/{id}/read',
  summary: 'Clear the unread count, if the caller is one whose reading counts',
  access: 'signed-in',
  params,
  reply: Done,
});

export const listActivity = endpoint({
  method: 'GET',
  path: '/tickets/{id}/logs',
  summary: "A ticket's latest activity, oldest first",
  access: 'signed-in',
  params,
  reply: z.object({ logs: z.array(Activity) }),
});

export const NewTicket = z.object({
  contactId: Id('contact'),
  /** The default channel, if left out. */
  whatsappId: Id('channel').optional(),
  /** The channel's queue, if left out. */
  queueId: Id('queue').nullish(),
});
export type NewTicket = z.infer<typeof NewTicket>;

export const createTicket = endpoint({
  method: 'POST',
  path: '/tickets/new',
  summary:
    "Open a ticket of one's own. If the contact has a live one there, `ERR_OTHER_OPEN_TICKET` says where it is",
  access: 'signed-in',
  body: NewTicket,
  fault: 'ERR_CREATING_TICKET',
  reply: Ticket,
});

export const listContactChannels = endpoint({
  method: 'GET',
  path: '/contacts/{id}/channels',
  summary: 'The channels on which the caller can write to a contact, the likeliest first',
  access: 'signed-in',
  params: z.object({ id: Id('contact') }),
  reply: z.object({ channels: z.array(ChannelLabel) }),
});

export const getPreviousTicket = endpoint({
  method: 'GET',
  path: '/tickets/{id}/previous',
  summary: 'The nearest earlier, resolved ticket of the same contact that the caller may read',
  access: 'signed-in',
  params,
  reply: z.object({ ticket: Ticket.nullable() }),
});

export const deleteTicket = endpoint({
  method: 'DELETE',
  path: '/tickets/{id}',
  summary: 'Delete a ticket with its messages, notes and files',
  access: 'tickets.delete',
  params,
  reply: Done,
});
