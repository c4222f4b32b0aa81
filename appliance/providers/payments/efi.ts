import { z } from 'zod';
import { DAY, SECOND } from '../../platform/clock.ts';
import { ServiceFailure } from '../../platform/service-call.ts';
import type { Account, Gateway } from './port.ts';
import { Reais, type Connect } from './wire.ts';

const Cob = z.object({
  status: z.string(),
  calendario: z.object({ criacao: z.iso.datetime({ offset: true }), expiracao: z.number() }),
  pixCopiaECola: z.string().optional(),
  pix: z
    .array(
      z.object({ valor: Reais, devolucoes: z.array(z.object({ status: z.string() })).default([]) }),
    )
    .default([]),
});
const Payable = Cob.required({ pixCopiaECola: true });
const Event = z.object({
  pix: z.array(
    z.object({
      txid: z
        .string()
        .regex(/^\w{1,35}$/)
        .optional()
        .catch(undefined),
    }),
  ),
});

export function efi(connect: Connect, account: Account): Gateway {
  const { clientId = '', clientSecret = '', certificate = '', pixKey = '' } = account;
  const pfx = Buffer.from(certificate, 'base64');

  async function signIn() {
    const { access_token } = await connect({ pfx })(
      z.object({ access_token: z.string() }),
      '/oauth/token',
      {
        headers: { authorization: `Basic ${btoa(`${clientId}:${clientSecret}`)}` },
        json: { grant_type: 'client_credentials' },
      },
    );
    return connect({ pfx, headers: { authorization: `Bearer ${access_token}` } });
  }

  return {
    needsDocument: false,
    check: signIn,

    async charge({ reference, cents, description }) {
      const call = await signIn();
      const path = `/v2/cob/${reference}`;
      const cob = await call(Payable, path, {
        method: 'PUT',
        json: {
          calendario: { expiracao: DAY / SECOND },
          valor: { original: (cents / 100).toFixed(2) },
          chave: pixKey,
          solicitacaoPagador: description.slice(0, 140).toWellFormed(),
        },
      }).catch((error: unknown) => {
        // The txid is taken: an earlier try got through.
        if (error instanceof ServiceFailure && error.message.startsWith('HTTP 409'))
          return call(Payable, path);
        throw error;
      });
      const { criacao, expiracao } = cob.calendario;
      return {
        id: reference,
        code: cob.pixCopiaECola,
        expiresAt: Date.parse(criacao) + expiracao * SECOND,
      };
    },

    async lookUp(id) {
      const { status, pix } = await (await signIn())(Cob, `/v2/cob/${id}`);
      const cents = pix.reduce((sum, { valor }) => sum + valor, 0);
      const refunds = pix.flatMap(({ devolucoes }) => devolucoes);
      if (refunds.some((refund) => refund.status === 'DEVOLVIDO'))
        return { status: 'refunded', cents };
      if (status === 'CONCLUIDA') return { status: 'paid', cents };
      return { status: status.startsWith('REMOVIDA') ? 'closed' : 'pending', cents };
    },

    // Nothing is signed: the secret is the address.
    chargesIn: ({ json }) =>
      Event.safeParse(json).data?.pix.flatMap(({ txid }) => txid ?? []) ?? [],

    async registerWebhook(url) {
      const call = await signIn();
      await call(z.unknown(), `/v2/webhook/${encodeURIComponent(pixKey)}`, {
        method: 'PUT',
        headers: { 'x-skip-mtls-checking': 'true' },
        // Efí appends `/pix` as text, which this keeps out of the path.
        json: { webhookUrl: `${url}?ignorar=` },
      });
    },
  };
}
