import { z } from 'zod';
import { limits } from './limits.ts';

export type RecordKind =
  | 'user'
  | 'queue'
  | 'channel'
  | 'contact'
  | 'ticket'
  | 'message'
  | 'template'
  | 'parked'
  | 'tag'
  | 'closingReason'
  | 'farewell'
  | 'quickMessage'
  | 'holiday'
  | 'note'
  | 'schedule'
  | 'outage'
  | 'team'
  | 'task'
  | 'session'
  | 'chatMessage'
  | 'contactImport'
  | 'lane'
  | 'campaign'
  | 'followUp'
  | 'flow'
  | 'keyword'
  | 'integration'
  | 'delivery'
  | 'apiConfig'
  | 'company'
  | 'plan'
  | 'invoice'
  | 'resellerToken'
  | 'call'
  | 'callLine'
  | 'help';

/** An id in a request. It names its kind so that documentation and tests know what it points at. */
export const Id = (record: RecordKind) =>
  z.coerce.number<number>().int().positive().meta({ 'x-record': record });

export const Ids = (record: RecordKind) => z.array(Id(record)).max(limits.idsPerList);

/** A list in a query repeats its key, so a single value arrives bare. */
export const repeated = <T extends z.ZodType>(item: T) =>
  z.preprocess<unknown, z.ZodArray<T>, z.input<T>[]>(
    (value) => (Array.isArray(value) ? value : [value]),
    z.array(item).max(limits.idsPerList),
  );

export const Flag = z.preprocess<unknown, z.ZodBoolean, boolean>(
  (value: unknown) => (value === 'true' ? true : value === 'false' ? false : value),
  z.boolean(),
);

/** Our own rules, which the browser translates by name. */
export const rules = {
  password: 'Must have an uppercase letter, a lowercase letter and a number',
  timeZone: 'Must be an IANA time zone, such as America/Sao_Paulo',
  origin: 'Must be a site address, such as https://www.example.com',
  telegramToken: 'Must be the token that BotFather gave, such as 123456:ABC-DEF',
  proxy: 'Must be an address such as http://user:password@host:3128 or socks5://host:1080',
  server: 'Must be a server address, such as https://gateway.example.com',
  link: 'Must be a web address that starts with https://',
  credential: 'Must be one line, without accents; copy it again',
  samePassword: 'Must be the same password',
  plainName: 'Must not have the marks { } < > or $',
  host: 'Must be a server name, such as smtp.example.com',
  sipHost: 'Must be a server name or address, such as sip.example.com',
  sipUser: 'Must have only letters, digits and the marks . _ + - * ~',
  required: 'Must be given',
  digits: 'Must have only digits',
  path: 'Must be a path, such as /ws',
  video: "Must be a YouTube video's link or code",
  cards: 'Every card needs a link, or else the same number of buttons',
  time: 'Must be a time of day, such as 08:30',
  dayAndMonth: 'Must be a day and month, such as 25/12',
  future: 'Must be in the future',
  notPast: 'Must not be earlier than today',
  bothDates: 'Give both the start and the end, or neither',
  notBeforeStart: 'Must not be earlier than the start',
  importPeriod: `Must be at most ${limits.importDays} days after the start`,
  daysOrDates: 'Must be 0 when dates are given',
  color: 'Must be a colour such as #0f766e',
  cursor: 'Must be a cursor from an earlier reply',
  shortSearch: `Must be empty, or have at least ${limits.searchLength.min} characters`,
  emptyMessage: 'A message needs text or a file',
  emptyChange: 'Give a status, or a queue or user to transfer to',
} as const;
export type Rule = keyof typeof rules;

export const rule = (name: Rule) => ({ error: rules[name], params: { rule: name } });

export const Name = z.string().trim().min(1).max(limits.nameLength);

export const Email = z.string().trim().toLowerCase().max(254).check(z.email());

export const Password = z
  .string()
  .min(limits.passwordLength.min)
  .max(limits.passwordLength.max)
  .refine(
    (text) => /\p{Lu}/u.test(text) && /\p{Ll}/u.test(text) && /\d/.test(text),
    rule('password'),
  )
  .meta({ example: 'Example123' });

export const Color = z
  .string()
  .trim()
  .refine((text) => /^#([\da-f]{3}|[\da-f]{6})$/i.test(text), rule('color'))
  .meta({ example: '#0f766e' });

export const TimeOfDay = z
  .string()
  .refine((text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text), rule('time'))
  .meta({ example: '08:00' });

/** A short text for customers. It may hold variables, such as `{{firstName}}`. */
export const Wording = z.string().trim().max(limits.wordingLength);

/** Words or phrases to look for in a customer's message, whatever their accents and capitals. */
export const Keywords = z.array(Name).max(limits.keywords);

export const WebAddress = z
  .string()
  .trim()
  .max(2000)
  .refine(
    (text) => /^https?:\/\/[^\s/@]+(\/\S*)?$/.test(text) && URL.canParse(text),
    rule('server'),
  )
  .meta({ example: 'https://service.example.com' });

/** A key or token that travels in a header. */
export const Credential = z
  .string()
  .trim()
  .max(2000)
  .refine((text) => /^[ -~]*$/.test(text), rule('credential'));

export const PageNumber = z.coerce
  .number<number>()
  .int()
  .min(1)
  .max(limits.maxPageNumber)
  .default(1);

/** A position in a list ordered by time, then id. */
export const Cursor = z.string().refine((text) => /^\d{1,15}_\d{1,15}$/.test(text), rule('cursor'));

export const Search = z.string().trim().max(limits.searchLength.max);

/** One letter is refused, since ignoring it would make a campaign or a deletion take every contact. */
export const ContactSearch = Search.refine(
  (text) => text === '' || text.length >= limits.searchLength.min,
  rule('shortSearch'),
);

export const Instant = z.iso.datetime();

export const Named = z.object({ id: z.number(), name: z.string() });
export type Named = z.infer<typeof Named>;

export const Done = z.object({ ok: z.literal(true) });
export const done = { ok: true } as const;
