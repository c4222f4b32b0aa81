import { z } from 'zod';

// What a running channel hands to the desk. Each stands alone, so that it can be parked and
// replayed without a socket.

const Id = z.string().min(1);
/** Every known form of one person's id, or a group's. */
const Jids = z.array(z.string());

const said = {
  id: Id,
  chat: Jids,
  chatName: z.string(),
  fromMe: z.boolean(),
  senderName: z.string().optional(),
  member: Jids.optional(),
  seconds: z
    .number()
    .min(0)
    .max(2 ** 32)
    .catch(0),
  imported: z.boolean().optional(),
  /** WhatsApp's message, unwrapped. Empty if it could not be decrypted. */
  content: z.record(z.string(), z.unknown()),
};

export const Payload = z.discriminatedUnion('event', [
  z.object({ event: z.literal('message'), ...said }),
  z.object({ event: z.literal('edit'), ...said }),
  z.object({
    event: z.literal('notice'),
    ...said,
    notice: z.enum(['joined', 'left', 'renamed']),
    text: z.string(),
  }),
  z.object({ event: z.literal('deletion'), id: Id }),
  z.object({
    event: z.literal('reaction'),
    id: Id,
    /** Null for the paired phone. */
    senderId: z.string().nullable(),
    senderName: z.string().nullable(),
    emoji: z.string(),
  }),
  z.object({
    event: z.literal('receipt'),
    id: Id,
    messageId: z.number().int().optional(),
    status: z.enum(['sent', 'error', 'delivered', 'read', 'played']),
    code: z.string().optional(),
  }),
  z.object({ event: z.literal('link'), jids: Jids }),
  z.object({ event: z.literal('call'), id: Id, jids: Jids }),
  z.object({ event: z.literal('unknown'), raw: z.unknown() }),
]);
export type Payload = z.infer<typeof Payload>;
export type Said = Extract<Payload, { content: unknown }>;
