import { asFailure } from '../../automation/faults.ts';
import { Refusal } from '../../contract/errors.ts';
import type { GatewayType, InvoiceWarning } from '../../contract/invoices.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { DueRows } from '../../platform/jobs/due-rows.ts';
import { ServiceFailure } from '../../platform/service-call.ts';
import type { Notice, Standing } from '../../providers/payments/port.ts';
import { settleInvoice } from './actions.ts';
import type { Billing } from './billing.ts';
import { accountAt, noteOutcome } from './gateways.ts';
import { announceInvoices, lockCompany } from './issuing.ts';
import { charges, invoices, type ChargeRow } from './tables.ts';

/** Often while someone may be looking at the code, and then seldom. */
export function nextLookUp({ shown_at }: Pick<ChargeRow, 'shown_at'>, now: number): number {
  const age = now - shown_at;
  return now + (age < 10 * MINUTE ? 10 * SECOND : age < DAY ? 5 * MINUTE : 6 * HOUR);
}

/** A payment is held against the charge's own amount, since the plan's price may have changed. */
async function applyStanding(tx: Tx, id: number, { status, cents }: Standing): Promise<void> {
  const charge = await tx.lock(charges, sql`id = ${id}`);
  if (!charge || status === 'pending' || status === charge.status || charge.status === 'refunded')
    return;
  if (status === 'closed' && charge.status === 'paid') return;
  await tx.update(charges, charge, { status });
  const invoice = await tx
    .table(invoices, charge.tenant_id)
    .where({ id: charge.invoice_id })
    .first();
  if (!invoice || status === 'closed') return;

  const isPaid = invoice.paid_at !== null;
  if (status === 'paid' && !isPaid && cents === charge.cents)
    return settleInvoice(tx, invoice, charge, charge.lane);
  const warning: InvoiceWarning =
    status === 'refunded' ? 'refunded' : isPaid ? 'paid-twice' : 'other-amount';
  await tx.update(invoices, invoice, { warning, status: isPaid ? 'paid' : undefined });
  announceInvoices(tx, charge.tenant_id);
}

async function lookUp(billing: Billing, charge: ChargeRow): Promise<void> {
  const gateway = billing.openGateway(charge.lane, await accountAt(billing, charge.lane));
  const result = await gateway.lookUp(charge.provider_id ?? '').catch(asFailure);
  const hasFailed = result instanceof ServiceFailure;
  // A charge that is not found is most likely of an account that has been replaced.
  if (!hasFailed || result.problem !== 'not-found')
    await noteOutcome(billing, charge.lane, hasFailed ? result : null);

  await billing.db.write(async (tx) => {
    await lockCompany(tx, charge.tenant_id);
    if (!hasFailed) await applyStanding(tx, charge.id, result);
    const watchedUntil = charge.expires_at + (hasFailed ? 30 * DAY : HOUR);
    const isWatched = (hasFailed || result.status === 'pending') && tx.now < watchedUntil;
    // A webhook that came meanwhile has moved `due_at`, and gets a look of its own.
    await tx.run(sql`
      update charges set due_at = ${isWatched ? nextLookUp(charge, tx.now) : null}
      where id = ${charge.id} and due_at = ${charge.due_at}`);
  });
}

export const chargeWatcher = (billing: Billing) =>
  new DueRows(billing, { table: charges, perLane: 4, run: (charge) => lookUp(billing, charge) });

/** Whatever a webhook says happened, it only brings the next look forward. */
export async function takeNotice(
  billing: Billing,
  type: GatewayType,
  notice: Notice,
): Promise<void> {
  if (type === 'pix') return;
  const ids = billing.openGateway(type, await accountAt(billing, type)).chargesIn(notice);
  if (!ids) throw new Refusal('ERR_PAYMENT_WEBHOOK_REFUSED');
  if (ids.length === 0) return;
  await billing.db.write(async (tx) => {
    await tx.run(
      sql`update charges set due_at = ${tx.now} where lane = ${type} and ${isIn(sql`provider_id`, ids)}`,
    );
    tx.signal(charges.name);
  });
}
