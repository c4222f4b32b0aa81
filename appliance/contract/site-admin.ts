import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Color, Done, Email, Name, rule, WebAddress } from './fields.ts';
import { limits, MB } from './limits.ts';
import { LinkIcon, Site, Tone } from './site.ts';

export const Brand = z.object({
  /** It goes into translated texts, which give these marks a meaning. */
  name: Name.max(40).refine((name) => !/[{}<>$\p{Cc}]/u.test(name), rule('plainName')),
  color: Color.nullable(),
});
export type Brand = z.infer<typeof Brand>;

export const BrandPicture = z.enum(['icon', 'logo', 'darkLogo']);
export type BrandPicture = z.infer<typeof BrandPicture>;

export const Smtp = z.object({
  host: z
    .string()
    .trim()
    .min(1)
    .max(253)
    .refine((host) => /^[\w.-]+$/.test(host), rule('host')),
  port: z.number().int().min(1).max(65_535),
  /** `none` is only for a relay on the same network. */
  security: z.enum(['starttls', 'tls', 'none']),
  user: z.string().trim().max(254),
  from: Email,
});
export type Smtp = z.infer<typeof Smtp>;

/** Left out, `password` keeps its value as long as the host does. */
export const SmtpInput = Smtp.extend({ password: z.string().max(500).optional() });

export const SignupRules = z.object({
  isOpen: z.boolean(),
  trialDays: z.number().int().min(1).max(90),
});
export type SignupRules = z.infer<typeof SignupRules>;

export const SecureAddress = WebAddress.refine((url) => url.startsWith('https://'), rule('link'));

const ExtraLink = z.object({ label: Name.max(30), icon: LinkIcon, url: SecureAddress }).nullable();

export const ExtrasInput = z.object({
  banner: z.object({ text: z.string().trim().min(1).max(300), tone: Tone }).nullable(),
  joker: ExtraLink,
  link1: ExtraLink,
  link2: ExtraLink,
});
export type ExtrasInput = z.infer<typeof ExtrasInput>;

/** In megabytes, for one file. They can only lower the appliance's own limits. */
export const FileLimits = z.object({
  uploadMb: z
    .number()
    .int()
    .min(1)
    .max(limits.agentUploads.file / MB),
  incomingMb: z
    .number()
    .int()
    .min(1)
    .max(limits.incomingFileBytes / MB),
});
export type FileLimits = z.infer<typeof FileLimits>;

export const SiteSettings = z.object({
  brand: Brand,
  smtp: Smtp.extend({
    hasPassword: z.boolean(),
    /** Why the last email did not go, until one does. */
    failure: z.string().nullable(),
  }).nullable(),
  signup: SignupRules.extend({ publicPlans: z.number() }),
  extras: ExtrasInput,
  files: FileLimits,
});
export type SiteSettings = z.infer<typeof SiteSettings>;

const access = 'platform.manage';

export const getSiteSettings = endpoint({
  method: 'GET',
  path: '/admin/site',
  summary: "The platform's brand, email, signup, banner and links",
  access,
  reply: SiteSettings,
});

export const setBrand = endpoint({
  method: 'PUT',
  path: '/admin/site/brand',
  summary: "Change the platform's name and colour",
  access,
  body: Brand,
  reply: Site,
});

const query = z.object({ ref: BrandPicture });

export const uploadBrandPicture = endpoint({
  method: 'POST',
  path: '/admin/media-upload',
  summary: 'Set a logo, or the one picture that every icon from 16 to 512 pixels is made from',
  access,
  query,
  body: z.object({}),
  uploads: { file: 10 * MB, total: 10 * MB, count: 1 },
  reply: Site,
});

export const removeBrandPicture = endpoint({
  method: 'DELETE',
  path: '/admin/media-upload',
  summary: 'Go back to the built-in logo or icon',
  access,
  query,
  reply: Site,
});

export const setSmtp = endpoint({
  method: 'PUT',
  path: '/admin/site/smtp',
  summary:
    'Set the mail server. It is saved only once a test email to the caller has been accepted',
  access,
  body: SmtpInput,
  reply: Done,
});

export const removeSmtp = endpoint({
  method: 'DELETE',
  path: '/admin/site/smtp',
  summary: 'Stop sending email',
  access,
  reply: Done,
});

export const setSignupRules = endpoint({
  method: 'PUT',
  path: '/admin/site/signup',
  summary: "Open or close signup, and set the trial's length",
  access,
  body: SignupRules,
  reply: SignupRules,
});

export const setExtras = endpoint({
  method: 'PUT',
  path: '/admin/site/extras',
  summary: 'Set the notice banner and the extra menu entries',
  access,
  body: ExtrasInput.partial(),
  reply: ExtrasInput,
});

export const getBrandPicture = endpoint({
  method: 'GET',
  path: '/brand/{name}',
  summary: 'A logo or icon, such as `icon-192.png`',
  access: 'public',
  params: z.object({ name: z.string().max(40) }),
  reply: 'image/png',
});

export const getManifest = endpoint({
  method: 'GET',
  path: '/manifest.webmanifest',
  summary: "The installed app's name, colour and icons",
  access: 'public',
  reply: 'application/manifest+json',
});

export const setFileLimits = endpoint({
  method: 'PUT',
  path: '/admin/site/files',
  summary: 'Set the largest file that may be uploaded, or fetched from a channel',
  access,
  body: FileLimits,
  reply: FileLimits,
});
