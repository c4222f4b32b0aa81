import { DateTime } from 'luxon';
import { planRefusal } from '../../accounts/plans/gate.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import { contactsMerging } from '../../desk/contacts/hooks.ts';
import { announceList } from '../../desk/lists.ts';
import { MINUTE } from '../../platform/clock.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { OUTREACH_SIGNAL } from '../budget/budget.ts';
import { enrolments, followUps, stepSendings, type StepRow, type TunnelRow } from './tables.ts';
import { stepsOf } from './tunnels.ts';

async function startOf(tx: Tx, { start_time, tenant_id }: TunnelRow): Promise<number> {
  if (!start_time) return tx.now;
  const [hour, minute] = start_time.split(':').map(Number);
  const now = DateTime.fromMillis(tx.now, { zone: (await tenantOf(tx, tenant_id)).time_zone });
  const today = now.set({ hour, minute }).startOf('minute');
  return (today < now.startOf('minute') ? today.plus({ days: 1 }) : today).toMillis();
}

/** A step never goes before the one above it. */
function timetable(steps: readonly StepRow[], start: number) {
  let due_at = start;
  return steps.map(({ id, position, minutes, counted_from }) => {
    due_at = Math.max(due_at, (counted_from === 'start' ? start : due_at) + minutes * MINUTE);
    return { step_id: id, position, due_at };
  });
}

/** Takes contacts out of whichever tunnel they are in, and gives how many were in one. */
export async function leaveFollowUps(tx: Tx, tenantId: number, contactIds: readonly number[]) {
  const theirs = sql`tenant_id = ${tenantId} and ${isIn(sql`contact_id`, contactIds)}`;
  const left = await tx.run(sql`delete from follow_up_contacts where ${theirs}`);
  if (left === 0) return 0;
  await tx.run(
    sql`delete from follow_up_sendings where ${isIn(sql`contact_id`, contactIds)} and status = 'pending'`,
  );
  announceList(tx, tenantId, 'followUps');
  return left;
}

/** Gives how many entered. Those who are there already, or have campaigns turned off, are left as they are. */
export async function enrol(tx: Tx, tunnel: TunnelRow, contactIds: readonly number[]) {
  const { id: follow_up_id, tenant_id } = tunnel;
  await tx.lockName(`enrolments ${tenant_id}`);
  const entering = await tx.all<{ id: number }>(sql`
    select id from contacts c where ${isIn(sql`id`, contactIds)} and tenant_id + 0 = ${tenant_id} and not is_campaign_disabled
      and not exists (select 1 from follow_up_contacts where contact_id = c.id and follow_up_id = ${follow_up_id})`);
  const ids = entering.map(({ id }) => id);
  if (ids.length === 0) return 0;
  await leaveFollowUps(tx, tenant_id, ids);
  const times = timetable(await stepsOf(tx, follow_up_id), await startOf(tx, tunnel));
  const rows = ids.map((id) => ({ tenant_id, follow_up_id, contact_id: id, created_at: tx.now }));
  await tx.insertAll(enrolments, rows);
  await tx.insertAll(
    stepSendings,
    rows.flatMap((row) => times.map((time) => ({ ...row, ...time }))),
  );
  announceList(tx, tenant_id, 'followUps');
  tx.signal(OUTREACH_SIGNAL);
  return ids.length;
}

/** The tunnel, kept from changing meanwhile, or why it takes nobody. */
export async function openTunnel(tx: Tx, tenantId: number, id: number) {
  const tunnel = await tx.lock(followUps, sql`tenant_id = ${tenantId} and id = ${id}`, 'share');
  if (!tunnel) return new Refusal('ERR_NO_FOLLOW_UP_FOUND');
  if (!tunnel.is_active) return new Refusal('ERR_FOLLOW_UP_INACTIVE', { name: tunnel.name });
  return (await planRefusal(tx, tenantId, 'campaigns')) ?? tunnel;
}

/**
 * Puts a contact in a tunnel, or with null takes them out, on anyone's behalf. It gives the refusal
 * rather than throwing it, so that a bot can go on.
 */
export async function setFollowUp(
  tx: Tx,
  tenantId: number,
  contactId: number,
  followUpId: number | null,
): Promise<Refusal | null> {
  if (followUpId === null) {
    await leaveFollowUps(tx, tenantId, [contactId]);
    return null;
  }
  const tunnel = await openTunnel(tx, tenantId, followUpId);
  if (tunnel instanceof Refusal) return tunnel;
  if (await enrol(tx, tunnel, [contactId])) return null;
  const isOptedOut = await tx.first(
    sql`select 1 from contacts where id = ${contactId} and is_campaign_disabled`,
  );
  return isOptedOut ? new Refusal('ERR_CONTACT_OPTED_OUT') : null;
}

/** Of two tunnels, the person stays in that of the contact which is kept. */
export const keepOneTunnel = on(contactsMerging, async (tx, { kept, gone }) => {
  if (await tx.table(enrolments, kept.tenant_id).where({ contact_id: kept.id }).first())
    await leaveFollowUps(tx, gone.tenant_id, [gone.id]);
});
