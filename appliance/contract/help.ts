import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Done, Id, Name, rule } from './fields.ts';
import { SecureAddress } from './site-admin.ts';

const VIDEO_CODE = /^[\w-]{11}$/;

/** People paste the whole link, in any of its forms. */
function videoCodeIn(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (!url || !/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/.test(url.hostname)) return typed;
  return url.searchParams.get('v') ?? url.pathname.split('/').at(-1) ?? '';
}

export const HelpInput = z.object({
  title: Name,
  description: z.string().trim().max(2000).default(''),
  /** A YouTube video's code or link. */
  video: z
    .string()
    .trim()
    .max(200)
    .default('')
    .transform(videoCodeIn)
    .refine((code) => code === '' || VIDEO_CODE.test(code), rule('video')),
  url: SecureAddress.nullable().default(null),
});
export type HelpInput = z.infer<typeof HelpInput>;

export const HelpEntry = z.object({
  id: z.number(),
  title: z.string(),
  description: z.string(),
  video: z.string(),
  url: z.string().nullable(),
});
export type HelpEntry = z.infer<typeof HelpEntry>;

const params = z.object({ id: Id('help') });
const access = 'platform.manage';

export const listHelp = endpoint({
  method: 'GET',
  path: '/help',
  summary: "The platform's help entries, oldest first",
  access: 'signed-in',
  reply: z.object({ entries: z.array(HelpEntry) }),
});

export const createHelp = endpoint({
  method: 'POST',
  path: '/admin/help',
  summary: 'Add a help entry for every company',
  access,
  body: HelpInput,
  reply: HelpEntry,
});

export const updateHelp = endpoint({
  method: 'PUT',
  path: '/admin/help/{id}',
  summary: 'Replace a help entry',
  access,
  params,
  body: HelpInput,
  reply: HelpEntry,
});

export const deleteHelp = endpoint({
  method: 'DELETE',
  path: '/admin/help/{id}',
  summary: 'Delete a help entry',
  access,
  params,
  reply: Done,
});
