import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Reply } from './service.ts';

const KEY = 'chave-do-gateway';
const SECRET = 'segredo-do-webhook';
const sign = (secret, text) => createHmac('sha256', secret).update(text).digest('hex');
const keys = { apiKey: KEY, webhookSecret: SECRET };
/** Self-signed for 127.0.0.1, and good for nothing else. */
const certificate = readFileSync(join(import.meta.dirname, 'loopback.p12'), 'base64');

/**
 * Each gateway's own words. `serve` answers a call from the `ledger` of charges, and `notice`
 * gives the query, headers and body of a webhook.
 */
const dialects = {
  mercadopago: {
    account: keys,
    isLetIn: ({ headers }) => headers.authorization === `Bearer ${KEY}`,
    serve({ method, path, headers, body }, ledger) {
      if (path === '/v1/payment_methods') return [];
      if (method === 'POST' && !body.payer.identification.number)
        throw new Reply(400, { message: 'payer.identification' });
      const { id, code, state, cents } =
        method === 'POST'
          ? ledger.open(headers['x-idempotency-key'], body.transaction_amount * 100)
          : ledger.find(path);
      return {
        id,
        status: { pending: 'pending', paid: 'approved', refunded: 'refunded' }[state],
        transaction_amount: cents / 100,
        point_of_interaction: { transaction_data: { qr_code: code } },
      };
    },
    notice: ({ id }, { secret }) => ({
      query: `?data.id=${id}&type=payment`,
      headers: {
        'x-request-id': 'r1',
        'x-signature': `ts=17,v1=${sign(secret, `id:${id};request-id:r1;ts:17;`)}`,
      },
      body: { action: 'payment.updated', data: { id: String(id) } },
    }),
  },

  asaas: {
    account: keys,
    idOf: (count) => `pay_${count}`,
    isLetIn: ({ headers }) => headers.access_token === KEY,
    serve({ method, path, query, body }, ledger) {
      if (path === '/customers') return method === 'POST' ? { id: 'cus_1' } : { data: [] };
      // It has no idempotency key: every create is another charge.
      if (method === 'POST') return { id: ledger.add(body.externalReference, body.value * 100).id };
      if (path === '/payments')
        return {
          data: ledger.charges.filter(({ reference }) => reference === query.externalReference),
        };
      const { code, state, cents } = ledger.find(path);
      if (path.endsWith('/pixQrCode')) return { payload: code };
      return {
        status: { pending: 'PENDING', paid: 'RECEIVED', refunded: 'REFUNDED' }[state],
        value: cents / 100,
      };
    },
    notice: ({ id }, { secret, event = 'PAYMENT_RECEIVED' }) => ({
      headers: { 'asaas-access-token': secret },
      body: { event, payment: { id } },
    }),
  },

  efi: {
    account: {
      pixKey: 'pix@example.com',
      clientId: 'Client_Id',
      clientSecret: KEY,
      certificate,
      registersWebhook: true,
    },
    idOf: (_count, reference) => reference,
    isLetIn: ({ path, headers }) =>
      headers.authorization ===
      (path === '/oauth/token' ? `Basic ${btoa(`Client_Id:${KEY}`)}` : 'Bearer t'),
    serve({ method, path, body }, ledger) {
      if (path === '/oauth/token') return { access_token: 't' };
      if (path.startsWith('/v2/webhook')) return body;
      const txid = path.split('/').at(-1);
      if (method === 'PUT' && ledger.charges.some(({ id }) => id === txid))
        throw new Reply(409, { nome: 'txid_duplicado', mensagem: 'txid em uso' });
      const { code, state, cents, at } =
        method === 'PUT' ? ledger.add(txid, body.valor.original * 100) : ledger.find(path);
      const devolucoes = state === 'refunded' ? [{ status: 'DEVOLVIDO' }] : undefined;
      return {
        status: state === 'pending' ? 'ATIVA' : 'CONCLUIDA',
        calendario: { criacao: new Date(at).toISOString(), expiracao: 86_400 },
        pixCopiaECola: code,
        pix: state === 'pending' ? undefined : [{ valor: (cents / 100).toFixed(2), devolucoes }],
      };
    },
    notice: ({ id }) => ({ query: '?ignorar=/pix', body: { pix: [{ txid: id }] } }),
  },

  stripe: {
    account: keys,
    idOf: (count) => `pi_${count}`,
    isLetIn: ({ headers }) => headers.authorization === `Bearer ${KEY}`,
    serve({ method, path, headers, body }, ledger) {
      if (method === 'GET' && path === '/v1/payment_intents') return { data: [] };
      const { id, code, state, cents, at } =
        method === 'POST'
          ? ledger.open(headers['idempotency-key'], Number(body.amount))
          : ledger.find(path);
      return {
        id,
        amount: cents,
        status: state === 'pending' ? 'requires_action' : 'succeeded',
        latest_charge:
          state === 'pending' ? null : { amount_refunded: state === 'refunded' ? cents : 0 },
        next_action: {
          pix_display_qr_code: { data: code, expires_at: Math.floor(at / 1000) + 86_400 },
        },
      };
    },
    notice({ id, state }, { secret, now }) {
      const object = state === 'refunded' ? { id: 'ch_1', payment_intent: id } : { id };
      const [body, time] = [{ data: { object } }, Math.floor(now / 1000)];
      return {
        headers: {
          'stripe-signature': `t=${time},v1=${sign(secret, `${time}.${JSON.stringify(body)}`)}`,
        },
        body,
      };
    },
  },
};

export const gatewayNames = Object.keys(dialects);

/** A payment gateway on `services`. A test pays one of its `charges` by setting its `state`. */
export function mountGateway(services, type, clock = Date) {
  const { account, idOf = (count) => 9000 + count, isLetIn, serve, notice } = dialects[type];
  const charges = [];
  const ledger = {
    charges,
    add(reference, cents) {
      const id = idOf(charges.length, reference);
      charges.push({
        id,
        reference,
        cents: Math.round(cents),
        state: 'pending',
        code: `00020101-${type}-${id}`,
        at: clock.now(),
      });
      return charges.at(-1);
    },
    open: (reference, cents) =>
      charges.find((charge) => charge.reference === reference) ?? ledger.add(reference, cents),
    find(path) {
      const charge = charges.find(({ id }) => path.split('/').includes(String(id)));
      if (!charge) throw new Reply(404, { message: 'not found' });
      return charge;
    },
  };
  const mount = services.mount(type, async (call) => {
    if (!isLetIn(call)) throw new Reply(401, { message: 'invalid credentials' });
    const before = charges.length;
    const answer = serve(call, ledger);
    if (charges.length > before) await gateway.onCreated?.(charges.at(-1));
    return answer;
  });
  const gateway = Object.assign(mount, {
    account: { type, ...account },
    charges,
    /** Runs after a charge exists and before the call is answered, and may throw a `Reply`. */
    onCreated: undefined,
    /** Posts a webhook to the appliance's `url`, and gives the status of its answer. */
    async notify(url, charge, options = {}) {
      const {
        query = '',
        headers,
        body,
      } = notice(charge, { secret: SECRET, now: clock.now(), ...options });
      const response = await fetch(url + query, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
      });
      return response.status;
    },
  });
  return gateway;
}
