import { authorOf } from '../../accounts/audit/audit.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/invoices.ts';
import { HOUR } from '../../platform/clock.ts';
import { route } from '../../platform/http/route.ts';
import { confirmPayment, deleteInvoice, dismissWarning, issueInvoice } from './actions.ts';
import type { Billing } from './billing.ts';
import { paymentFor, pixFor } from './charging.ts';
import { followContracts } from './issuing.ts';
import { findInvoice, listInvoices, presentInvoice, presentToPlatform } from './queries.ts';

export function invoiceRoutes(billing: Billing) {
  const { db, clock, rates } = billing;
  // Every company's requests spend the one quota that the platform has at its gateway.
  const codesByCompany = rates.exact('payment-codes', 60, HOUR);
  const show = async (id: number) =>
    presentToPlatform(await findInvoice(db, id, 'any'), clock.now());

  return [
    route(api.listInvoices, async ({ actor: { tenantId }, query }) => {
      await followContracts(billing, tenantId);
      const page = await listInvoices(db, { ...query, tenantId }, presentInvoice, clock.now());
      return { ...page, payment: await paymentFor(billing, tenantId) };
    }),

    route(api.getInvoice, async ({ actor, params }) =>
      presentInvoice(await findInvoice(db, params.id, actor.tenantId), clock.now()),
    ),

    route(api.requestPix, async ({ actor, params, body }) => {
      await codesByCompany.spend(String(actor.tenantId));
      return pixFor(billing, actor, params.id, body.document);
    }),

    route(api.listAllInvoices, async ({ query }) => {
      await followContracts(billing);
      return listInvoices(db, { ...query, tenantId: 'any' }, presentToPlatform, clock.now());
    }),

    route(api.listCompanyInvoices, async ({ params, query }) => {
      const { id: tenantId } = await tenantOf(db, params.id);
      await followContracts(billing, tenantId);
      return listInvoices(db, { ...query, tenantId }, presentToPlatform, clock.now());
    }),

    route(api.issueInvoice, async (call) =>
      show((await db.write((tx) => issueInvoice(tx, authorOf(call), call.body.tenantId))).id),
    ),

    route(api.updateInvoice, async (call) => {
      const { params, body } = call;
      await db.write(async (tx) => {
        if (body.status) await confirmPayment(tx, authorOf(call), params.id);
        if (body.warning === null) await dismissWarning(tx, authorOf(call), params.id);
      });
      return show(params.id);
    }),

    route(api.deleteInvoice, async (call) => {
      await db.write((tx) => deleteInvoice(tx, authorOf(call), call.params.id));
      return done;
    }),
  ];
}
