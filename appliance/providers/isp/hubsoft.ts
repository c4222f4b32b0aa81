import { z } from 'zod';
import type { SettingsOf } from '../../contract/integrations.ts';
import { fingerprint } from '../../platform/secrets.ts';
import type { ServiceCall } from '../../platform/service-call.ts';
import type { BillingSystem } from './port.ts';
import { Cents, Day, Key, Text, type Connect } from './wire.ts';

const API = '/api/v1/integracao';
const MOST_TOKENS = 1000;

const Outcome = z.object({ status: Text, msg: Text });
const Customers = z.object({
  clientes: z.array(
    z.object({
      id_cliente: Key,
      servicos: z
        .array(z.object({ id_cliente_servico: Key, nome: Text, status_prefixo: Text }))
        .default([]),
    }),
  ),
});
const Invoices = z.object({
  faturas: z.array(
    z.object({
      id_fatura: Key,
      valor: Cents,
      data_vencimento: Day,
      linha_digitavel: Text,
      pix_copia_cola: Text,
      link: Text,
    }),
  ),
});

/** They last a month, and each belongs to one set of credentials. */
const tokens = new Map<string, string>();

export function hubsoft(connect: Connect, settings: SettingsOf<'hubsoft'>): BillingSystem {
  const { url, clientId, clientSecret, username, password, unlockDays } = settings;
  const client = connect('', [clientSecret, password]);
  const grant = {
    grant_type: 'password',
    client_id: clientId,
    client_secret: clientSecret,
    username,
    password,
  };
  const account = fingerprint(url + JSON.stringify(grant));

  async function logIn(): Promise<string> {
    const answer = await client.call('/oauth/token', { json: grant });
    if (answer.status === 400) throw client.rejection(answer, undefined, 'credentials');
    const { access_token } = client.read(
      z.object({ access_token: z.string().regex(/^[!-~]+$/) }),
      answer,
    );
    if (tokens.size >= MOST_TOKENS) tokens.clear();
    tokens.set(account, access_token);
    return access_token;
  }

  async function call(path: string, request: ServiceCall) {
    const send = (token: string) =>
      client.call(API + path, { ...request, headers: { authorization: `Bearer ${token}` } });
    const kept = tokens.get(account);
    const answer = kept ? await send(kept) : undefined;
    return answer && answer.status !== 401 ? answer : send(await logIn());
  }

  async function search<T>(
    shape: z.ZodType<T>,
    path: string,
    query: Record<string, string>,
  ): Promise<T> {
    const answer = await call(path, { query: { ...query, limit: '50' } });
    // Success is not always spelled alike, so only an error is looked for.
    const { status, msg } = Outcome.safeParse(answer.json).data ?? {};
    if (status === 'error') throw client.rejection(answer, msg ?? undefined);
    return client.read(shape, answer);
  }

  return {
    check: logIn,

    contractsOf: async (document) =>
      (
        await search(Customers, '/cliente', { busca: 'cpf_cnpj', termo_busca: document })
      ).clientes.flatMap(({ id_cliente, servicos }) =>
        servicos
          .filter(({ status_prefixo }) => status_prefixo !== 'cancelado')
          .map((row) => ({
            id: row.id_cliente_servico,
            customerId: id_cliente,
            label: row.nome ?? '',
            isBlocked: row.status_prefixo?.startsWith('suspenso') ?? null,
          })),
      ),

    async openInvoicesOf({ id }) {
      const { faturas } = await search(Invoices, '/cliente/financeiro', {
        busca: 'id_cliente_servico',
        termo_busca: id,
        apenas_pendente: 'sim',
      });
      return faturas.map((row) => ({
        id: row.id_fatura,
        dueDate: row.data_vencimento,
        cents: row.valor,
        line: row.linha_digitavel,
        pix: row.pix_copia_cola,
        link: row.link,
      }));
    },

    async unlock({ id }) {
      const answer = await call('/cliente/desbloqueio_confianca', {
        json: {
          id_cliente_servico: id,
          dias_desbloqueio: String(unlockDays),
        },
      });
      if (Outcome.safeParse(answer.json).data?.status === 'error') return false;
      return Boolean(client.read(Outcome, answer).status);
    },
  };
}
