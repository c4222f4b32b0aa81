import { z } from 'zod';
import { CommentReply } from './capabilities.ts';
import { endpoint } from './endpoint.ts';
import { RefusalBody } from './errors.ts';
import { Cursor, Id, Ids, Instant, PageNumber, rule } from './fields.ts';
import { limits } from './limits.ts';

export const FileKind = z.enum(['image', 'sticker', 'audio', 'voice', 'video', 'document']);
export type FileKind = z.infer<typeof FileKind>;

export const MessageKind = z.enum([
  'text',
  ...FileKind.options,
  'location',
  'contact',
  'poll',
  /** Public, under a post. It opens no reply window. */
  'comment',
  /** Cards side by side; see `cards`. */
  'carousel',
  /** Something that happened in the chat; see `notice`. */
  'notice',
  /** Something we could not read. Its raw form is kept. */
  'unsupported',
]);
export type MessageKind = z.infer<typeof MessageKind>;

export const MessageOrigin = z.enum(['customer', 'agent', 'phone', 'bot', 'bulk', 'import']);
export type MessageOrigin = z.infer<typeof MessageOrigin>;

/** In rising order: an outgoing message only ever moves to the right. */
export const outgoingStatuses = [
  'pending',
  'unconfirmed',
  'sent',
  'error',
  'delivered',
  'read',
  'played',
] as const;
export type OutgoingStatus = (typeof outgoingStatuses)[number];
export const MessageStatus = z.enum(['received', ...outgoingStatuses]);
export type MessageStatus = z.infer<typeof MessageStatus>;

export const FailureReason = z.enum([
  'blocked',
  'unknown-recipient',
  'too-large',
  'rate-limited',
  'unreachable',
  'credentials',
  'rejected',
  'no-answer',
  'interrupted',
  'channel-archived',
  'file-missing',
  'window-closed',
  /** A scheduled message was so late that its next repeat went instead. */
  'overtaken',
  /** The channel's account is locked or limited. */
  'restricted',
  /** WhatsApp has barred the number from starting chats for now. */
  'new-chats-barred',
  /** WhatsApp has capped the number after spam reports. */
  'spam-limited',
  /** Its campaign or follow-up stopped before it could leave. */
  'withdrawn',
]);
export type FailureReason = z.infer<typeof FailureReason>;

/** `detail` is the provider's own wording. */
export const Failure = z.object({ reason: FailureReason, detail: z.string().optional() });
export type Failure = z.infer<typeof Failure>;

/** With `no-room` the company was over its quota. An `expired` file was removed after its plan's time. */
export const FileState = z.enum([
  'downloading',
  'ready',
  'failed',
  'too-large',
  'no-room',
  'expired',
]);
export type FileState = z.infer<typeof FileState>;

export const Media = z.object({
  state: FileState,
  /** Set once the file is ready. Add `download=true` to its query to save rather than show it. */
  url: z.string().nullable(),
  /** For a picture or a video: a small picture. Failing that it gives the picture itself, or 204 for a video. */
  thumbnailUrl: z.string().optional(),
  /** For sound that not every browser plays: a copy in AAC. Failing that it gives the original. */
  playableUrl: z.string().optional(),
  mimeType: z.string(),
  size: z.number().nullable(),
});
export type Media = z.infer<typeof Media>;

export const Reaction = z.object({
  emoji: z.string(),
  fromMe: z.boolean(),
  name: z.string().nullable(),
});
export type Reaction = z.infer<typeof Reaction>;

const CardLabel = z.string().trim().min(1).max(limits.cards.label);

/** One of a carousel's. It has a link or buttons. */
export const Card = z.object({
  text: z.string().trim().min(1).max(limits.cards.text),
  buttons: z.array(CardLabel).max(limits.cards.buttons).default([]),
  link: z
    .object({
      label: CardLabel,
      url: z
        .string()
        .trim()
        .max(2000)
        .refine((url) => url.startsWith('https://') && URL.canParse(url), rule('link')),
    })
    .optional(),
});
export type Card = z.infer<typeof Card>;

/** Meta takes a carousel only if its cards are alike. */
const Cards = z
  .array(Card)
  .min(limits.cards.min)
  .max(limits.cards.max)
  .refine(
    (cards) =>
      cards.every(({ link, buttons }) => link && buttons.length === 0) ||
      cards.every(
        ({ link, buttons }) =>
          !link && buttons.length > 0 && buttons.length === cards[0]?.buttons.length,
      ),
    rule('cards'),
  );

/** What only some kinds of message have. */
export const MessageExtras = z
  .object({
    location: z.object({
      latitude: z.number(),
      longitude: z.number(),
      name: z.string().nullable(),
    }),
    card: z.object({ name: z.string(), number: z.string().nullable() }),
    /** The question is the message's body. */
    poll: z.object({ options: z.array(z.string()) }),
    /** The body holds the names of those who joined or left, the new title, or a call's length. */
    notice: z.enum([
      'joined',
      'left',
      'renamed',
      'pinned',
      'blocked',
      'unblocked',
      'call-in',
      'call-out',
      'missed-call',
    ]),
    buttons: z.array(z.string()),
    /** It is a tap on the button at this position, from 0, counted on across a carousel's cards. */
    tapped: z.number(),
    quoted: z.object({ id: z.number(), kind: MessageKind, body: z.string(), fromMe: z.boolean() }),
    forwarded: z.boolean(),
    /** The time that it was scheduled for. */
    scheduleDate: Instant,
    /** What a voice note says. */
    transcript: z.string(),
    cards: z.array(Card.extend({ imageUrl: z.string() })),
    /** It answers one of the company's stories, or mentions the company in one. The file is the story. */
    story: z.enum(['reply', 'mention']),
    /** For a customer's comment: where the post can be seen, if that is known. */
    postUrl: z.string(),
    /** It answers the `quoted` comment. */
    commentReply: CommentReply,
    /** The template's name. The body is its text as filled in. */
    template: z.string(),
  })
  .partial();
export type MessageExtras = z.infer<typeof MessageExtras>;

export const MessageChange = z.enum(['edit', 'react', 'delete']);
export type MessageChange = z.infer<typeof MessageChange>;

/** What made a message go out by itself. */
export const MessageRule = z.enum([
  'accept',
  'transfer',
  'farewell',
  'audio',
  'auto-close',
  'rating',
  'hours',
  'outage',
  'schedule',
  'call',
  'campaign',
  'follow-up',
  'opt-out',
  'flow',
  'keyword',
  'integration',
  'api',
]);
export type MessageRule = z.infer<typeof MessageRule>;

export const Message = MessageExtras.extend({
  id: z.number(),
  ticketId: z.number().nullable(),
  /** Only what never changes, so that a kept message cannot go stale. */
  ticket: z.object({ id: z.number(), protocol: z.string() }).nullable(),
  clientId: z.string().nullable(),
  kind: MessageKind,
  body: z.string(),
  fromMe: z.boolean(),
  origin: MessageOrigin,
  /** Also `rating` on the customer's message that was taken as their score. */
  rule: MessageRule.nullable(),
  /** The agent who wrote it, or the member of a group. */
  senderName: z.string().nullable(),
  status: MessageStatus,
  /** Why it is `error` or `unconfirmed`, or why a `pending` one is being retried. */
  failure: Failure.nullable(),
  /** The last edit, reaction or deletion that the channel refused. */
  changeFailure: Failure.extend({ change: MessageChange }).nullable(),
  mediaName: z.string().nullable(),
  media: Media.nullable(),
  reactions: z.array(Reaction),
  /** Whole seconds. Messages are shown in the order of this, then `id`. */
  timestamp: Instant,
  createdAt: Instant,
  editedAt: Instant.nullable(),
  deletedAt: Instant.nullable(),
});
export type Message = z.infer<typeof Message>;

export const ClientId = z.string().min(1).max(100);

export const Draft = z.object({
  body: z.string().max(limits.messageLength).default(''),
  /** Sending the same one again returns the first message instead of making another. */
  clientId: ClientId.optional(),
  quotedId: Id('message').optional(),
  buttons: z
    .array(z.string().trim().min(1).max(limits.buttons.length))
    .min(limits.buttons.min)
    .max(limits.buttons.max)
    .optional(),
  /** Makes it a carousel. The files are the cards' pictures, in order: JPEG or PNG. */
  cards: Cards.optional(),
  /** Starts it with the agent's name. Without `signature.skip` it always does. */
  sign: z.boolean().optional(),
  /** Adds that quick message's file. Its text is for the caller to put in `body`. */
  quickMessageId: Id('quickMessage').optional(),
  /** The one file is a recording, to go as a voice note. */
  isVoice: z.boolean().optional(),
});
export type Draft = z.infer<typeof Draft>;

const ticketParams = z.object({ ticketId: Id('ticket') });
const params = z.object({ messageId: Id('message') });

export const listMessages = endpoint({
  method: 'GET',
  path: '/messages/{ticketId}',
  summary: "A page of a ticket's messages, oldest first. The newest page marks the ticket read",
  access: 'signed-in',
  params: ticketParams,
  query: z.object({
    pageNumber: PageNumber,
    cursor: Cursor.optional(),
    /** The page that has this message in its middle. It marks nothing read. */
    around: Id('message').optional(),
    /** The `newerCursor` of an earlier reply. */
    after: Cursor.optional(),
  }),
  reply: z.object({
    messages: z.array(Message),
    /** Those of `messages` that wait for a channel that is not connected. */
    messagesOffLine: z.array(Message),
    hasMore: z.boolean(),
    /** Asks for the older page. */
    nextCursor: z.string().nullable(),
    /** With `around` or `after`: asks for the newer page, or is null at the newest. */
    newerCursor: z.string().nullable(),
  }),
});

export const sendMessage = endpoint({
  method: 'POST',
  path: '/messages/{ticketId}',
  summary: 'Answer a ticket, accepting it if it is pending',
  access: 'signed-in',
  params: ticketParams,
  body: Draft,
  uploads: limits.agentUploads,
  fault: 'ERR_CREATING_MESSAGE',
  reply: Message.extend({
    /** Each further file, and text beyond the channel's length, is a message of its own. */
    rest: z.array(Message),
  }),
});

export const replyToComment = endpoint({
  method: 'POST',
  path: '/hub-message/comentary/{messageId}',
  summary: "Answer a customer's comment under the post, or once in private within seven days",
  access: 'signed-in',
  params,
  body: z.object({
    body: z.string().trim().min(1).max(limits.messageLength),
    visibility: CommentReply.default('public'),
    clientId: ClientId.optional(),
  }),
  reply: Message,
});

export const retryMessage = endpoint({
  method: 'POST',
  path: '/messages/retry/{messageId}',
  summary: 'Send a failed or unconfirmed message again, or retry a failed download',
  access: 'signed-in',
  params,
  reply: Message,
});

export const confirmMessage = endpoint({
  method: 'POST',
  path: '/messages/confirm/{messageId}',
  summary: 'Settle an unconfirmed message as sent',
  access: 'signed-in',
  params,
  reply: Message,
});

export const editMessage = endpoint({
  method: 'POST',
  path: '/messages/edit/{messageId}',
  summary: 'Edit a sent message. It changes, with an event, once the channel has taken the edit',
  access: 'signed-in',
  params,
  body: z.object({ body: z.string().trim().min(1).max(limits.messageLength) }),
  reply: Message,
});

export const reactToMessage = endpoint({
  method: 'POST',
  path: '/messages/reactions/{messageId}',
  summary: 'React to a message, or withdraw the reaction with null. Applied like an edit',
  access: 'signed-in',
  params,
  body: z.object({ emoji: z.string().min(1).max(32).nullable() }),
  reply: Message,
});

export const deleteMessage = endpoint({
  method: 'DELETE',
  path: '/messages/{messageId}',
  summary: "Delete a sent message from the customer's chat. Applied like an edit",
  access: 'signed-in',
  params,
  reply: Message,
});

export const getWindow = endpoint({
  method: 'GET',
  path: '/messages/window/{ticketId}',
  summary: 'Whether the customer can be written to without a template',
  access: 'signed-in',
  params: ticketParams,
  reply: z.object({
    isOpen: z.boolean(),
    /** Null if the channel has no window, or the customer has never written. */
    closesAt: Instant.nullable(),
  }),
});

export const forwardMessages = endpoint({
  method: 'POST',
  path: '/forward-messages',
  summary:
    "Send copies of messages to contacts, in each one's live ticket or a new one of the caller's",
  access: 'signed-in',
  body: z.object({
    messages: Ids('message').min(1).max(limits.forward.messages),
    contact: Ids('contact').min(1).max(limits.forward.contacts),
    /** If left out: the messages' own channel where it reaches the contact, else the contact's latest, else the default. */
    whatsappId: Id('channel').optional(),
    clientId: z.string().min(1).max(64).optional(),
  }),
  reply: z.object({
    /** One contact's refusal does not stop the others. */
    results: z.array(
      z.object({
        contactId: z.number(),
        ticketId: z.number().nullable(),
        refusal: RefusalBody.nullable(),
      }),
    ),
  }),
});

export const countMessages = endpoint({
  method: 'GET',
  path: '/count/messages',
  summary: "How many unread messages the caller's own open tickets have",
  access: 'signed-in',
  reply: z.object({ count: z.number() }),
});
