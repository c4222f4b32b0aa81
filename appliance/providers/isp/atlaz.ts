import { z } from 'zod';
import type { SettingsOf } from '../../contract/integrations.ts';
import type { BillingSystem } from './port.ts';
import { Cents, Day, Key, SAMPLE_CPF, Text, type Connect } from './wire.ts';

/** It writes its booleans as texts. */
const Yes = z
  .unknown()
  .optional()
  .transform((value) => String(value) === 'true');

const Customer = z.object({
  assinante: z.object({ id_assinante: Key }).nullish(),
  pontos_de_acesso: z.array(z.object({ id_ponto: Key, plano: Text })).default([]),
});
const Invoices = z.object({
  faturas: z
    .array(
      z.object({
        data_vencimento: Day,
        valor: Cents,
        valor_com_juros: Cents.nullish().catch(null),
        linha_digitavel: Text,
        link: Text,
        pix_brcode: Text,
      }),
    )
    .default([]),
});

export function atlaz(connect: Connect, { token = '' }: SettingsOf<'atlaz'>): BillingSystem {
  const client = connect('/api/v2', [token]);

  async function get<T>(
    shape: z.ZodType<T>,
    path: string,
    query: Record<string, string>,
  ): Promise<T> {
    const answer = await client.call(path, { query: { token, ...query } });
    // A bad token and an unknown customer are both `success: "false"`; only the words tell them apart.
    const { success, msg } = client.read(z.object({ success: Yes, msg: Text }), answer);
    if (!success && /token/i.test(msg ?? '')) throw client.failure('credentials', msg ?? '');
    return client.read(shape, answer);
  }

  async function contractsOf(document: string) {
    const { assinante, pontos_de_acesso } = await get(Customer, '/consultacliente', {
      cpf_cnpj: document,
    });
    if (!assinante) return [];
    return pontos_de_acesso.map(({ id_ponto, plano }) => ({
      id: id_ponto,
      customerId: assinante.id_assinante,
      label: plano ?? '',
      isBlocked: null,
    }));
  }

  return {
    check: () => contractsOf(SAMPLE_CPF),
    contractsOf,

    async openInvoicesOf({ customerId }) {
      const { faturas } = await get(Invoices, '/faturas', {
        id_assinante: customerId,
        apenas_nao_pagas: '1',
        retornar_pix: '1',
      });
      return faturas.map((row) => ({
        id: row.link ?? `${row.data_vencimento} ${row.valor}`,
        dueDate: row.data_vencimento,
        cents: row.valor_com_juros || row.valor,
        line: row.linha_digitavel,
        pix: row.pix_brcode,
        link: row.link,
      }));
    },

    async unlock({ id, customerId }) {
      const form = new URLSearchParams({ token, id_assinante: customerId, id_ponto: id });
      return client.read(z.object({ liberado: Yes }), await client.call('/desbloquear', { form }))
        .liberado;
    },
  };
}
