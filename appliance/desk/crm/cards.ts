import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { lockContact } from '../contacts/actions.ts';
import { announceContact, announceContacts } from '../contacts/events.ts';
import type { ContactRow } from '../contacts/tables.ts';
import { boardOf } from './boards.ts';
import { cards, lanes, type LaneRow } from './tables.ts';

/** Positions are far apart, so that a move writes one row. The first leaves room below it. */
const GAP = 2 ** 20;
const FIRST = 2 ** 46;

/** Moves into one lane take turns, so that no two cards get one position. */
export const lockLane = (tx: Tx, tenantId: number, id: number) =>
  tx.lock(lanes, sql`tenant_id = ${tenantId} and id = ${id}`);

async function topPosition(tx: Tx, lane: LaneRow): Promise<number> {
  const top = await tx.count(
    sql`select max(position) as count from cards where lane_id = ${lane.id}`,
  );
  return top ? top + GAP : FIRST;
}

async function positionUnder(tx: Tx, lane: LaneRow, contactId: number, afterId: number) {
  const above = await tx.count(
    sql`select position as count from cards where lane_id = ${lane.id} and contact_id = ${afterId}`,
  );
  // A colleague has just moved that card away.
  if (!above) return topPosition(tx, lane);
  const below = await tx.count(sql`
    select position as count from cards where lane_id = ${lane.id} and position < ${above} and contact_id <> ${contactId}
    order by position desc limit 1`);
  if (!below) return above - GAP;
  if (above - below > 1) return Math.floor((above + below) / 2);
  await tx.run(
    sql`update cards set position = position + ${GAP} where lane_id = ${lane.id} and position >= ${above}`,
  );
  announceContacts(tx, lane.tenant_id);
  return below + GAP / 2;
}

/** The contact and the lane must be locked, in that order. */
export async function placeCard(
  tx: Tx,
  contact: ContactRow,
  lane: LaneRow,
  afterId?: number,
): Promise<void> {
  const position = await (afterId
    ? positionUnder(tx, lane, contact.id, afterId)
    : topPosition(tx, lane));
  await tx.run(sql`
    insert into cards (tenant_id, contact_id, lane_id, board, position, entered_at)
    values (${lane.tenant_id}, ${contact.id}, ${lane.id}, ${boardOf(lane)}, ${position}, ${tx.now})
    on conflict (contact_id, board) do update set lane_id = excluded.lane_id, position = excluded.position,
      entered_at = case when cards.lane_id = excluded.lane_id then cards.entered_at else excluded.entered_at end`);
  announceContact(tx, contact);
}

/** Like `placeCard`, with no event. One that is in the lane keeps its place. Gives how many are in it afterwards. */
export async function placeAll(
  tx: Tx,
  some: readonly Pick<ContactRow, 'id' | 'is_crm_disabled'>[],
  lane: LaneRow,
): Promise<number> {
  const ids = some.filter(({ is_crm_disabled }) => !is_crm_disabled).map(({ id }) => id);
  const theirs = sql`${isIn(sql`contact_id`, ids)} and board = ${boardOf(lane)}`;
  await tx.run(sql`delete from cards where ${theirs} and lane_id <> ${lane.id}`);
  const there = await tx.all<{ contact_id: number }>(
    sql`select contact_id from cards where ${theirs}`,
  );
  const top = await topPosition(tx, lane);
  const added = ids
    .filter((id) => !there.some(({ contact_id }) => contact_id === id))
    .map((id, index) => ({
      tenant_id: lane.tenant_id,
      contact_id: id,
      lane_id: lane.id,
      board: boardOf(lane),
      position: top + index * GAP,
      entered_at: tx.now,
    }));
  await tx.insertAll(cards, added);
  return ids.length;
}

/** For automatic work, which goes on regardless: false if the lane is gone, or the CRM is off for the contact. */
export async function putInLane(
  tx: Tx,
  tenantId: number,
  contactId: number,
  laneId: number,
): Promise<boolean> {
  const contact = await lockContact(tx, tenantId, contactId);
  const lane = await lockLane(tx, tenantId, laneId);
  if (!lane || contact.is_crm_disabled) return false;
  if (!(await tx.table(cards, tenantId).where({ contact_id: contactId, lane_id: laneId }).first()))
    await placeCard(tx, contact, lane);
  return true;
}

/** Out of one lane, off one board, or with neither, off all of them. */
export async function takeOutOfLane(
  tx: Tx,
  tenantId: number,
  contactId: number,
  only: { lane_id: number } | { board: number } | Record<string, never> = {},
): Promise<void> {
  if (
    await tx
      .table(cards, tenantId)
      .where({ contact_id: contactId, ...only })
      .delete()
  )
    announceContact(tx, { id: contactId, tenant_id: tenantId });
}

export const leaveAllBoards = (tx: Tx, { id, tenant_id }: ContactRow) =>
  takeOutOfLane(tx, tenant_id, id);
