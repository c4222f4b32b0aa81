import { z } from 'zod';
import type { SettingsOf } from '../../contract/integrations.ts';
import type { BillingSystem } from './port.ts';
import { Cents, Day, Text, type Connect } from './wire.ts';

/** A list may come as an object with numeric keys, and a list of one as its only record. */
const Many = <T>(item: z.ZodType<T>) =>
  z.union([
    z.array(item),
    z.record(z.string().regex(/^\d+$/), item).transform((all) => Object.values(all)),
    item.transform((one) => [one]),
  ]);

const Outcome = z.union([
  z.array(z.unknown()).transform(() => true),
  z.object({ success: z.boolean().catch(true) }).transform(({ success }) => success),
]);
const Slip = z.object({
  vencimento: Day,
  valor: Cents,
  link: Text,
  barras: Text,
  qrcode_pix: Text,
});
const Debts = Many(z.object({ boletos: Many(Slip).nullish() }));

export function receitanet(
  connect: Connect,
  { token = '', app }: SettingsOf<'receitanet'>,
): BillingSystem {
  const client = connect('', [token]);
  const post = (path: string, query: Record<string, string> = {}) =>
    client.call(path, { method: 'POST', query: { token, app, ...query } });

  return {
    async check() {
      if (!client.read(Outcome, await post('/empresa')))
        throw client.failure('credentials', 'The token was refused');
    },

    /** Debts are listed by document, so there is no contract to choose. */
    async contractsOf(cpfcnpj) {
      const answer = await post('/clientes', { cpfcnpj });
      const isKnown = answer.status !== 404 && client.read(Outcome, answer);
      return isKnown ? [{ id: cpfcnpj, customerId: cpfcnpj, label: '', isBlocked: null }] : [];
    },

    async openInvoicesOf(_contract, cpfcnpj) {
      const answer = await post('/debitos', { cpfcnpj, status: '0' });
      if (answer.status === 404) return [];
      return client.read(Debts, answer).flatMap(({ boletos }) =>
        (boletos ?? []).map((row) => ({
          id: row.link ?? `${row.vencimento} ${row.valor}`,
          dueDate: row.vencimento,
          cents: row.valor,
          line: row.barras,
          pix: row.qrcode_pix,
          link: row.link,
        })),
      );
    },
  };
}
