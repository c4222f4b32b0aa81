import { z } from 'zod';
import { Color, Id, Name, rule, type Rule } from './fields.ts';
import { limits } from './limits.ts';

/** Accepts a site as people type it (`loja.com.br/contato`) and keeps its origin. */
function originOf(typed: string): string | null {
  const address = typed.includes('://') ? typed : `https://${typed}`;
  if (!URL.canParse(address)) return null;
  const { protocol, host, origin } = new URL(address);
  return /^https?:$/.test(protocol) && /^[\w.:[\]-]+$/.test(host) ? origin : null;
}

const Origin = z
  .string()
  .trim()
  .max(300)
  .refine((typed) => originOf(typed) !== null, rule('origin'))
  .overwrite((typed) => originOf(typed) ?? typed)
  .meta({ example: 'https://www.example.com' });

export const WebchatSettings = z.object({
  /** The sites that may show the chat. Empty means any. */
  allowedOrigins: z.array(Origin).max(50).default([]),
  color: Color.default('#0f766e'),
  /** Shown above the visitor's first message. Empty uses a standard line. */
  welcome: z.string().trim().max(500).default(''),
});
export type WebchatSettings = z.infer<typeof WebchatSettings>;

const telegramFields = {
  token: z
    .string()
    .trim()
    .max(200)
    .refine((token) => /^\d+:[\w-]+$/.test(token), rule('telegramToken'))
    .meta({ example: '123456:ABC-DEF' }),
};

const DAY = 86_400_000;

const importFields = {
  /** How many days of the phone's history to bring in on pairing. */
  importDays: z.number().int().min(0).max(limits.importDays).default(0),
  /** In place of `importDays`: the first and the last day, in the company's time zone. */
  importStartDate: z.iso.date().nullable().default(null),
  importEndDate: z.iso.date().nullable().default(null),
};

type ImportFields = Partial<z.infer<z.ZodObject<typeof importFields>>>;

function importProblem({
  importDays,
  importStartDate: start,
  importEndDate: end,
}: ImportFields): [keyof ImportFields, Rule] | null {
  if (!start) return end ? ['importStartDate', 'bothDates'] : null;
  if (!end) return ['importEndDate', 'bothDates'];
  if (end < start) return ['importEndDate', 'notBeforeStart'];
  if (Date.parse(end) - Date.parse(start) > limits.importDays * DAY)
    return ['importEndDate', 'importPeriod'];
  return importDays ? ['importDays', 'daysOrDates'] : null;
}

/** For a channel's whole settings, since a change may give only one end. */
export const soundImport = z.superRefine<ImportFields & { name?: string }>((fields, context) => {
  const problem = importProblem(fields);
  if (!problem) return;
  const { error, params } = rule(problem[1]);
  context.addIssue({ code: 'custom', path: [problem[0]], message: error, params });
});

export const ImportSettings = z.object(importFields).check(soundImport);

export const WhatsappSettings = z.object({
  /** Digits with the country code, to pair by typing a code instead of reading a QR code. */
  pairingNumber: z
    .string()
    .overwrite((typed) => typed.replace(/[\s()+.-]/g, ''))
    .regex(/^(\d{10,15})?$/)
    .meta({ example: '' })
    .default(''),
  ...importFields,
  rejectCalls: z.boolean().default(false),
  /** Sent to whoever's call was rejected, unless it is empty. */
  callMessage: z.string().trim().max(1000).default(''),
});
export type WhatsappSettings = z.infer<typeof WhatsappSettings>;

/** A secret, since it may hold a password. Empty means none. */
const ProxyUrl = z
  .string()
  .trim()
  .max(500)
  .refine(
    (url) => url === '' || (/^(https?|socks5h?):\/\/./.test(url) && URL.canParse(url)),
    rule('proxy'),
  );

/** A server that the company runs or rents. */
const ServerUrl = z
  .string()
  .trim()
  .max(300)
  .overwrite((typed) =>
    (typed === '' || typed.includes('://') ? typed : `https://${typed}`).replace(/\/+$/, ''),
  )
  .refine(
    (url) => url === '' || (/^https?:\/\/[^@?#]+$/.test(url) && URL.canParse(url)),
    rule('server'),
  )
  .meta({ example: 'https://gateway.example.com' });

const Token = z
  .string()
  .trim()
  .regex(/^[!-~]{1,1000}$/)
  .meta({ example: 'secret' });

export const PlusSettings = WhatsappSettings.extend({ server: ServerUrl.min(1) });
export type PlusSettings = z.infer<typeof PlusSettings>;

export const HubNetwork = z.enum(['whatsapp', 'instagram', 'facebook', 'webchat', 'telegram']);
export type HubNetwork = z.infer<typeof HubNetwork>;

export const HubSettings = z.object({
  /** Only needed if the hub's own list does not say. */
  hubNetwork: HubNetwork.nullable().default(null),
  /** Of the hub's sending routes. */
  hubVersion: z.enum(['v1', 'v2']).default('v1'),
});
export type HubSettings = z.infer<typeof HubSettings>;

/** The account's token. `hubChannel` is the token of one of its channels. */
export const HubToken = Token;
const hubSecrets = { hubToken: HubToken, hubChannel: Token };

const MetaId = z
  .string()
  .trim()
  .regex(/^\d{1,30}$/)
  .meta({ example: '700100' });

const GraphVersion = z
  .string()
  .trim()
  .regex(/^v\d{2,3}\.\d$/)
  .meta({ example: 'v26.0' })
  .default('v26.0');

export const CloudSettings = z.object({
  phoneNumberId: MetaId,
  businessAccountId: MetaId,
  version: GraphVersion,
  /** A wwebjs-api server, to send what Meta has refused for certain. Empty means none. */
  wwjsUrl: ServerUrl.default(''),
  /** The session on that server that is linked to this number. */
  wwjsSession: z
    .string()
    .trim()
    .regex(/^[\w-]{1,100}$/)
    .meta({ example: 'balcao' })
    .default('balcao'),
});
export type CloudSettings = z.infer<typeof CloudSettings>;

const WwjsKey = z
  .string()
  .trim()
  .regex(/^[!-~]{0,1000}$/)
  .meta({ example: 'secret' });

export const PageSettings = z.object({
  /** The Facebook Page's id, or the Instagram account's. */
  accountId: MetaId,
  /** Meta has approved the app for the Human Agent tag, so people may answer for seven days. */
  humanAgent: z.boolean().default(false),
  version: GraphVersion,
});
export type PageSettings = z.infer<typeof PageSettings>;

const metaSecrets = { accessToken: Token, appSecret: Token, webhookToken: Token };

const commonFields = {
  name: Name,
  queueId: Id('queue').nullish(),
  userId: Id('user').nullish(),
  /** Only for a type that can start chats. It takes the place of the present default. */
  isDefault: z.boolean().optional(),
};

const proxySecret = { proxyUrl: ProxyUrl.optional() };

/** Every type of channel with its own fields. `secrets` are kept encrypted and never returned. */
export const fieldsOfType = {
  webchat: { settings: WebchatSettings.shape, secrets: {} },
  telegram: { settings: {}, secrets: telegramFields },
  whatsapp: { settings: WhatsappSettings.shape, secrets: proxySecret },
  'whatsapp-cloud': {
    settings: CloudSettings.shape,
    secrets: { ...metaSecrets, wwjsKey: WwjsKey.optional() },
  },
  'whatsapp-plus': { settings: PlusSettings.shape, secrets: { token: Token, ...proxySecret } },
  messenger: { settings: PageSettings.shape, secrets: metaSecrets },
  instagram: { settings: PageSettings.shape, secrets: metaSecrets },
  hub: { settings: HubSettings.shape, secrets: hubSecrets },
} satisfies Record<string, Record<'settings' | 'secrets', Shape>>;

type Shape = Record<string, z.ZodType>;
type Fields = typeof fieldsOfType;
type Type = keyof Fields;

export const channelTypes = Object.keys(fieldsOfType) as [Type, ...Type[]];

const shapeOf = (type: Type): Shape => ({
  ...fieldsOfType[type].settings,
  ...fieldsOfType[type].secrets,
});

type OwnShape<Own> = Own extends Record<'settings', infer Settings extends Shape> &
  Record<'secrets', infer Secrets extends Shape>
  ? Settings & Secrets
  : never;

type Variant<T = Type> = T extends Type
  ? z.ZodObject<{ type: z.ZodLiteral<T> } & typeof commonFields & OwnShape<Fields[T]>>
  : never;

const variantOf = (type: Type) =>
  z.object({ type: z.literal(type), ...commonFields, ...shapeOf(type) }) as Variant;

export const NewChannel = z.discriminatedUnion(
  'type',
  channelTypes.map(variantOf) as [Variant, ...Variant[]],
);
export type NewChannel = z.infer<typeof NewChannel>;

type NamesIn<Union> = Union extends unknown ? keyof Union : never;
type ValueIn<Union, Name> = Union extends unknown ? Union[Name & keyof Union] : never;

/** A field that is left out, a secret included, keeps its value. */
export type ChannelChanges = {
  [Name in Exclude<NamesIn<NewChannel>, 'type'>]?: ValueIn<NewChannel, Name>;
};

/** The changes that a channel of any of these types takes. */
export function changesFor(types: Type[]) {
  const rules = new Map<string, Set<z.core.SomeType>>();
  for (const [name, field] of types.flatMap((type) => Object.entries(shapeOf(type)))) {
    const bare = field instanceof z.ZodDefault ? field.unwrap() : field;
    rules.set(name, (rules.get(name) ?? new Set()).add(bare));
  }
  const shape = [...rules].map(([name, [first, ...others]]) => [
    name,
    first && others.length > 0 ? z.union([first, ...others]) : first,
  ]);
  const schema: z.ZodType = z.object({ ...commonFields, ...Object.fromEntries(shape) }).partial();
  return schema as z.ZodType<ChannelChanges, ChannelChanges>;
}

/** Checked again by the rules of the channel's own type, which also drop what it does not have. */
export const ChannelChanges = changesFor(channelTypes);
