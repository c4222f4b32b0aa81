import { z } from 'zod';
import { DAY, dayIn } from '../../platform/clock.ts';
import { isSame } from '../../platform/secrets.ts';
import type { Account, Gateway, Order, Standing } from './port.ts';
import { ChargeId, Reais, type Connect } from './wire.ts';

const Identified = z.object({ id: ChargeId });
const Found = z.object({ data: z.array(Identified) });
const Payment = z.object({ status: z.string(), value: Reais, deleted: z.boolean().optional() });
const Event = z.object({ payment: Identified });

/** Pix normally goes straight to `RECEIVED`. */
const STATUSES: Record<string, Standing['status']> = {
  RECEIVED: 'paid',
  CONFIRMED: 'paid',
  RECEIVED_IN_CASH: 'paid',
  REFUNDED: 'refunded',
};

export function asaas(connect: Connect, { apiKey = '', webhookSecret }: Account): Gateway {
  const call = connect({ headers: { access_token: apiKey } });
  const find = async (path: string, query: Record<string, string>) =>
    (await call(Found, path, { query })).data[0];

  async function create({ reference, cents, description, expiresAt, payer }: Order) {
    const cpfCnpj = payer.document ?? '';
    const customer =
      (await find('/customers', { cpfCnpj })) ??
      (await call(Identified, '/customers', {
        json: { name: payer.name, email: payer.email, cpfCnpj, notificationDisabled: true },
      }));
    return call(Identified, '/payments', {
      json: {
        customer: customer.id,
        billingType: 'PIX',
        value: cents / 100,
        dueDate: dayIn('America/Sao_Paulo', expiresAt),
        description,
        externalReference: reference,
      },
    });
  }

  return {
    needsDocument: true,
    check: () => find('/customers', { limit: '1' }),

    async charge(order) {
      // There is no idempotency key, so an earlier try is looked for.
      const { id } =
        (await find('/payments', { externalReference: order.reference })) ?? (await create(order));
      const { payload } = await call(
        z.object({ payload: z.string() }),
        `/payments/${id}/pixQrCode`,
      );
      return { id, code: payload, expiresAt: order.expiresAt + 365 * DAY };
    },

    async lookUp(id) {
      const { status, value, deleted } = await call(Payment, `/payments/${id}`);
      return { status: STATUSES[status] ?? (deleted ? 'closed' : 'pending'), cents: value };
    },

    chargesIn(notice) {
      if (webhookSecret && !isSame(notice.header('asaas-access-token') ?? '', webhookSecret))
        return null;
      const event = Event.safeParse(notice.json).data;
      return event ? [event.payment.id] : [];
    },
  };
}
