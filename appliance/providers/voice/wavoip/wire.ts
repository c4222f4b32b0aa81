import type { Socket } from 'socket.io-client';
import { z } from 'zod';
import { SECOND } from '../../../platform/clock.ts';
import type { CallFailure } from '../port.ts';

/** How a call's audio travels: between the browser and Wavoip, or through a relay that we connect to. */
export const Plan = z.discriminatedUnion('type', [
  z.object({ type: z.literal('webRTC'), sdp: z.string() }),
  z.object({ type: z.literal('relay'), host: z.string(), port: z.coerce.number().int() }),
  z.object({ type: z.literal('none') }),
]);
export type Plan = z.infer<typeof Plan>;

export const Offer = z.object({
  id: z.string(),
  peer: z.object({ phone: z.string(), displayName: z.string().nullish() }),
  offer: Plan,
});

export const Started = z.object({ id: z.string() });

const Reply = z.object({
  type: z.string(),
  result: z.unknown().optional(),
  code: z.string().nullish(),
});

export class WavoipRefusal extends Error {
  readonly failure: CallFailure;

  constructor({ code, result }: z.infer<typeof Reply>) {
    super(typeof result === 'string' ? result : 'Wavoip refused');
    // Only a busy line has a code. The other causes come as words.
    if (code === 'busy' || /ocupad|busy/i.test(this.message)) this.failure = 'ERR_CALL_LINE_BUSY';
    else if (/n[aã]o existe|not exist/i.test(this.message)) this.failure = 'ERR_CALL_NO_NUMBER';
    else this.failure = /limit/i.test(this.message) ? 'ERR_CALL_LIMIT' : 'ERR_CALL_FAILED';
  }
}

/** Gives an action's result, or throws. */
export async function act(socket: Socket, action: string, ...values: unknown[]): Promise<unknown> {
  // Socket.IO would keep it for the next connection, and place a call that nobody waits for.
  if (!socket.connected) throw new Error('The line is not connected');
  const reply = Reply.parse(await socket.timeout(15 * SECOND).emitWithAck(action, ...values));
  if (reply.type !== 'success') throw new WavoipRefusal(reply);
  return reply.result;
}
