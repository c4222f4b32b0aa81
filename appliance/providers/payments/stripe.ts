import { z } from 'zod';
import { DAY, MINUTE, SECOND, type Clock } from '../../platform/clock.ts';
import type { Account, Gateway } from './port.ts';
import { ChargeId, isSigned, partsOf, type Connect } from './wire.ts';

const VERSION = '2026-12-16.endive';
const SIGNATURE_AGE = 5 * MINUTE;

const Created = z.object({
  id: ChargeId,
  next_action: z.object({
    pix_display_qr_code: z.object({ data: z.string(), expires_at: z.number() }),
  }),
});
const Intent = z.object({
  status: z.string(),
  amount: z.number(),
  latest_charge: z.object({ amount_refunded: z.number() }).nullish(),
});
/** A refund's event holds the charge, which names its intent. */
const Event = z.object({
  data: z.object({ object: z.object({ id: ChargeId, payment_intent: ChargeId.nullish() }) }),
});

export function stripe(
  connect: Connect,
  { apiKey = '', webhookSecret }: Account,
  clock: Clock,
): Gateway {
  const call = connect({
    headers: { authorization: `Bearer ${apiKey}`, 'stripe-version': VERSION },
  });
  return {
    needsDocument: true,
    check: () => call(z.unknown(), '/v1/payment_intents', { query: { limit: '1' } }),

    async charge({ reference, cents, description, payer }) {
      const intent = await call(Created, '/v1/payment_intents', {
        headers: { 'idempotency-key': reference },
        form: new URLSearchParams({
          amount: String(cents),
          currency: 'brl',
          description,
          confirm: 'true',
          'allowed_payment_method_types[0]': 'pix',
          'payment_method_data[type]': 'pix',
          'payment_method_data[billing_details][name]': payer.name,
          'payment_method_data[billing_details][email]': payer.email,
          'payment_method_data[billing_details][tax_id]': payer.document ?? '',
          'payment_method_options[pix][expires_after_seconds]': String(DAY / SECOND),
          'metadata[reference]': reference,
        }),
      });
      const { data, expires_at } = intent.next_action.pix_display_qr_code;
      return { id: intent.id, code: data, expiresAt: expires_at * SECOND };
    },

    async lookUp(id) {
      const {
        status,
        amount: cents,
        latest_charge,
      } = await call(Intent, `/v1/payment_intents/${id}`, {
        query: { 'expand[]': 'latest_charge' },
      });
      if (status === 'succeeded')
        return { status: latest_charge?.amount_refunded ? 'refunded' : 'paid', cents };
      const isOver = status === 'canceled' || status === 'requires_payment_method';
      return { status: isOver ? 'closed' : 'pending', cents };
    },

    chargesIn(notice) {
      if (webhookSecret) {
        const signature = notice.header('stripe-signature');
        const [time = ''] = partsOf(signature, 't');
        const isFresh = Math.abs(clock.now() - Number(time) * SECOND) <= SIGNATURE_AGE;
        const text = Buffer.concat([Buffer.from(`${time}.`), notice.bytes]);
        if (!isFresh || !isSigned(signature, webhookSecret, text)) return null;
      }
      const object = Event.safeParse(notice.json).data?.data.object;
      return object ? [object.payment_intent ?? object.id] : [];
    },
  };
}
