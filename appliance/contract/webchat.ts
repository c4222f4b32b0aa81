import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Cursor, Done, Name } from './fields.ts';
import { limits } from './limits.ts';
import { ClientId, Message } from './messages.ts';
import { Language } from './tenants.ts';

/** A message as the visitor sees it: `fromMe` is true for what the visitor wrote. */
export const VisitorMessage = Message.pick({
  id: true,
  clientId: true,
  kind: true,
  body: true,
  fromMe: true,
  senderName: true,
  mediaName: true,
  media: true,
  buttons: true,
  timestamp: true,
});
export type VisitorMessage = z.infer<typeof VisitorMessage>;

export const VisitorPage = z.object({
  messages: z.array(VisitorMessage),
  /** Asks for the older page; null at the start of the conversation. */
  nextCursor: z.string().nullable(),
  /** Names this state of the page. */
  version: z.string(),
});
export type VisitorPage = z.infer<typeof VisitorPage>;

/** How long a request with `seen` waits for news, in milliseconds. */
export const VISITOR_WAIT = 25_000;

const params = z.object({ key: z.string().max(64) });

export const getWebchat = endpoint({
  method: 'GET',
  path: '/webchat/{key}',
  summary: "A web chat's look",
  access: 'public',
  params,
  reply: z.object({
    title: z.string(),
    color: z.string(),
    welcome: z.string(),
    language: Language,
    /** The platform's, once it has a name of its own. */
    brand: z.object({ name: z.string(), iconUrl: z.string().nullable() }).nullable(),
  }),
});

export const tryWebchat = endpoint({
  method: 'GET',
  path: '/webchat/{key}/try',
  summary: 'A page for trying a web chat',
  access: 'public',
  params,
  reply: 'text/html',
});

export const createVisitor = endpoint({
  method: 'POST',
  path: '/webchat/{key}/visitors',
  summary: "Issue a visitor's token, which the routes below take as a bearer token",
  access: 'public',
  params,
  reply: z.object({ token: z.string() }),
});

export const listVisitorMessages = endpoint({
  method: 'GET',
  path: '/webchat/{key}/messages',
  summary:
    "The newest page of the visitor's conversation, oldest first. Waits while its version is `seen`",
  access: 'public',
  params,
  query: z.object({ seen: z.string().max(64).optional(), cursor: Cursor.optional() }),
  reply: VisitorPage,
});

export const sendVisitorMessage = endpoint({
  method: 'POST',
  path: '/webchat/{key}/messages',
  summary:
    'Write as the visitor. Each file is a message; the first one has the `clientId` and the text',
  access: 'public',
  params,
  body: z.object({
    body: z.string().max(limits.visitorMessageLength).default(''),
    clientId: ClientId,
    /** Names the contact that the first message creates. */
    name: Name.optional(),
  }),
  uploads: limits.visitorUploads,
  reply: Done,
});

export const sendVisitorReceipt = endpoint({
  method: 'POST',
  path: '/webchat/{key}/receipts',
  summary: 'Say that the replies up to a message reached the visitor, or were seen',
  access: 'public',
  params,
  body: z.object({ upTo: z.number().int().positive(), status: z.enum(['delivered', 'read']) }),
  reply: Done,
});
