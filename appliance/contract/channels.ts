import { z } from 'zod';
import { Capabilities } from './capabilities.ts';
import {
  ChannelChanges,
  channelTypes,
  HubNetwork,
  HubToken,
  NewChannel,
  WebchatSettings,
} from './channel-fields.ts';
import { endpoint } from './endpoint.ts';
import { Done, Id, Instant, Name } from './fields.ts';

export const ChannelType = z.enum(channelTypes);
export type ChannelType = z.infer<typeof ChannelType>;

export const ChannelStatus = z.enum([
  'connecting',
  'pairing',
  'connected',
  'disconnected',
  'archived',
]);
export type ChannelStatus = z.infer<typeof ChannelStatus>;

/** Why a channel is not connected. */
export const ChannelProblem = z.enum([
  'credentials',
  'unreachable',
  'conflict',
  'account-in-use',
  'webhook-refused',
  /** The service has locked the account, or wants a payment or a registration. */
  'restricted',
  /** The phone has unlinked it, or an admin has disconnected it. */
  'logged-out',
  /** Nobody read the QR code in time. */
  'pairing-expired',
  /** WhatsApp refuses this version of its web client. */
  'outdated',
  'secrets-unreadable',
  /** Made by `balcao demo`, and never connects. */
  'demo',
]);
export type ChannelProblem = z.infer<typeof ChannelProblem>;

/** Something that an admin should know about a channel that is otherwise working. */
export const ChannelWarning = z.enum([
  /** Nothing has come in for unusually long. It is restarted at growing intervals. */
  'silent',
  /** WhatsApp has barred the number from starting chats. Such messages wait until an admin resumes them. */
  'new-chats-paused',
  /** A voice note went as a plain file, because the server has no ffmpeg. */
  'no-ffmpeg',
]);
export type ChannelWarning = z.infer<typeof ChannelWarning>;

export const ChannelLabel = z.object({ id: z.number(), name: z.string(), type: ChannelType });
export type ChannelLabel = z.infer<typeof ChannelLabel>;

/** A channel as agents see it. */
export const ChannelSummary = ChannelLabel.extend({
  status: ChannelStatus,
  /** What a hub channel relays, once that is known. */
  network: HubNetwork.nullable(),
  /** New chats start here unless another channel is named. */
  isDefault: z.boolean(),
  capabilities: Capabilities,
});
export type ChannelSummary = z.infer<typeof ChannelSummary>;

export const Channel = ChannelSummary.extend({
  problem: ChannelProblem.nullable(),
  /** The service's or the server's own words for the problem, in English. */
  problemDetail: z.string().nullable(),
  warnings: z.array(ChannelWarning),
  /** Failed tries to connect since it last was. */
  retries: z.number(),
  queueId: z.number().nullable(),
  /** Its new tickets wait for this user. */
  userId: z.number().nullable(),
  /** The account on the service, such as `@example_bot`, once connected. */
  account: z.string().nullable(),
  /** Where the provider calls us, for channels that use a webhook. */
  webhookUrl: z.string().optional(),
  webchat: WebchatSettings.extend({
    key: z.string(),
    embed: z.string(),
    tryUrl: z.string(),
  }).optional(),
  /** Its type's own fields, but for the secrets. */
  settings: z.record(z.string(), z.unknown()),
  /** The names of the secrets that it has. */
  savedSecrets: z.array(z.string()),
  /** What is left to do once it is saved: link a phone, or set up the webhook at Meta. */
  linking: z.enum(['phone', 'meta']).nullable(),
  /** While `pairing`: the text to draw as a QR code, and the code to type if a number was given. */
  qrcode: z.string().nullable(),
  pairingCode: z.string().nullable(),
  /** Until then, a restart is refused with `ERR_PAIRING_WAIT`. */
  nextPairingAt: Instant.nullable(),
  /** Set while it lacks a connection that it once had. */
  downSince: Instant.nullable(),
  /** The last such time of a minute or more, a stop of the server included. */
  wasDown: z.object({ from: Instant, to: Instant }).nullable(),
  /** The last message in and out, to within a minute. */
  lastReceivedAt: Instant.nullable(),
  lastSentAt: Instant.nullable(),
  updatedAt: Instant,
});
export type Channel = z.infer<typeof Channel>;

const params = z.object({ id: Id('channel') });

export const listChannels = endpoint({
  method: 'GET',
  path: '/channels',
  summary: "List the company's channels, by name, archived ones included",
  access: 'channels.manage',
  reply: z.object({ channels: z.array(Channel) }),
});

export const listUserChannels = endpoint({
  method: 'GET',
  path: '/user/channel',
  summary: "The company's channels with their status and what each can do",
  access: 'signed-in',
  query: z.object({ type: ChannelType.optional() }),
  reply: z.object({ channels: z.array(ChannelSummary) }),
});

export const createChannel = endpoint({
  method: 'POST',
  path: '/channels',
  summary: 'Create a channel. It starts connecting at once',
  access: 'channels.manage',
  body: NewChannel,
  reply: Channel,
});

export const updateChannel = endpoint({
  method: 'PUT',
  path: '/channels/{id}',
  summary: 'Change a channel. New credentials reconnect it',
  access: 'channels.manage',
  params,
  body: ChannelChanges,
  reply: Channel,
});

export const restartChannel = endpoint({
  method: 'POST',
  path: '/channels/{id}/restart',
  summary: 'Reconnect a channel, or bring an archived one back',
  access: 'channels.manage',
  params,
  reply: Channel,
});

export const disconnectChannel = endpoint({
  method: 'POST',
  path: '/channels/{id}/disconnect',
  summary: 'Unlink a paired phone. A restart then offers a new QR code',
  access: 'channels.manage',
  params,
  reply: Channel,
});

export const archiveChannel = endpoint({
  method: 'POST',
  path: '/channels/{id}/archive',
  summary: "Stop a channel, keep its history and free the plan's slot",
  access: 'channels.manage',
  params,
  reply: Channel,
});

export const deleteChannel = endpoint({
  method: 'DELETE',
  path: '/channels/{id}',
  summary: 'Delete a channel and, in the background, all its tickets, messages and files',
  access: 'channels.manage',
  params,
  /** The channel's name, typed to confirm. */
  body: z.object({ name: Name }),
  reply: Done,
});

export const getOpenWork = endpoint({
  method: 'GET',
  path: '/channels/{id}/work',
  summary: 'How many tickets a channel has, to weigh before archiving or deleting it',
  access: 'channels.manage',
  params,
  reply: z.object({
    liveTickets: z.number(),
    closedTickets: z.number(),
    schedules: z.number(),
    /** Unfinished campaigns, follow-up tunnels and API configs. */
    senders: z.number(),
  }),
});

export const moveOpenWork = endpoint({
  method: 'POST',
  path: '/channels/{id}/move',
  summary:
    "Move a channel's live tickets, waiting replies, scheduled messages, campaigns, tunnels and API configs to one that can start chats. Tickets with no phone number stay",
  access: 'channels.manage',
  params,
  body: z.object({ whatsappId: Id('channel') }),
  reply: z.object({
    moved: z.number(),
    left: z.number(),
    /** By name. A campaign or tunnel is left if the other channel could not send it. */
    senders: z.object({ moved: z.array(z.string()), left: z.array(z.string()) }),
  }),
});

export const resumeNewChats = endpoint({
  method: 'POST',
  path: '/channels/{id}/resume',
  summary: 'Send the messages to new contacts that were paused when WhatsApp restricted the number',
  access: 'channels.manage',
  params,
  reply: Channel,
});

export const listHubChannels = endpoint({
  method: 'POST',
  path: '/channels/hub-accounts',
  summary: "The channels of a hub account, to pick one's `hubChannel` from",
  access: 'channels.manage',
  body: z.object({ hubToken: HubToken }),
  reply: z.object({
    channels: z.array(
      z.object({ hubChannel: z.string(), name: z.string(), network: HubNetwork.nullable() }),
    ),
  }),
});

export const registerNumber = endpoint({
  method: 'POST',
  path: '/channels/{id}/register',
  summary:
    'Register an official WhatsApp number with its two-step PIN. Never retried: ten tries lock it for three days',
  access: 'channels.manage',
  params,
  body: z.object({
    pin: z
      .string()
      .regex(/^\d{6}$/)
      .meta({ example: '123456' }),
  }),
  reply: Done,
});
