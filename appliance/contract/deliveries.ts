import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Credential, Id, Instant, WebAddress } from './fields.ts';
import { ServiceFault } from './service-problems.ts';

export const WebhookEvent = z.enum([
  'newTicket',
  'ticketTransferred',
  'ticketClosed',
  'messageReceived',
  'messageSent',
]);
export type WebhookEvent = z.infer<typeof WebhookEvent>;

export const ChannelWebhook = z.object({
  /** Null when the channel has none. */
  url: z.string().nullable(),
  events: z.array(WebhookEvent),
  hasSecret: z.boolean(),
});
export type ChannelWebhook = z.infer<typeof ChannelWebhook>;

export const ChannelWebhookInput = z.object({
  url: WebAddress.nullable(),
  events: z.array(WebhookEvent).max(WebhookEvent.options.length).default(WebhookEvent.options),
  /** Sent as `X-N8N-API-KEY`. Left out, the saved one stays while the address does; empty removes it. */
  secret: Credential.optional(),
});

export const Delivery = z.object({
  id: z.number(),
  /** The same on every attempt, so that the receiver can drop repeats. */
  eventId: z.string(),
  event: z.string(),
  status: z.enum(['pending', 'delivered', 'failed']),
  attempts: z.number(),
  fault: ServiceFault.nullable(),
  nextAttemptAt: Instant.nullable(),
  createdAt: Instant,
  payload: z.record(z.string(), z.unknown()),
});
export type Delivery = z.infer<typeof Delivery>;

const channel = z.object({ id: Id('channel') });

export const getChannelWebhook = endpoint({
  method: 'GET',
  path: '/channels/{id}/events',
  summary: "Where a channel's ticket and message events are posted",
  access: 'bots.manage',
  params: channel,
  reply: ChannelWebhook,
});

export const setChannelWebhook = endpoint({
  method: 'PUT',
  path: '/channels/{id}/events',
  summary: "Post a channel's events to an address, or to none",
  access: 'bots.manage',
  params: channel,
  body: ChannelWebhookInput,
  reply: ChannelWebhook,
});

export const listDeliveries = endpoint({
  method: 'GET',
  path: '/deliveries',
  summary: 'The latest webhook deliveries, newest first',
  access: 'bots.manage',
  query: z.object({
    whatsappId: Id('channel').optional(),
    integrationId: Id('integration').optional(),
    apiConfigId: Id('apiConfig').optional(),
    status: Delivery.shape.status.optional(),
    /** The last id of the page before. */
    before: z.coerce.number<number>().int().positive().optional(),
  }),
  reply: z.object({ deliveries: z.array(Delivery), hasMore: z.boolean() }),
});

export const redeliver = endpoint({
  method: 'POST',
  path: '/deliveries/{id}/redeliver',
  summary: 'Post an event again, to the present address and with the same event id',
  access: 'bots.manage',
  params: z.object({ id: Id('delivery') }),
  reply: Delivery,
});

export const renewSigningKey = endpoint({
  method: 'POST',
  path: '/deliveries/signing-key',
  summary: "Make a new key for the signatures of the company's webhooks. It is shown only here",
  access: 'bots.manage',
  reply: z.object({ key: z.string() }),
});
