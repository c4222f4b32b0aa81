import { z } from 'zod';
import { endpoint } from './endpoint.ts';

export const LineKind = z.enum(['sip', 'whatsapp']);
export type LineKind = z.infer<typeof LineKind>;

/** A line as its users see it. */
export const LineLabel = z.object({
  id: z.number(),
  name: z.string(),
  kind: LineKind,
  whatsappId: z.number().nullable(),
  isConnected: z.boolean(),
});
export type LineLabel = z.infer<typeof LineLabel>;

export const Phone = z.object({
  lines: z.array(LineLabel),
  /** Names the user's own PBX account, and changes with it. SIP calls then go through that alone. */
  pbx: z.string().nullable(),
});
export type Phone = z.infer<typeof Phone>;

export const getPhone = endpoint({
  method: 'GET',
  path: '/phone',
  summary: 'What the signed-in user can call through. It is empty for someone who is denied calls',
  access: 'signed-in',
  reply: Phone,
});
