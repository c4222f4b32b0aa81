import { changeAccess } from '../../accounts/access/changes.ts';
import { audit, operatorIn } from '../../accounts/audit/audit.ts';
import { isSetUp, tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import { assembleCast, LARGE } from './cast.ts';
import { Dice } from './dice.ts';
import { addHistory } from './history.ts';
import { addPeople, type Customer } from './people.ts';
import { planOf, type DemoSize } from './plan.ts';
import { addRoutines } from './routines.ts';
import { addPastSchedules } from './schedules.ts';

const ROWS_PER_COMMIT = 300;

function* batches(total: number): Generator<number[]> {
  for (let start = 0; start < total; start += ROWS_PER_COMMIT) {
    yield Array.from(
      { length: Math.min(ROWS_PER_COMMIT, total - start) },
      (_, offset) => start + offset,
    );
  }
}

/** Adds invented history to the main company. `report` gets the share that is done. */
export async function fillWithDemo(
  { db, clock }: Platform,
  size: DemoSize,
  report: (done: number) => void,
): Promise<void> {
  if (!(await isSetUp(db))) throw new Refusal('ERR_NOT_SET_UP');
  const tenant = await tenantOf(db, MAIN_TENANT_ID);
  const real = await db.count(sql`
    select sum(t.total) as count from ticket_counts t join channels c on c.id = t.channel_id
    where t.tenant_id = ${tenant.id} and not c.is_demo`);
  if (real > 0) throw new Refusal('ERR_DEMO_HAS_TICKETS');

  const cast = await db.write((tx) => assembleCast(tx, tenant.id, size.tickets >= LARGE));
  const earlier = await db.count(sql`select max(id) as count from contacts`);
  const dice = new Dice(earlier + 1);
  const work = size.contacts + size.tickets;

  const plan = planOf(size, clock.now(), tenant.time_zone, dice);

  const customers: Customer[] = [];
  for (const batch of batches(size.contacts)) {
    const arriving = batch.map((index) => ({
      serial: earlier + index + 1,
      since: plan.firstSeen(index),
    }));
    customers.push(...(await db.write((tx) => addPeople(tx, tenant.id, cast, dice, arriving))));
    report(customers.length / work);
  }
  for (const batch of batches(size.tickets)) {
    const outlines = batch
      .map((index) => plan.outline(index))
      .map((each) => ({ ...each, customer: customers[each.contact] as Customer }));
    await db.write((tx) => addHistory(tx, tenant, cast, dice, outlines));
    report((size.contacts + (batch.at(-1) ?? 0) + 1) / work);
  }

  await db.write(async (tx) => {
    await addPastSchedules(tx, cast, dice, customers);
    await addRoutines(tx, tenant, cast);
    // No event was recorded for each ticket, so open browsers are told to fetch afresh.
    await changeAccess(tx, tenant.id);
    await audit(tx, operatorIn(tenant.id), 'tenant.demo-added', tenant.id, { ...size });
  });
}
