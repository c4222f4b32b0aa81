import { z } from 'zod';
import { endpoint } from './endpoint.ts';

export const BUILT_IN = { name: 'Balcão', color: '#0f766e' };

/** What the sign-in pages need before anyone is known. */
export const Site = z.object({
  name: z.string(),
  /** Ten shades, from the lightest. Null for the built-in ones. */
  palette: z.array(z.string()).nullable(),
  iconUrl: z.string().nullable(),
  logoUrl: z.string().nullable(),
  darkLogoUrl: z.string().nullable(),
  canSignUp: z.boolean(),
  canRecoverPassword: z.boolean(),
});
export type Site = z.infer<typeof Site>;

export const getSite = endpoint({
  method: 'GET',
  path: '/site',
  summary:
    "The platform's name, colours and logos, and whether it offers signup and password recovery",
  access: 'public',
  reply: Site,
});

export const LinkIcon = z.enum(['link', 'star', 'book', 'headset', 'cart']);
export type LinkIcon = z.infer<typeof LinkIcon>;

export const Tone = z.enum(['info', 'warning', 'danger']);

const ShownLink = z.object({ label: z.string(), icon: LinkIcon, url: z.string() }).nullable();

export const Extras = z.object({
  banner: z.object({ text: z.string(), tone: Tone }).nullable(),
  /** It opens in a new tab. */
  joker: ShownLink,
  /** They open inside the app. */
  link1: ShownLink,
  link2: ShownLink,
  hasHelp: z.boolean(),
  /** In bytes. Only for a company's admins, once most of its quota is used. */
  storage: z.object({ used: z.number(), quota: z.number() }).nullable(),
});
export type Extras = z.infer<typeof Extras>;

export const getExtras = endpoint({
  method: 'GET',
  path: '/site/extras',
  summary: "The platform's notice banner and extra menu entries",
  access: 'signed-in',
  whenExpired: true,
  reply: Extras,
});
