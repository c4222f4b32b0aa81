import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { AddressList } from './addresses.ts';
import { writeDurably } from './files/durable.ts';
import { withoutSecrets } from './log.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** A problem that the operator can fix, told without a stack trace. */
export class SetupError extends Error {
  /** Names the trouble, so that the console can say it in the operator's language. */
  readonly trouble: Trouble | undefined;

  constructor(message: string, trouble?: Trouble) {
    super(message);
    this.trouble = trouble;
  }
}

export interface Trouble {
  name:
    | 'damaged'
    | 'foreign'
    | 'newer'
    | 'unwritten'
    | 'uncopied'
    | 'locked'
    | 'wrongPassphrase'
    | 'portTaken'
    | 'crashed'
    | 'silent'
    | 'needsRoot'
    | 'needsServer';
  /** What the system or another program said, which cannot be translated. */
  detail?: string;
}

const list = (text: string) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

const Addresses = z
  .string()
  .transform(list)
  .pipe(
    z.array(z.string().refine(AddressList.accepts, 'must list hosts, addresses or CIDR ranges')),
  )
  .transform((entries) => new AddressList(entries));

const BaseUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
  .transform((url) => url.replace(/\/+$/, ''));

const WholeNumber = z.string().regex(/^\d+$/, 'must be a whole number').transform(Number);

const HostAndPort = z
  .string()
  .regex(/^[\w.-]+:\d{1,5}$/, 'must be a host and a port, such as 127.0.0.1:9022')
  .transform((text) => {
    const [host = '', port] = text.split(':');
    return { host, port: Number(port) };
  });

const Settings = z.strictObject({
  BALCAO_HOST: z.string().default('127.0.0.1'),
  BALCAO_PORT: WholeNumber.pipe(z.number().max(65_535, 'must be at most 65535')).default(3000),
  BALCAO_PUBLIC_URL: BaseUrl.refine(
    (url) => URL.parse(url)?.pathname === '/',
    'must have no path',
  ).optional(),
  BALCAO_DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  BALCAO_PROCESSES: WholeNumber.pipe(
    z.number().min(1, 'must be at least 1').max(64, 'must be at most 64'),
  ).default(1),
  BALCAO_S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d.-]{1,62}(\/[\w.-]+)*$/, 'must be a bucket, or bucket/folder')
    .optional(),
  BALCAO_S3_URL: BaseUrl.optional(),
  BALCAO_S3_REGION: z.string().default('us-east-1'),
  BALCAO_S3_KEY_ID: z.string().optional(),
  BALCAO_S3_SECRET: z.string().optional(),
  BALCAO_OUTBOUND_ALLOW: Addresses.prefault(''),
  BALCAO_TRUSTED_PROXIES: Addresses.prefault('127.0.0.0/8,::1'),
  BALCAO_SUPPORT_EMAILS: z.string().toLowerCase().transform(list).default([]),
  BALCAO_API_RATE: WholeNumber.default(3000),
  BALCAO_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  BALCAO_WHATSAPP_URL: z
    .url({ protocol: /^wss?$/, error: 'must be a ws:// or wss:// address' })
    .default('wss://web.whatsapp.com/ws/chat'),
  BALCAO_WHATSAPP_VERSION: z
    .string()
    .regex(/^\d+\.\d+\.\d+$/, 'must be three numbers, such as 2.3000.1030000000')
    .optional(),
  BALCAO_META_URL: BaseUrl.optional(),
  BALCAO_INSTAGRAM_URL: BaseUrl.optional(),
  BALCAO_HUB_URL: BaseUrl.default('https://api.notificame.com.br'),
  BALCAO_OPENAI_URL: BaseUrl.default('https://api.openai.com/v1'),
  BALCAO_GROQ_URL: BaseUrl.default('https://api.groq.com/openai/v1'),
  BALCAO_GROK_URL: BaseUrl.default('https://api.x.ai/v1'),
  BALCAO_DEEPSEEK_URL: BaseUrl.default('https://api.deepseek.com'),
  BALCAO_ELEVENLABS_URL: BaseUrl.default('https://api.elevenlabs.io'),
  BALCAO_ATLAZ_URL: BaseUrl.default('https://app.atlaz.com.br/api/v2'),
  BALCAO_RECEITANET_URL: BaseUrl.default('https://sistema.receitanet.net/api/novo/chatbot'),
  BALCAO_ASAAS_URL: BaseUrl.default('https://api.asaas.com/v3'),
  BALCAO_MERCADOPAGO_URL: BaseUrl.default('https://api.mercadopago.com'),
  BALCAO_EFI_URL: BaseUrl.default('https://pix.api.efipay.com.br'),
  BALCAO_STRIPE_URL: BaseUrl.default('https://api.stripe.com'),
  BALCAO_WAVOIP_URL: BaseUrl.default('https://devices.wavoip.com'),
  BALCAO_DRACHTIO_ADDRESS: HostAndPort.optional(),
  BALCAO_DRACHTIO_SECRET: z.string().optional(),
  BALCAO_DRACHTIO_WS: HostAndPort.optional(),
  BALCAO_RTPENGINE_ADDRESS: HostAndPort.optional(),
  BALCAO_RTPENGINE_RECORDINGS: z.string().optional(),
  BALCAO_VOICE_PEER_HOST: z.string().default('127.0.0.1'),
  BALCAO_ICE_SERVERS: z
    .string()
    .transform(list)
    .pipe(z.array(z.string().regex(/^(stun|turn)s?:/, 'must list stun: or turn: addresses')))
    .default([]),
  BALCAO_BACKUP_AT: z
    .string()
    .regex(/^(off|([01]\d|2[0-3]):[0-5]\d)$/, 'must be a time such as 03:00, or off')
    .default('off'),
  BALCAO_BACKUP_KEEP: WholeNumber.pipe(z.number().min(1, 'must be at least 1')).default(7),
  BALCAO_BACKUP_FOLDER: z.string().optional(),
  BALCAO_BACKUP_PASSPHRASE: z.string().min(8, 'must have at least 8 characters').optional(),
  BALCAO_BACKUP_COMMAND: z.string().optional(),
  BALCAO_METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  BALCAO_FFMPEG: z.string().default('ffmpeg'),
  BALCAO_TELEGRAM_URL: BaseUrl.default('https://api.telegram.org'),
});

const ConfigFile = z.record(z.string(), z.union([z.string(), z.number()]).transform(String));

function readConfigFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  try {
    const bytes = readFileSync(path);
    // Windows tools may save UTF-16, and start a file with a byte order mark, which the decoder drops.
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
    return ConfigFile.parse(JSON.parse(new TextDecoder(encoding).decode(bytes)));
  } catch {
    // The parser's own message would quote the file, database password included.
    throw new SetupError(`${path} must be a JSON object, such as {"BALCAO_PORT": 3000}`);
  }
}

function localUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}

function parseSettings(given: readonly (readonly [string, string | undefined])[]) {
  const parsed = Settings.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(
      (issue) => `${String(issue.path[0] ?? 'config.json')}: ${issue.message}`,
    );
    throw new SetupError(problems.join('\n'));
  }
  return parsed.data;
}

/** Checked only on loading, since `balcao config set` takes the settings one at a time. */
function bucketOf(settings: z.infer<typeof Settings>) {
  const { BALCAO_S3_BUCKET: path, BALCAO_S3_KEY_ID: keyId, BALCAO_S3_SECRET: secret } = settings;
  if (!path) return undefined;
  if (!keyId || !secret)
    throw new SetupError('BALCAO_S3_BUCKET also needs BALCAO_S3_KEY_ID and BALCAO_S3_SECRET');
  return { path, url: settings.BALCAO_S3_URL, region: settings.BALCAO_S3_REGION, keyId, secret };
}

export const homeOf = (env: Environment) =>
  resolve(env['BALCAO_HOME'] || envPaths('balcao', { suffix: '' }).data);

/** The environment overrides `config.json` in the data folder. Both use the same names. */
export function loadConfig(env: Environment) {
  const home = homeOf(env);
  const given = [
    ...Object.entries(readConfigFile(join(home, 'config.json'))),
    ...Object.keys(Settings.shape).map((name) => [name, env[name]] as const),
  ];
  const settings = parseSettings(given);
  return {
    home,
    host: settings.BALCAO_HOST,
    /** Zero asks for any free port, and is replaced once the server listens. */
    port: settings.BALCAO_PORT,
    get publicUrl(): string {
      return settings.BALCAO_PUBLIC_URL ?? localUrl(this.host, this.port);
    },
    databaseUrl: settings.BALCAO_DATABASE_URL,
    processes: settings.BALCAO_PROCESSES,
    bucket: bucketOf(settings),
    outboundAllow: settings.BALCAO_OUTBOUND_ALLOW,
    trustedProxies: settings.BALCAO_TRUSTED_PROXIES,
    supportEmails: settings.BALCAO_SUPPORT_EMAILS,
    apiRate: settings.BALCAO_API_RATE,
    logLevel: settings.BALCAO_LOG_LEVEL,
    whatsappUrl: settings.BALCAO_WHATSAPP_URL,
    whatsappVersion: settings.BALCAO_WHATSAPP_VERSION,
    metaUrl: settings.BALCAO_META_URL ?? 'https://graph.facebook.com',
    /** For tokens from Instagram's own login. Whoever redirects Meta's calls means these too. */
    instagramUrl:
      settings.BALCAO_INSTAGRAM_URL ?? settings.BALCAO_META_URL ?? 'https://graph.instagram.com',
    hubUrl: settings.BALCAO_HUB_URL,
    hosted: {
      openai: settings.BALCAO_OPENAI_URL,
      groq: settings.BALCAO_GROQ_URL,
      grok: settings.BALCAO_GROK_URL,
      deepseek: settings.BALCAO_DEEPSEEK_URL,
      elevenlabs: settings.BALCAO_ELEVENLABS_URL,
      atlaz: settings.BALCAO_ATLAZ_URL,
      receitanet: settings.BALCAO_RECEITANET_URL,
      asaas: settings.BALCAO_ASAAS_URL,
      mercadopago: settings.BALCAO_MERCADOPAGO_URL,
      efi: settings.BALCAO_EFI_URL,
      stripe: settings.BALCAO_STRIPE_URL,
    },
    voice: {
      wavoipUrl: settings.BALCAO_WAVOIP_URL,
      drachtio: settings.BALCAO_DRACHTIO_ADDRESS,
      drachtioSecret: settings.BALCAO_DRACHTIO_SECRET,
      /** drachtio's plain WebSocket listener, to which we carry the browsers' SIP. */
      drachtioSocket: settings.BALCAO_DRACHTIO_WS,
      rtpengine: settings.BALCAO_RTPENGINE_ADDRESS,
      recordings: settings.BALCAO_RTPENGINE_RECORDINGS,
      /** Where the appliance's other processes reach this one, while it runs the switchboard. */
      peerHost: settings.BALCAO_VOICE_PEER_HOST,
      iceServers: settings.BALCAO_ICE_SERVERS,
    },
    backups: {
      /** In the main company's time zone. */
      at: settings.BALCAO_BACKUP_AT === 'off' ? null : settings.BALCAO_BACKUP_AT,
      keep: settings.BALCAO_BACKUP_KEEP,
      folder: resolve(home, settings.BALCAO_BACKUP_FOLDER ?? 'backups'),
      passphrase: settings.BALCAO_BACKUP_PASSPHRASE,
      command: settings.BALCAO_BACKUP_COMMAND,
    },
    metricsToken: settings.BALCAO_METRICS_TOKEN,
    ffmpeg: settings.BALCAO_FFMPEG,
    telegramUrl: settings.BALCAO_TELEGRAM_URL,
  };
}

/** Changes one setting in `config.json`, or with null removes it. A value that could not be loaded is refused. */
export async function saveSetting(home: string, name: string, value: string | null): Promise<void> {
  const path = join(home, 'config.json');
  const { [name]: _earlier, ...saved } = readConfigFile(path);
  const settings = value === null ? saved : { ...saved, [name]: value };
  parseSettings(Object.entries(settings));
  await writeDurably(path, `${JSON.stringify(settings, null, 2)}\n`);
}

const SECRET = /PASSPHRASE|TOKEN|COMMAND|SECRET|ICE_SERVERS/;

/** Every setting and where its value comes from. It works on a file with a bad value too, so that one can be mended. */
export function describeSettings(env: Environment) {
  const saved = readConfigFile(join(homeOf(env), 'config.json'));
  return Object.entries(Settings.shape).map(([name, schema]) => {
    const given = env[name] || saved[name];
    const usual: unknown = schema.safeParse(undefined).data;
    const value = given
      ? SECRET.test(name)
        ? '[hidden]'
        : withoutSecrets(given)
      : typeof usual === 'string' || typeof usual === 'number'
        ? String(usual)
        : null;
    return {
      name,
      value,
      source: env[name]
        ? ('environment' as const)
        : given
          ? ('file' as const)
          : ('default' as const),
    };
  });
}

export type Config = ReturnType<typeof loadConfig>;
