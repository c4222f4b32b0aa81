import { audit, type Author } from '../../accounts/audit/audit.ts';
import { userLeft } from '../../accounts/users/actions.ts';
import { crmLimits, type LaneChanges, type NewLane } from '../../contract/crm.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Rights } from '../../platform/actor.ts';
import { sql } from '../../platform/db/sql.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { announceContacts } from '../contacts/events.ts';
import { announceList } from '../lists.ts';
import { boardOf, managesOwnBoard, ownBoard, readsBoard } from './boards.ts';
import { lockLane } from './cards.ts';
import { lanes, type LaneRow } from './tables.ts';

const nameTaken = () => new Refusal('ERR_LANE_NAME_EXISTS', { field: 'name' });

const onOneLine = (name: string) => name.replace(/\s+/g, ' ');

/** Locks a lane whose cards the actor may move. */
export async function lockOwnLane(tx: Tx, actor: Rights, id: number): Promise<LaneRow> {
  const lane = await lockLane(tx, actor.tenantId, id);
  if (!lane || !readsBoard(actor, boardOf(lane))) throw new Refusal('ERR_NO_LANE_FOUND');
  if (boardOf(lane) !== ownBoard(actor)) throw new Refusal('ERR_NO_PERMISSION');
  return lane;
}

function requireManager(actor: Rights): void {
  if (!managesOwnBoard(actor)) throw new Refusal('ERR_NO_PERMISSION');
}

/** The actor's lanes, in order. Changes to one board take turns. */
async function holdBoard(tx: Tx, actor: Rights): Promise<LaneRow[]> {
  await tx.lockName(`board ${actor.tenantId} ${ownBoard(actor)}`);
  announceList(tx, actor.tenantId, 'lanes');
  return tx.all<LaneRow>(sql`
    select * from lanes where tenant_id = ${actor.tenantId} and coalesce(user_id, 0) = ${ownBoard(actor)} order by position, id`);
}

export async function createLane(tx: Tx, actor: Rights, input: NewLane): Promise<LaneRow> {
  requireManager(actor);
  const others = await holdBoard(tx, actor);
  if (others.length >= crmLimits.lanesPerBoard)
    throw new Refusal('ERR_TOO_MANY_LANES', { limit: crmLimits.lanesPerBoard });
  return unlessTaken(
    tx.insert(lanes, {
      tenant_id: actor.tenantId,
      user_id: ownBoard(actor) || null,
      name: onOneLine(input.name),
      color: input.color,
      position: (others.at(-1)?.position ?? -1) + 1,
    }),
    nameTaken,
  );
}

export async function updateLane(
  tx: Tx,
  actor: Rights,
  id: number,
  { name, color, position }: LaneChanges,
): Promise<LaneRow> {
  const board = await holdBoard(tx, actor);
  const lane = await lockOwnLane(tx, actor, id);
  requireManager(actor);
  if (position !== undefined) {
    const order = board.filter((other) => other.id !== id).toSpliced(position, 0, lane);
    for (const [place, each] of order.entries())
      if (each.position !== place) await tx.update(lanes, each, { position: place });
  }
  return unlessTaken(tx.update(lanes, lane, { name: name && onOneLine(name), color }), nameTaken);
}

export async function deleteLane(tx: Tx, actor: Rights, author: Author, id: number): Promise<void> {
  await holdBoard(tx, actor);
  const { name } = await lockOwnLane(tx, actor, id);
  requireManager(actor);
  await tx.table(lanes, actor.tenantId).where({ id }).delete();
  await audit(tx, author, 'lane.deleted', id, { name });
  announceContacts(tx, actor.tenantId);
}

/** A deactivated user keeps their board for when they are back. */
export const dropDeletedBoard = on(userLeft, async (tx, user) => {
  if (user.deleted_at !== null)
    await tx.table(lanes, user.tenant_id).where({ user_id: user.id }).delete();
});
