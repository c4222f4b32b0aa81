import { z } from 'zod';
import { formatDocument } from '../../contract/documents.ts';
import type { SettingsOf } from '../../contract/integrations.ts';
import type { BillingSystem } from './port.ts';
import { Cents, Day, Key, SAMPLE_CPF, Text, type Connect } from './wire.ts';

const Outcome = z.object({ type: Text, tipo: Text, message: Text });
const Customer = z.object({ id: Key });
const Contract = z.object({ id: Key, contrato: Text, status: Text, status_internet: Text });
const Invoice = z.object({
  id: Key,
  id_contrato: Text,
  data_vencimento: Day,
  valor_aberto: Cents,
  linha_digitavel: Text,
  gateway_link: Text,
});
const Pix = z.object({
  pix: z.object({
    qrCode: z.object({ qrcode: Text }).nullish().catch(null),
    dadosPix: z.object({ pixCopiaECola: Text }).nullish().catch(null),
  }),
});

const UNPAID = JSON.stringify([
  { TB: 'fn_areceber.liberado', OP: '=', P: 'S' },
  { TB: 'fn_areceber.status', OP: 'IN', P: 'A,P' },
]);

export function ixc(connect: Connect, { token = '' }: SettingsOf<'ixc'>): BillingSystem {
  const basic = Buffer.from(token).toString('base64');
  const client = connect('/webservice/v1', [token, basic], {
    headers: { authorization: `Basic ${basic}` },
  });

  async function list<Row>(
    row: z.ZodType<Row>,
    column: string,
    query: string,
    more: object = {},
  ): Promise<Row[]> {
    const [table] = column.split('.');
    const json = {
      qtype: column,
      query,
      oper: '=',
      page: '1',
      rp: '50',
      sortname: `${table}.id`,
      sortorder: 'asc',
      ...more,
    };
    // Without this header, the same call would create a record.
    const answer = await client.call(`/${table}`, { json, headers: { ixcsoft: 'listar' } });
    const { type, message } = client.read(Outcome, answer);
    if (type === 'error') throw client.failure('refused', message ?? 'IXC refused the search');
    return client.read(z.object({ registros: z.array(row).default([]) }), answer).registros;
  }

  const customersOf = (document: string) =>
    list(Customer, 'cliente.cnpj_cpf', formatDocument(document));

  return {
    check: () => customersOf(SAMPLE_CPF),

    async contractsOf(document) {
      const found = [];
      for (const customer of await customersOf(document))
        for (const { id, contrato, status, status_internet } of await list(
          Contract,
          'cliente_contrato.id_cliente',
          customer.id,
        ))
          if (status === 'A')
            found.push({
              id,
              customerId: customer.id,
              label: contrato ?? '',
              isBlocked: ['CA', 'FA'].includes(status_internet ?? ''),
            });
      return found;
    },

    async openInvoicesOf(contract) {
      const more = { grid_param: UNPAID, sortname: 'fn_areceber.data_vencimento' };
      return (
        (await list(Invoice, 'fn_areceber.id_cliente', contract.customerId, more))
          // One-off invoices belong to no contract.
          .filter(({ id_contrato }) => !Number(id_contrato) || id_contrato === contract.id)
          .map((row) => ({
            id: row.id,
            dueDate: row.data_vencimento,
            cents: row.valor_aberto,
            line: row.linha_digitavel,
            link: row.gateway_link,
          }))
      );
    },

    async paymentOf({ id }) {
      const json = {
        boletos: id,
        juro: 'N',
        multa: 'N',
        atualiza_boleto: 'N',
        tipo_boleto: 'arquivo',
        base64: 'S',
      };
      const pdf = Buffer.from(
        (await client.call('/get_boleto', { json })).bytes.toString(),
        'base64',
      );
      const { pix } =
        Pix.safeParse((await client.call('/get_pix', { json: { id_areceber: id } })).json).data ??
        {};
      return { pdf, pix: pix?.qrCode?.qrcode || pix?.dadosPix?.pixCopiaECola };
    },

    async unlock({ id }) {
      const { type, tipo } = client.read(
        Outcome,
        await client.call('/desbloqueio_confianca', { json: { id } }),
      );
      return ['success', 'sucesso'].includes(type ?? tipo ?? '');
    },
  };
}
