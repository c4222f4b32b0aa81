import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Credential, Done, Id, Keywords, Name, WebAddress, Wording } from './fields.ts';
import { ServiceFault } from './service-problems.ts';

export const integrationLimits = { nameLength: 3, promptLength: 50_000, messages: 100 } as const;

export const AiType = z.enum(['openai', 'openai-assistant', 'groq', 'grok', 'deepseek']);
export type AiType = z.infer<typeof AiType>;

export const BillingType = z.enum(['ixc', 'sgp', 'hubsoft', 'atlaz', 'receitanet', 'asaas']);
export type BillingType = z.infer<typeof BillingType>;

export const IntegrationType = z.enum([
  ...AiType.options,
  'typebot',
  'webhook',
  ...BillingType.options,
]);
export type IntegrationType = z.infer<typeof IntegrationType>;

export const VoiceProvider = z.enum(['elevenlabs', 'openai']);
export type VoiceProvider = z.infer<typeof VoiceProvider>;

/** Never returned. Left out of a change, each keeps its value as long as its address does. */
export const SecretField = z.enum([
  'apiKey',
  'voiceKey',
  'secret',
  'token',
  'clientSecret',
  'password',
]);
export type SecretField = z.infer<typeof SecretField>;

const secret = Credential.optional();
const label = z.string().trim().max(200).default('');

const common = {
  name: Name.min(integrationLimits.nameLength),
  /** Where the ticket goes when the customer needs a person. Without one, it waits in its own queue. */
  transferQueueId: Id('queue').nullable().default(null),
  /** Where it goes when the service fails. Without one, as above. */
  errorQueueId: Id('queue').nullable().default(null),
  /** A message with one of these goes to a person, without reaching the service. */
  keywords: Keywords.default([]),
  transferMessage: Wording.default(''),
  /** Says `noUsersMessage` instead when nobody is online to take the ticket. */
  checkOnlineUsers: z.boolean().default(true),
  noUsersMessage: Wording.default(''),
};

const AiAccount = z.object({
  type: AiType,
  /** The base of `/chat/completions`. Left out, it is the provider's own. */
  url: WebAddress.optional(),
  apiKey: secret,
});

const VoiceAccount = z.object({
  voiceProvider: VoiceProvider.default('elevenlabs'),
  voiceUrl: WebAddress.optional(),
  voiceKey: secret,
});

const Ai = z.object({
  ...common,
  ...AiAccount.shape,
  model: Name,
  prompt: z.string().trim().max(integrationLimits.promptLength).default(''),
  /** Only a label, since OpenAI no longer has assistants. */
  assistantId: label,
  maxTokens: z.number().int().min(16).max(200_000).nullable().default(null),
  /** How much of the conversation the model is shown. */
  maxMessages: z.number().int().min(1).max(integrationLimits.messages).default(20),
  temperature: z.number().min(0).max(2).nullable().default(null),
  /** `mirror` speaks when the customer spoke. */
  responseFormat: z.enum(['text', 'audio', 'mirror']).default('text'),
  ...VoiceAccount.shape,
  voiceModel: label,
  voice: label,
  /** It improves agents' texts, and writes summaries and drafts for them. */
  assistsAgents: z.boolean().default(true),
});

const Typebot = z.object({
  ...common,
  type: z.enum(['typebot']),
  /** Where the bot is published, not where it is edited. */
  url: WebAddress,
  slug: Name,
  /** After this much silence the bot starts over. Zero never does. */
  expiryMinutes: z.number().int().min(0).max(43_200).default(0),
  delayMs: z.number().int().min(0).max(30_000).default(0),
  finishKeyword: label,
  restartKeyword: label,
  unknownMessage: Wording.default(''),
  restartMessage: Wording.default(''),
  buttonTitle: label,
  listTitle: label,
});

const Webhook = z.object({ ...common, type: z.enum(['webhook']), url: WebAddress, secret });

const billing = {
  ...common,
  /** `on-request` offers the trust unlock in the menu; `automatic` also makes it with each second copy. */
  unlock: z.enum(['off', 'on-request', 'automatic']).default('on-request'),
};
const app = Name.default('chatbot');

const Ixc = z.object({ ...billing, type: z.enum(['ixc']), url: WebAddress, token: secret });
const Sgp = z.object({ ...billing, type: z.enum(['sgp']), url: WebAddress, token: secret, app });
const Hubsoft = z.object({
  ...billing,
  type: z.enum(['hubsoft']),
  url: WebAddress,
  clientId: Name,
  clientSecret: secret,
  username: Name,
  password: z.string().max(200).optional(),
  unlockDays: z.number().int().min(1).max(30).default(1),
});
const Atlaz = z.object({
  ...billing,
  type: z.enum(['atlaz']),
  url: WebAddress.optional(),
  token: secret,
});
const ReceitaNet = z.object({ ...common, type: z.enum(['receitanet']), token: secret, app });
const Asaas = z.object({ ...common, type: z.enum(['asaas']), apiKey: secret });

export const IntegrationSettings = z.discriminatedUnion('type', [
  Ai,
  Typebot,
  Webhook,
  Ixc,
  Sgp,
  Hubsoft,
  Atlaz,
  ReceitaNet,
  Asaas,
]);
export type IntegrationSettings = z.infer<typeof IntegrationSettings>;
export type SettingsOf<Type extends IntegrationType> = Extract<IntegrationSettings, { type: Type }>;
export type AiSettings = z.infer<typeof Ai>;

/** The settings, without their secrets. */
export const Integration = z.intersection(
  IntegrationSettings,
  z.object({
    id: z.number(),
    savedSecrets: z.array(SecretField),
    /** Why it last failed, until it next works. */
    fault: ServiceFault.nullable(),
  }),
);
export type Integration = z.infer<typeof Integration>;

export const Choice = z.object({ id: z.string(), name: z.string() });
export type Choice = z.infer<typeof Choice>;

const params = z.object({ id: Id('integration') });
/** Lends its saved secrets to settings that are not saved yet. */
const saved = { integrationId: Id('integration').optional() };

export const listIntegrations = endpoint({
  method: 'GET',
  path: '/integrations',
  summary: "List the company's integrations, by name",
  access: 'bots.manage',
  reply: z.object({ integrations: z.array(Integration) }),
});

export const createIntegration = endpoint({
  method: 'POST',
  path: '/integrations',
  summary: 'Create an integration. It answers the tickets of the queues that name it',
  access: 'bots.manage',
  body: IntegrationSettings,
  reply: Integration,
});

export const updateIntegration = endpoint({
  method: 'PUT',
  path: '/integrations/{id}',
  summary: "Replace an integration's settings",
  access: 'bots.manage',
  params,
  body: IntegrationSettings,
  reply: Integration,
});

export const deleteIntegration = endpoint({
  method: 'DELETE',
  path: '/integrations/{id}',
  summary: 'Delete an integration that no queue uses',
  access: 'bots.manage',
  params,
  reply: Done,
});

export const testIntegration = endpoint({
  method: 'POST',
  path: '/integrations/test',
  summary: 'Try settings against their service, without saving them',
  access: 'bots.manage',
  body: z.object({
    ...saved,
    settings: IntegrationSettings.meta({
      example: { type: 'asaas', name: 'Asaas', apiKey: 'key' },
    }),
  }),
  reply: Done,
});

export const listModels = endpoint({
  method: 'POST',
  path: '/integrations/models',
  summary: 'The models that an AI account offers',
  access: 'bots.manage',
  body: AiAccount.extend(saved),
  reply: z.object({ models: z.array(z.string()) }),
});

export const listVoices = endpoint({
  method: 'POST',
  path: '/integrations/voices',
  summary: 'The voices that a speech account offers',
  access: 'bots.manage',
  body: VoiceAccount.extend(saved),
  reply: z.object({ voices: z.array(Choice) }),
});
