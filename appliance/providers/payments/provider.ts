import { z } from 'zod';
import type { Platform } from '../../platform/platform.ts';
import { baseOf, ServiceClient } from '../../platform/service-call.ts';
import { asaas } from './asaas.ts';
import { efi } from './efi.ts';
import { mercadoPago } from './mercado-pago.ts';
import type { OpenGateway } from './port.ts';
import { stripe } from './stripe.ts';
import type { Connect } from './wire.ts';

const adapters = { mercadopago: mercadoPago, asaas, efi, stripe };

/** Where each gateway puts its own words in an error. */
const Words = z.union([
  z.object({ message: z.string() }).transform(({ message }) => message),
  z.object({ mensagem: z.string() }).transform(({ mensagem }) => mensagem),
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z
    .object({ errors: z.array(z.object({ description: z.string() })) })
    .transform(({ errors }) => errors.map(({ description }) => description).join(' ')),
]);

export const paymentGateways =
  ({ outbound, config, clock, stopping }: Platform): OpenGateway =>
  (name, account) => {
    const base = baseOf(undefined, config.hosted[name]);
    const secrets = [account.apiKey, account.clientSecret];
    const connect: Connect = (usual) => {
      const client = new ServiceClient(outbound, base, secrets, { signal: stopping, ...usual });
      return async (shape, path, call) => {
        const answer = await client.call(path, call);
        if (answer.status >= 300) throw client.rejection(answer, Words.safeParse(answer.json).data);
        return client.read(shape, answer);
      };
    };
    return adapters[name](connect, account, clock);
  };
