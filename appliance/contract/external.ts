import { z } from 'zod';
import { EXTERNAL_PATH, externalLimits } from './api-configs.ts';
import { ChannelStatus, ChannelType } from './channels.ts';
import { ContactDetails, ExtraField, NewContact } from './contacts.ts';
import { endpoint } from './endpoint.ts';
import {
  Cursor,
  Flag,
  Id,
  Instant,
  Name,
  repeated,
  WebAddress,
  type RecordKind,
} from './fields.ts';
import { limits } from './limits.ts';
import { Failure, MessageKind, MessageStatus } from './messages.ts';
import { TicketStatus } from './tickets.ts';

// Callers are spreadsheets and workflow tools, which send numbers as text, text as numbers, and
// blanks for what they do not have.

const asText = (value: unknown) => (typeof value === 'number' ? String(value) : value);
const text = (most: number) => z.preprocess(asText, z.string().trim().max(most));
const blankOr = <T extends z.ZodType>(schema: T) =>
  z
    .preprocess((value) => (value === '' || value === null ? undefined : value), schema.optional())
    .optional();
/** Null or 0 means none. */
const idOrNone = (kind: RecordKind) =>
  z.preprocess(
    (value) => (value === 0 || value === '0' || value === '' ? null : value),
    Id(kind).nullable(),
  );

const Phone = z
  .preprocess(asText, z.string().trim().min(1).max(100))
  .meta({ example: '5511990000001' });

const byNumber = { number: Phone };
const whom = {
  number: blankOr(Phone),
  contactId: blankOr(Id('contact')),
  ticketId: blankOr(Id('ticket')),
};
export type Whom = z.infer<z.ZodObject<typeof whom>>;

const addressed = {
  number: whom.number,
  ticketId: whom.ticketId,
  /** The caller's own reference, which comes back in callbacks. It is no duplicate check. */
  externalKey: blankOr(text(externalLimits.keyLength)),
};
export type Addressed = z.infer<z.ZodObject<typeof addressed>>;

export const Stored = z.object({
  messageId: z.number(),
  /** Long text, and each further file, is a message of its own. */
  messageIds: z.array(z.number()),
  contactId: z.number(),
  ticketId: z.number().nullable(),
  externalKey: z.string().nullable(),
});
export type Stored = z.infer<typeof Stored>;

export const ExternalContact = ContactDetails.extend({
  kanbanId: z.number().nullable(),
  followupId: z.number().nullable(),
}).omit({ cards: true, profilePicUrl: true });
export type ExternalContact = z.infer<typeof ExternalContact>;

export const ExternalTicket = z.object({
  id: z.number(),
  status: TicketStatus,
  protocol: z.string(),
  contactId: z.number(),
  whatsappId: z.number(),
  queueId: z.number().nullable(),
  userId: z.number().nullable(),
  closingReasonId: z.number().nullable(),
  isGroup: z.boolean(),
  isBot: z.boolean(),
  chatFlowId: z.number().nullable(),
  unreadMessages: z.number(),
  lastMessage: z.string(),
  createdAt: Instant,
  closedAt: Instant.nullable(),
});
export type ExternalTicket = z.infer<typeof ExternalTicket>;

export const ExternalMessage = z.object({
  id: z.number(),
  body: z.string(),
  fromMe: z.boolean(),
  mediaType: MessageKind,
  mediaName: z.string().nullable(),
  /** Good for six hours. */
  mediaUrl: z.string().nullable(),
  status: MessageStatus,
  failure: Failure.nullable(),
  isDeleted: z.boolean(),
  /** In seconds since 1970. */
  timestamp: z.number(),
});
export type ExternalMessage = z.infer<typeof ExternalMessage>;

const BASE = `${EXTERNAL_PATH}/{id}`;
const params = z.object({ id: Id('apiConfig') });
const common = { access: 'public', isForApiToken: true, params } as const;

const post = <Body extends z.ZodType, Reply extends z.ZodType>(
  name: string,
  summary: string,
  body: Body,
  reply: Reply,
) => endpoint({ ...common, method: 'POST', path: `${BASE}/${name}`, summary, body, reply });

export const send = endpoint({
  ...common,
  method: 'POST',
  path: BASE,
  summary: 'Send text or files to a number, or in a ticket',
  body: z.object({
    ...addressed,
    body: blankOr(text(limits.messageLength)),
    mediaUrl: blankOr(WebAddress),
    mediaMessage: blankOr(
      z.object({
        mediaType: z.string().max(200).default(''),
        fileName: z.string().max(255).default(''),
        /** In base64, bare or as a `data:` address. */
        media: z.string().min(1),
      }),
    ),
  }),
  uploads: limits.agentUploads,
  jsonBytes: externalLimits.sendBodyBytes,
  reply: Stored,
});

const degrees = (most: number) =>
  z.preprocess(
    (value) => (typeof value === 'string' && value.trim() ? Number(value) : value),
    z.number().min(-most).max(most),
  );

export const sendLocation = post(
  'location',
  'Send a place on the map',
  z.object({
    ...addressed,
    contents: z
      .object({
        latitude: degrees(90),
        longitude: degrees(180),
        name: blankOr(text(200)),
        address: blankOr(text(500)),
      })
      .meta({ example: { latitude: -19.9245, longitude: -43.9352 } }),
  }),
  Stored,
);

export const sendContact = post(
  'sendcontact',
  "Send somebody's contact card",
  z.object({
    ...addressed,
    contents: z
      .object({ displayName: Name, telephone: Phone })
      .meta({ example: { displayName: 'Suporte', telephone: '5531988880142' } }),
  }),
  Stored,
);

export const sendOfficial = post(
  'apioficial',
  "Send one of the Cloud API's interactive objects, or a template",
  z.object({
    ...addressed,
    contents: z
      .record(z.string(), z.unknown())
      .meta({ example: { name: 'aviso', language: { code: 'pt_BR' } } }),
  }),
  Stored,
);

const flag = blankOr(Flag);
const details = {
  email: NewContact.shape.email,
  document: NewContact.shape.document,
  /** Sets these, and keeps the others. One without a value is removed. */
  extraInfo: blankOr(
    z.array(ExtraField.extend({ value: z.preprocess(asText, ExtraField.shape.value) })).max(50),
  ),
  /** The user whose wallet holds the contact. An empty list takes it out. */
  wallets: blankOr(repeated(Id('user')).refine((ids) => ids.length <= 1, 'Give one user at most')),
  disableBot: flag,
  disableCampaign: flag,
  disableKanban: flag,
  ignore: flag,
};
export type Details = z.infer<z.ZodObject<typeof details>> & { name?: string };

export const createContact = post(
  'createcontact',
  'Create a contact',
  z.object({ name: Name, ...byNumber, ...details }),
  ExternalContact,
);

export const updateContact = post(
  'updatecontact',
  'Change the given fields of a contact. With `contactId`, `number` is its new number',
  z.object({ name: blankOr(Name), ...whom, ...details }),
  ExternalContact,
);

export const showContact = post('contact', 'Find a contact', z.object(whom), ExternalContact);

export const updateTags = post(
  'updatetag',
  "Replace a contact's tags",
  z.object({ ...whom, tags: repeated(Id('tag')) }),
  ExternalContact,
);

export const updateLane = post(
  'updatecrm',
  'Put a contact in a CRM lane, or with 0 take it off the boards',
  z.object({ ...whom, crm: idOrNone('lane') }),
  ExternalContact,
);

export const updateFollowUp = post(
  'updatefollowup',
  'Put a contact in a follow-up tunnel, or with 0 take it out',
  z.object({ ...whom, followup: idOrNone('followUp') }),
  ExternalContact,
);

const contactsBy = (name: string, kind: RecordKind, summary: string) =>
  endpoint({
    ...common,
    method: 'GET',
    path: `${BASE}/contacts/${name}/{groupId}`,
    summary,
    params: params.extend({ groupId: Id(kind) }),
    /** `after` is the last id of the page before. */
    query: z.object({ after: z.coerce.number<number>().int().min(0).default(0) }),
    reply: z.object({ contacts: z.array(ExternalContact), hasMore: z.boolean() }),
  });

export const listByTag = contactsBy('tag', 'tag', 'The contacts with a tag, by id');
export const listByLane = contactsBy('crm', 'lane', 'The contacts in a CRM lane, by id');
export const listByFollowUp = contactsBy(
  'followup',
  'followUp',
  'The contacts in a follow-up tunnel, by id',
);
export const listByWallet = contactsBy('wallet', 'user', "The contacts in a user's wallet, by id");

export const contactLists = {
  tag: listByTag,
  crm: listByLane,
  followup: listByFollowUp,
  wallet: listByWallet,
};

const placing = {
  status: blankOr(TicketStatus),
  queueId: idOrNone('queue').optional(),
  userId: idOrNone('user').optional(),
};
export type Placing = z.infer<z.ZodObject<typeof placing>>;

const ticketId = Id('ticket');

export const createTicket = post(
  'createticket',
  'Open a ticket with a number that has no live one',
  z.object({ ...byNumber, ...placing }),
  ExternalTicket,
);

export const showTicket = post(
  'showticket',
  "A contact's latest ticket on the channel",
  z.object(whom),
  ExternalTicket,
);

export const showAllTickets = post(
  'showallticket',
  "A contact's tickets on the channel, newest first",
  z.object(whom),
  z.object({ tickets: z.array(ExternalTicket), hasMore: z.boolean() }),
);

export const updateTicket = post(
  'updateticketinfo',
  "Change a ticket's status, user or queue, telling the customer nothing",
  z.object({ ticketId, ...placing }),
  ExternalTicket,
);

export const updateQueue = post(
  'updatequeue',
  'Transfer a ticket to a queue, as a bot would',
  z.object({ ticketId, queueId: idOrNone('queue') }),
  ExternalTicket,
);

export const updateChatbot = post(
  'updatechatbot',
  'Give a ticket to a flow, or with 0 take it from its bot',
  z.object({ ticketId, chatbotId: idOrNone('flow') }),
  ExternalTicket,
);

export const listMessages = endpoint({
  ...common,
  method: 'GET',
  path: `${BASE}/ticket/{ticketId}`,
  summary: "A ticket's newest messages, oldest first",
  params: params.extend({ ticketId }),
  query: z.object({ cursor: Cursor.optional() }),
  reply: z.object({
    ticket: ExternalTicket,
    messages: z.array(ExternalMessage),
    hasMore: z.boolean(),
    /** Asks for the older page. */
    nextCursor: z.string().nullable(),
  }),
});

export const checkNumber = post(
  'valid-whatsapp-number',
  'Whether a number has WhatsApp, where the channel can ask',
  z.object(byNumber),
  z.object({ exists: z.boolean(), /** As WhatsApp knows it. */ number: z.string().nullable() }),
);

export const channelStatus = endpoint({
  ...common,
  method: 'GET',
  path: `${BASE}/statuschannel`,
  summary: "The config's channel",
  reply: z.object({
    id: z.number(),
    name: z.string(),
    type: ChannelType,
    status: ChannelStatus,
    number: z.string().nullable(),
  }),
});
