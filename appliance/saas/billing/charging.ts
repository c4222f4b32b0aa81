import { randomBytes } from 'node:crypto';
import { tenantOf, tenants } from '../../accounts/tenants/tenants.ts';
import { findUser } from '../../accounts/users/queries.ts';
import { asFailure, asRefusal } from '../../automation/faults.ts';
import { parseDocument } from '../../contract/documents.ts';
import { Refusal } from '../../contract/errors.ts';
import type { PixCode } from '../../contract/invoices.ts';
import type { Actor } from '../../platform/actor.ts';
import { DAY, iso, MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Gateway, GatewayName, Order } from '../../providers/payments/port.ts';
import type { Billing } from './billing.ts';
import { brCode } from './br-code.ts';
import { accountAt, chosenGateway, noteOutcome } from './gateways.ts';
import { followContracts, lockCompany } from './issuing.ts';
import { findInvoice } from './queries.ts';
import { charges, type ChargeRow, type InvoiceRow } from './tables.ts';
import { nextLookUp } from './watching.ts';

/** Long enough to open a bank's app, and more than the shortest life that Mercado Pago allows. */
const LEAST_LIFE = 35 * MINUTE;

/** The row comes first, so that after a lost answer the gateway is asked with the same reference. */
async function orderCharge(
  tx: Tx,
  invoice: InvoiceRow,
  lane: GatewayName,
  account: string,
): Promise<ChargeRow> {
  const { id: invoice_id, tenant_id, plan_name, months, cents } = invoice;
  await lockCompany(tx, tenant_id);
  const order = { invoice_id, lane, account, plan_name, months, cents };
  const earlier = await tx
    .table(charges, tenant_id)
    .where(order)
    .whereIn('status', ['ordered', 'pending'])
    .where('expires_at', '>', tx.now + LEAST_LIFE)
    .first();
  const shown = { shown_at: tx.now };
  if (earlier)
    return tx.update(charges, earlier, {
      ...shown,
      due_at: earlier.code ? nextLookUp(shown, tx.now) : null,
    });
  const reference = randomBytes(16).toString('hex');
  return tx.insert(charges, {
    ...order,
    ...shown,
    tenant_id,
    reference,
    status: 'ordered',
    expires_at: tx.now + DAY,
  });
}

async function place(
  billing: Billing,
  gateway: Gateway,
  charge: ChargeRow,
  payer: Order['payer'],
): Promise<ChargeRow> {
  const { db } = billing;
  const { reference, cents, expires_at: expiresAt } = charge;
  const description = `Fatura ${charge.invoice_id} - ${charge.plan_name}`;
  const isOrdered = sql`id = ${charge.id} and status = 'ordered'`;
  const made = await gateway
    .charge({ reference, cents, description, expiresAt, payer })
    .catch(async (error: unknown) => {
      const failure = asFailure(error);
      await noteOutcome(billing, charge.lane, failure);
      // A gateway would repeat its refusal for this reference, even with a corrected document.
      if (failure.problem === 'refused')
        await db.write((tx) =>
          tx.run(
            sql`update charges set reference = ${randomBytes(16).toString('hex')} where ${isOrdered}`,
          ),
        );
      return asRefusal(failure);
    });
  await noteOutcome(billing, charge.lane, null);
  return db.write(async (tx) => {
    // Of two requests at once the first wins, and both show its code.
    await tx.run(sql`
      update charges set status = 'pending', provider_id = ${made.id}, code = ${made.code},
        expires_at = ${made.expiresAt}, due_at = ${nextLookUp(charge, tx.now)} where ${isOrdered}`);
    return tx.update(charges, charge, {});
  });
}

async function saveDocument({ db }: Billing, tenantId: number, typed: string): Promise<void> {
  const document = parseDocument(typed)?.value;
  if (!document) throw new Refusal('ERR_INVALID_DOCUMENT', { field: 'document' });
  await db.write((tx) => tx.update(tenants, { id: tenantId }, { document }));
}

export async function paymentFor(billing: Billing, tenantId: number) {
  const type = await chosenGateway.read(billing.db);
  if (!type) return null;
  const needsDocument = type !== 'pix' && billing.openGateway(type, {}).needsDocument;
  return { needsDocument, document: (await tenantOf(billing.db, tenantId)).document };
}

export async function pixFor(
  billing: Billing,
  actor: Actor,
  id: number,
  typedDocument?: string,
): Promise<PixCode> {
  const { db, secrets } = billing;
  const { tenantId, userId } = actor;
  await followContracts(billing, tenantId);
  const invoice = await findInvoice(db, id, tenantId);
  if (invoice.status === 'paid') throw new Refusal('ERR_INVOICE_PAID');
  const type = await chosenGateway.read(db);
  if (!type) throw new Refusal('ERR_NO_GATEWAY');
  const account = await accountAt(billing, type);
  const { cents } = invoice;
  if (type === 'pix') {
    const code = brCode({
      pixKey: '',
      receiver: '',
      city: '',
      ...account,
      cents,
      txid: `FAT${id}`,
    });
    return { code, value: cents / 100, expiresAt: null, isAutomatic: false };
  }

  if (typedDocument) await saveDocument(billing, tenantId, typedDocument);
  const { name, email, document } = await tenantOf(db, tenantId);
  const gateway = billing.openGateway(type, account);
  if (gateway.needsDocument && !document)
    throw new Refusal('ERR_DOCUMENT_NEEDED', { field: 'document' });
  const payer = { name, document, email: email ?? (await findUser(db, tenantId, userId)).email };
  const digest = secrets.derive(
    'gateway-account',
    [account.apiKey, account.clientId, account.pixKey].join(),
  );
  const ordered = await db.write((tx) => orderCharge(tx, invoice, type, digest));
  const { code, expires_at } = ordered.code
    ? ordered
    : await place(billing, gateway, ordered, payer);
  return { code: code ?? '', value: cents / 100, expiresAt: iso(expires_at), isAutomatic: true };
}
