import type { Readable } from 'node:stream';
import { authorOf } from '../../accounts/audit/audit.ts';
import { graceDays } from '../../accounts/tenants/expiry.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { GatewayType } from '../../contract/invoices.ts';
import * as api from '../../contract/payments.ts';
import { headerOf } from '../../platform/http/call.ts';
import { readBytes } from '../../platform/http/json-body.ts';
import { route } from '../../platform/http/route.ts';
import { jsonIn } from '../../platform/json-text.ts';
import { isSame } from '../../platform/secrets.ts';
import type { Billing } from './billing.ts';
import {
  accountAt,
  chooseGateway,
  chosenGateway,
  gatewayFault,
  webhookTokenOf,
  webhookUrlOf,
} from './gateways.ts';
import { chooseReminders, remindersOption } from './reminders.ts';
import { takeNotice } from './watching.ts';

export function paymentRoutes(billing: Billing) {
  const { db } = billing;

  async function presentGateway(type: GatewayType) {
    const account = await accountAt(billing, type);
    return {
      type,
      fields: api.GatewayFields.parse(account),
      savedSecrets: api.SecretName.options.filter((name) => account[name]),
      webhookUrl: webhookUrlOf(billing, type),
    };
  }

  return [
    route(api.getPaymentSettings, async () => ({
      gateway: await chosenGateway.read(db),
      gateways: await Promise.all(GatewayType.options.map(presentGateway)),
      fault: await gatewayFault.read(db),
      reminders: await remindersOption.read(db),
      graceDays: await graceDays.read(db),
    })),

    route(api.setGateway, (call) =>
      chooseGateway(billing, authorOf(call), call.body).then(() => done),
    ),

    route(api.removeGateway, (call) =>
      db.write(async (tx) => {
        await chosenGateway.save(tx, authorOf(call), null);
        await gatewayFault.save(tx, null, null);
        return done;
      }),
    ),

    route(api.setReminders, (call) =>
      db.write((tx) => chooseReminders(tx, billing, authorOf(call), call.body)).then(() => done),
    ),

    route(api.setGraceDays, (call) =>
      db.write((tx) => graceDays.save(tx, authorOf(call), call.body.graceDays)).then(() => done),
    ),

    // Whatever is not understood gets a 200 too: Asaas stops its whole queue after 15 failures.
    route(api.receivePaymentNotice, async ({ params: { gateway, token }, request }) => {
      if (!isSame(token, webhookTokenOf(billing, gateway)))
        throw new Refusal('ERR_PAYMENT_WEBHOOK_REFUSED');
      const bytes = await readBytes(
        request.payload as Readable,
        api.receivePaymentNotice.rawBodyBytes,
      );
      await takeNotice(billing, gateway, {
        header: (name) => headerOf(request, name),
        query: request.url.searchParams,
        bytes,
        json: jsonIn(bytes),
      });
      return {};
    }),
  ];
}
