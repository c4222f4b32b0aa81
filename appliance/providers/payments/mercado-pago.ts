import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Account, Gateway, Standing } from './port.ts';
import { ChargeId, isSigned, partsOf, Reais, type Connect } from './wire.ts';

const Created = z.object({
  id: ChargeId,
  point_of_interaction: z.object({ transaction_data: z.object({ qr_code: z.string() }) }),
});
const Payment = z.object({ status: z.string(), transaction_amount: Reais });
const Event = z.object({ data: z.object({ id: ChargeId }) });

const STATUSES: Record<string, Standing['status']> = {
  approved: 'paid',
  refunded: 'refunded',
  charged_back: 'refunded',
  cancelled: 'closed',
  rejected: 'closed',
};

export function mercadoPago(connect: Connect, { apiKey = '', webhookSecret }: Account): Gateway {
  const call = connect({ headers: { authorization: `Bearer ${apiKey}` } });
  return {
    needsDocument: true,
    check: () => call(z.unknown(), '/v1/payment_methods'),

    async charge({ reference, cents, description, expiresAt, payer: { email, document } }) {
      const payment = await call(Created, '/v1/payments', {
        headers: { 'x-idempotency-key': reference },
        json: {
          transaction_amount: cents / 100,
          payment_method_id: 'pix',
          description,
          external_reference: reference,
          date_of_expiration: DateTime.fromMillis(expiresAt, { zone: 'UTC-3' }).toISO(),
          payer: {
            email,
            identification: { type: document?.length === 11 ? 'CPF' : 'CNPJ', number: document },
          },
        },
      });
      return {
        id: payment.id,
        code: payment.point_of_interaction.transaction_data.qr_code,
        expiresAt,
      };
    },

    async lookUp(id) {
      const payment = await call(Payment, `/v1/payments/${id}`);
      return { status: STATUSES[payment.status] ?? 'pending', cents: payment.transaction_amount };
    },

    chargesIn(notice) {
      const signature = notice.header('x-signature');
      const named = notice.query.get('data.id');
      const manifest = (id: string | null | undefined) =>
        Object.entries({
          id,
          'request-id': notice.header('x-request-id'),
          ts: partsOf(signature, 'ts')[0],
        })
          .map(([name, value]) => (value ? `${name}:${value};` : ''))
          .join('');
      // Its SDK signs the id as it is, and its guide in lower case.
      const forms = [named, named?.toLowerCase()].map(manifest);
      if (webhookSecret && !forms.some((text) => isSigned(signature, webhookSecret, text)))
        return null;
      const id = ChargeId.safeParse(named).data ?? Event.safeParse(notice.json).data?.data.id;
      return id ? [id] : [];
    },
  };
}
