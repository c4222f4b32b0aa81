import { z } from 'zod';
import type { SettingsOf } from '../../contract/integrations.ts';
import type { BillingSystem } from './port.ts';
import { Cents, Day, Text, type Connect } from './wire.ts';

const Customer = z.object({ id: z.string() });
const Charge = z.object({
  id: z.string(),
  dueDate: Day,
  value: Cents,
  bankSlipUrl: Text,
  invoiceUrl: Text,
});

export function asaas(connect: Connect, { apiKey = '' }: SettingsOf<'asaas'>): BillingSystem {
  const client = connect('', [apiKey], { headers: { access_token: apiKey } });

  const list = async <Row>(row: z.ZodType<Row>, path: string, query: Record<string, string>) =>
    client.read(
      z.object({ data: z.array(row) }),
      await client.call(path, { query: { limit: '50', ...query } }),
    ).data;

  /** A charge that cannot be paid this way answers with an error. */
  const fieldOf = async (id: string, path: string, field: string) =>
    z
      .record(z.string(), Text)
      .safeParse((await client.call(`/payments/${encodeURIComponent(id)}/${path}`)).json).data?.[
      field
    ];

  return {
    check: () => list(Customer, '/customers', { limit: '1' }),

    /** Asaas has no contracts, and may hold one person several times. */
    async contractsOf(cpfCnpj) {
      const ids = (await list(Customer, '/customers', { cpfCnpj })).map(({ id }) => id);
      return ids.length === 0
        ? []
        : [{ id: cpfCnpj, customerId: ids.join(), label: '', isBlocked: null }];
    },

    async openInvoicesOf({ customerId }) {
      const charges = [];
      for (const customer of customerId.split(','))
        for (const status of ['OVERDUE', 'PENDING'])
          charges.push(...(await list(Charge, '/payments', { customer, status })));
      return charges.map(({ id, dueDate, value, bankSlipUrl, invoiceUrl }) => ({
        id,
        dueDate,
        cents: value,
        link: bankSlipUrl ?? invoiceUrl,
      }));
    },

    paymentOf: async ({ id }) => ({
      line: await fieldOf(id, 'identificationField', 'identificationField'),
      pix: await fieldOf(id, 'pixQrCode', 'payload'),
    }),
  };
}
