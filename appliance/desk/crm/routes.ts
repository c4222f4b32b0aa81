import { authorOf } from '../../accounts/audit/audit.ts';
import * as api from '../../contract/crm.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { route } from '../../platform/http/route.ts';
import { lockContact } from '../contacts/actions.ts';
import { presentDetails } from '../contacts/present.ts';
import { accessContact } from '../contacts/queries.ts';
import type { Desk } from '../desk.ts';
import { managesOwnBoard, ownBoard } from './boards.ts';
import { placeCard, takeOutOfLane } from './cards.ts';
import { createLane, deleteLane, lockOwnLane, updateLane } from './lanes.ts';
import { accessLane, laneTotals, listCards, listLanes } from './queries.ts';

async function moveCard(tx: Tx, actor: Actor, id: number, { laneId, afterId }: api.CardMove) {
  await accessContact(tx, actor, id);
  const contact = await lockContact(tx, actor.tenantId, id);
  if (laneId === null) return takeOutOfLane(tx, actor.tenantId, id, { board: ownBoard(actor) });
  const lane = await lockOwnLane(tx, actor, laneId);
  if (afterId) await accessContact(tx, actor, afterId);
  if (contact.is_crm_disabled) throw new Refusal('ERR_CONTACT_OUT_OF_CRM');
  return placeCard(tx, contact, lane, afterId);
}

export const crmRoutes = ({ db }: Desk) => [
  route(api.listLanes, async ({ actor }) => ({
    lanes: await listLanes(db, actor),
    isPerUser: actor.settings.lanePerUser,
    canCreate: managesOwnBoard(actor),
  })),

  route(api.createLane, async ({ actor, body }) =>
    accessLane(db, actor, (await db.write((tx) => createLane(tx, actor, body))).id),
  ),

  route(api.updateLane, async ({ actor, params, body }) => {
    await db.write((tx) => updateLane(tx, actor, params.id, body));
    return accessLane(db, actor, params.id);
  }),

  route(api.deleteLane, async (call) => {
    await db.write((tx) => deleteLane(tx, call.actor, authorOf(call), call.params.id));
    return done;
  }),

  route(api.listLaneTotals, async ({ actor, query }) => ({
    totals: await laneTotals(db, actor, query),
  })),

  route(api.listCards, async ({ actor, params, query }) =>
    listCards(db, actor, (await accessLane(db, actor, params.id)).id, query),
  ),

  route(api.moveCard, async ({ actor, params, body }) => {
    await db.write((tx) => moveCard(tx, actor, params.id, body));
    return presentDetails(actor, await accessContact(db, actor, params.id));
  }),
];
