import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Credential, Done, Id, Ids, Name, rule } from './fields.ts';
import { LineLabel } from './phone.ts';

export const lineLimits = { lines: 50, calls: 500, prefixes: 100 } as const;

const Host = z
  .string()
  .trim()
  .toLowerCase()
  .min(1)
  .max(253)
  .refine((host) => /^[a-z\d]([a-z\d.-]*[a-z\d])?$/.test(host), rule('sipHost'))
  .meta({ example: 'sip.example.com' });

const Port = z.number().int().min(1).max(65_535);

/** It is written into SIP headers, so it takes only what needs no escaping there. */
const SipUser = z
  .string()
  .trim()
  .max(100)
  .refine((text) => /^[\w.+*~-]*$/.test(text), rule('sipUser'))
  .meta({ example: '1130001000' });

const Digits = z
  .string()
  .trim()
  .max(15)
  .refine((text) => /^\d*$/.test(text), rule('digits'))
  .meta({ example: '55' });

const Prefixes = z.array(Digits.min(1)).max(lineLimits.prefixes);

export const TrunkSettings = z.object({
  host: Host,
  port: Port.default(5060),
  transport: z.enum(['udp', 'tcp']).default('udp'),
  username: SipUser.default(''),
  /** A trunk that knows us by our address is only checked, and calls come to `number`. */
  registers: z.boolean().default(true),
  /** The line's own number, shown to whoever is called. */
  number: SipUser.default(''),
  /** How the trunk wants numbers: with `+`, with the country code, or without the company's own. */
  dialFormat: z.enum(['e164', 'international', 'national']).default('national'),
  /** Dialled first, such as a PBX's 0 or a carrier's code. */
  dialPrefix: Digits.default(''),
  /** Extensions and service numbers, of up to six digits. */
  allowsShortNumbers: z.boolean().default(false),
  dtmf: z.enum(['rtp', 'info']).default('rtp'),
});
export type TrunkSettings = z.infer<typeof TrunkSettings>;

const common = {
  name: Name,
  status: z.enum(['active', 'inactive']),
  /** Its users and the queue's are rung, and may call. With neither, everyone. */
  userIds: Ids('user').default([]),
  queueId: Id('queue').nullable().default(null),
  /** A WhatsApp channel, on which a missed call opens a ticket. */
  whatsappId: Id('channel').nullable().default(null),
  /** Starts of numbers, with the country code. Left out, they are the company's own country. */
  allowedPrefixes: Prefixes.optional(),
  blockedPrefixes: Prefixes.optional(),
  maxCalls: z.number().int().min(1).max(lineLimits.calls).default(10),
  records: z.boolean().default(false),
  /** The trunk's password, or the Wavoip token. Left out, it stays as long as the host does. */
  secret: Credential.optional(),
};

export const TrunkInput = z.object({ kind: z.literal('sip'), ...common, ...TrunkSettings.shape });
export const WavoipInput = z.object({ kind: z.literal('whatsapp'), ...common });
export const LineInput = z.discriminatedUnion('kind', [TrunkInput, WavoipInput]);
export type LineInput = z.infer<typeof LineInput>;

/** Why a line is not connected. */
export const LineProblem = z.enum([
  'no-server',
  'server-down',
  'credentials',
  'unreachable',
  'private-address',
  'refused',
  'not-paired',
]);
export type LineProblem = z.infer<typeof LineProblem>;

export const CallLine = LineLabel.extend({
  status: common.status,
  problem: LineProblem.nullable(),
  problemDetail: z.string().nullable(),
  userIds: z.array(z.number()),
  queueId: z.number().nullable(),
  allowedPrefixes: z.array(z.string()),
  blockedPrefixes: z.array(z.string()),
  maxCalls: z.number(),
  records: z.boolean(),
  hasSecret: z.boolean(),
  trunk: TrunkSettings.nullable(),
});
export type CallLine = z.infer<typeof CallLine>;

const params = z.object({ id: Id('callLine') });

export const listLines = endpoint({
  method: 'GET',
  path: '/call-lines',
  summary: "The company's SIP trunks and WhatsApp call lines; never a secret",
  access: 'channels.manage',
  reply: z.object({
    lines: z.array(CallLine),
    /** Whether the appliance has been given the servers that SIP trunks need. */
    hasSipServers: z.boolean(),
    usualPrefixes: z.object({ allowed: z.array(z.string()), blocked: z.array(z.string()) }),
  }),
});

export const createLine = endpoint({
  method: 'POST',
  path: '/call-lines',
  summary: 'Add a line. An active one starts connecting at once',
  access: 'channels.manage',
  body: LineInput,
  reply: CallLine,
});

export const updateLine = endpoint({
  method: 'PUT',
  path: '/call-lines/{id}',
  summary: "Replace a line's settings, and connect it again. Calls under way go on",
  access: 'channels.manage',
  params,
  body: LineInput,
  reply: CallLine,
});

export const deleteLine = endpoint({
  method: 'DELETE',
  path: '/call-lines/{id}',
  summary: 'Delete a line. Its calls end, and stay in the log',
  access: 'channels.manage',
  params,
  reply: Done,
});

export const listWhatsappLines = endpoint({
  method: 'GET',
  path: '/user/channelwavoip',
  summary: "The signed-in user's WhatsApp call lines, those of `channelId` first",
  access: 'signed-in',
  query: z.object({ channelId: Id('channel').optional() }),
  reply: z.object({ lines: z.array(LineLabel) }),
});

export const PbxSettings = z.object({
  server: Host,
  /** Of its secure WebSocket. */
  port: Port,
  path: z
    .string()
    .trim()
    .max(100)
    .refine((path) => /^\/[\w./-]*$/.test(path), rule('path'))
    .default('/ws'),
  user: SipUser.min(1),
});
export type PbxSettings = z.infer<typeof PbxSettings>;

export const PhoneSettingsInput = z.object({
  isDenied: z.boolean().default(false),
  /** Null turns it off. Left out, `password` stays as long as the server does. */
  pbx: PbxSettings.extend({ password: Credential.optional() }).nullable().default(null),
});
export type PhoneSettingsInput = z.infer<typeof PhoneSettingsInput>;

export const PhoneSettings = z.object({
  isDenied: z.boolean(),
  pbx: PbxSettings.nullable(),
});
export type PhoneSettings = z.infer<typeof PhoneSettings>;

export const getPhoneSettings = endpoint({
  method: 'GET',
  path: '/users/{id}/phone',
  summary: 'Whether a user may call, and their own SIP account',
  access: 'users.manage',
  params: z.object({ id: Id('user') }),
  reply: PhoneSettings,
});

export const setPhoneSettings = endpoint({
  method: 'PUT',
  path: '/users/{id}/phone',
  summary: "Replace a user's call settings",
  access: 'users.manage',
  params: z.object({ id: Id('user') }),
  body: PhoneSettingsInput,
  reply: PhoneSettings,
});
