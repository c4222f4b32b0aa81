import { z } from 'zod';
import { isSame } from '../../../platform/secrets.ts';
import { scrubbed } from '../gateway/failure.ts';
import { maybe, Moment, Words } from '../gateway/wire.ts';
import type { ChannelClient, ChannelSetup } from '../port.ts';
import { ALL_TIME, isWithin, periodToImport } from '../whatsapp/import-period.ts';
import { userOf } from '../whatsapp/jids.ts';
import type { Instance } from './instance.ts';
import { typeOf } from './parse.ts';
import { CallEvent, callerOf } from './wire.ts';

const Signed = z.looseObject({ token: z.string() });
const Batch = z.object({ messages: z.array(z.unknown()), owner: Words });
const Timed = z.object({ messageTimestamp: Moment }).catch({});
/** The parts of a history that hold no messages. */
const Listing = z
  .object({
    chats: maybe(z.array(z.unknown())),
    contacts: maybe(z.array(z.unknown())),
    labels: maybe(z.array(z.unknown())),
  })
  .refine((lists) => Object.values(lists).some(Boolean));

/** A payload for each message of that period. Oldest first: a quote needs what came before it. */
export function importsOf(
  messages: readonly unknown[],
  period = ALL_TIME,
  owner?: string,
): unknown[] {
  return messages
    .map((message) => ({ message, sentAt: Timed.parse(message).messageTimestamp ?? period.since }))
    .filter(({ sentAt }) => isWithin(period, sentAt))
    .toSorted((a, b) => a.sentAt - b.sentAt)
    .map(({ message }) => ({ EventType: 'messages', imported: true, owner, message }));
}

function isRinging(call: CallEvent): boolean {
  const { type, state, owner, event } = call;
  const isOffer = [event.Data?.Tag, type, state].some((word) => /offer$/i.test(word ?? ''));
  return isOffer && !event.GroupJID && !callerOf(call).some((jid) => userOf(jid) === owner);
}

export function webhookOf(
  instance: Instance,
  { log, importPeriod }: ChannelSetup,
  onConnectionChange: () => void,
): Required<Pick<ChannelClient, 'verifyWebhook' | 'unpack' | 'acknowledge'>> {
  const { token, importDays, rejectCalls } = instance.fields;

  function payloadsOf(event: unknown): unknown[] {
    switch (typeOf(event)) {
      case 'connection':
        onConnectionChange();
        return [];
      case 'history': {
        const period = periodToImport(importPeriod, importDays);
        if (!period) return [];
        const batch = Batch.safeParse(event).data;
        if (batch) return importsOf(batch.messages, period, batch.owner);
        return Listing.safeParse(event).success ? [] : [event];
      }
      case 'call': {
        const call = CallEvent.safeParse(event).data;
        return rejectCalls && (!call || isRinging(call)) ? [event] : [];
      }
      default:
        return [event];
    }
  }

  return {
    // The gateway sets no header. Its proof is the token in the body.
    verifyWebhook: () => true,

    unpack(body) {
      const signed = Signed.safeParse(body).data;
      if (!signed) return null;
      const { token: given, ...event } = signed;
      if (!isSame(given, token)) return null;
      return payloadsOf(scrubbed(event, [token]));
    },

    async acknowledge(body) {
      const call = rejectCalls && typeOf(body) === 'call' && CallEvent.safeParse(body).data;
      if (!call || !isRinging(call)) return;
      await instance
        .tell('/call/reject', { number: call.event.From, id: call.event.CallID })
        .catch((error: unknown) => log.warn({ error }, 'a WhatsApp call was not rejected'));
    },
  };
}
