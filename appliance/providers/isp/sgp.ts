import { z } from 'zod';
import type { SettingsOf } from '../../contract/integrations.ts';
import type { BillingSystem } from './port.ts';
import { Cents, Day, Key, SAMPLE_CPF, Text, type Connect } from './wire.ts';

const CANCELLED = ['3', '5'];
/** Suspended, or running at reduced speed. */
const IN_DEBT = ['4', '7'];

const Customer = z.object({
  contratos: z
    .array(z.object({ contratoId: Key, clienteId: Key, contratoStatus: Key, servico_plano: Text }))
    .default([]),
});
const Copies = z.object({
  links: z
    .array(
      z.object({
        fatura: Key,
        vencimento: Day,
        valor: Cents,
        linhadigitavel: Text,
        codigopix: Text,
        link: Text,
      }),
    )
    .nullish(),
});

export function sgp(connect: Connect, { token = '', app }: SettingsOf<'sgp'>): BillingSystem {
  const client = connect('/api/ura', [token]);
  const post = async <T>(shape: z.ZodType<T>, path: string, fields: Record<string, string>) =>
    client.read(
      shape,
      await client.call(`/${path}/`, { form: new URLSearchParams({ app, token, ...fields }) }),
    );

  const contractsOf = async (cpfcnpj: string) =>
    (await post(Customer, 'consultacliente', { cpfcnpj })).contratos
      .filter(({ contratoStatus }) => !CANCELLED.includes(contratoStatus))
      .map((row) => ({
        id: row.contratoId,
        customerId: row.clienteId,
        label: row.servico_plano ?? '',
        isBlocked: IN_DEBT.includes(row.contratoStatus),
      }));

  return {
    check: () => contractsOf(SAMPLE_CPF),
    contractsOf,

    async openInvoicesOf({ id }, cpfcnpj) {
      const { links } = await post(Copies, 'fatura2via', {
        cpfcnpj,
        contrato: id,
        faturas_abertas_todas: '1',
        nao_gerar_os: '1',
      });
      return (links ?? []).map((row) => ({
        id: row.fatura,
        dueDate: row.vencimento,
        cents: row.valor,
        line: row.linhadigitavel,
        pix: row.codigopix,
        link: row.link,
      }));
    },

    unlock: async ({ id }) =>
      (
        await post(z.object({ liberado: z.boolean().catch(false) }), 'liberacaopromessa', {
          contrato: id,
        })
      ).liberado,
  };
}
