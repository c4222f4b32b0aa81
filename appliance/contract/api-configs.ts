import { z } from 'zod';
import { ChannelLabel } from './channels.ts';
import { endpoint } from './endpoint.ts';
import { Credential, Done, Id, Instant, Name, Named, PageNumber, WebAddress } from './fields.ts';
import { MB } from './limits.ts';
import { Failure, MessageKind, MessageStatus } from './messages.ts';

/** `docs/external-api.md` lists these. */
export const externalLimits = {
  configs: 100,
  /** For so long after a send, its statuses and the customer's messages are called back. */
  callbackDays: 30,
  idempotencyDays: 7,
  keyLength: 255,
  /** Room for a file of 16 MB in base64. */
  sendBodyBytes: 24 * MB,
  /** To one contact, on a channel that has a webhook. */
  sentInHour: { all: 120, alike: 20 },
  perPage: 100,
  logPerPage: 30,
} as const;

export const EXTERNAL_PATH = '/v1/api/external';

export const ApiConfig = z.object({
  id: z.number(),
  name: z.string(),
  channel: ChannelLabel,
  isActive: z.boolean(),
  /** Where its requests go. */
  baseUrl: z.string(),
  /** Where its callbacks go. */
  url: z.string().nullable(),
  hasSecret: z.boolean(),
  renewedAt: Instant,
});
export type ApiConfig = z.infer<typeof ApiConfig>;

/** Only a hash of the token is kept, so it is shown this once. */
export const IssuedConfig = ApiConfig.extend({ token: z.string() });
export type IssuedConfig = z.infer<typeof IssuedConfig>;

export const NewApiConfig = z.object({
  name: Name,
  whatsappId: Id('channel'),
  isActive: z.boolean().optional(),
  url: WebAddress.nullable().optional(),
  /** Sent with each callback as `X-N8N-API-KEY`. Left out, the saved one stays; empty removes it. */
  secret: Credential.optional(),
});
export type NewApiConfig = z.infer<typeof NewApiConfig>;

export const ApiSending = z.object({
  /** The message's. */
  id: z.number(),
  contact: Named,
  kind: MessageKind,
  body: z.string(),
  externalKey: z.string().nullable(),
  status: MessageStatus,
  failure: Failure.nullable(),
  createdAt: Instant,
});
export type ApiSending = z.infer<typeof ApiSending>;

const params = z.object({ id: Id('apiConfig') });
const access = 'bots.manage';

export const listApiConfigs = endpoint({
  method: 'GET',
  path: '/api-config',
  summary: 'The API configs, by name. Never a token',
  access,
  reply: z.object({ apiConfigs: z.array(ApiConfig) }),
});

export const createApiConfig = endpoint({
  method: 'POST',
  path: '/api-config',
  summary: 'Let another system send through a channel. The token is shown only here',
  access,
  body: NewApiConfig,
  reply: IssuedConfig,
});

export const updateApiConfig = endpoint({
  method: 'PUT',
  path: '/api-config/{id}',
  summary: 'Change an API config',
  access,
  params,
  body: NewApiConfig.partial(),
  reply: ApiConfig,
});

export const renewApiToken = endpoint({
  method: 'POST',
  path: '/api-config/{id}/renew-token',
  summary: 'Issue a new token. The old one stops working at once',
  access,
  params,
  reply: IssuedConfig,
});

export const deleteApiConfig = endpoint({
  method: 'DELETE',
  path: '/api-config/{id}',
  summary: 'Delete an API config. What it sent stays',
  access,
  params,
  reply: Done,
});

export const listApiSendings = endpoint({
  method: 'GET',
  path: '/api-config/{id}/messages',
  summary: 'What a config has lately sent, newest first',
  access,
  params,
  query: z.object({ pageNumber: PageNumber }),
  reply: z.object({ messages: z.array(ApiSending), hasMore: z.boolean() }),
});
