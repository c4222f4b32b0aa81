import type { ContactFilter } from '../../contract/contact-filter.ts';
import { crmLimits, type Lane, type LaneTotal } from '../../contract/crm.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Rights } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import { meets } from '../contacts/filter.ts';
import { presentDetails, type DetailsView } from '../contacts/present.ts';
import { selectDetails } from '../contacts/queries.ts';
import { reachable } from '../contacts/visibility.ts';
import { boardOf, managesOwnBoard, ownBoard, readableBoard } from './boards.ts';
import type { LaneRow } from './tables.ts';

export async function listLanes(db: Reader, viewer: Rights): Promise<Lane[]> {
  const rows = await db.all<LaneRow & { owner_name: string | null }>(sql`
    select l.*, u.name as owner_name from lanes l left join users u on u.id = l.user_id
    where l.tenant_id = ${viewer.tenantId} and ${readableBoard(viewer, sql`coalesce(l.user_id, 0)`)}
    order by l.user_id, l.position, l.id`);
  return rows.map((lane) => {
    const move = boardOf(lane) === ownBoard(viewer);
    return {
      id: lane.id,
      name: lane.name,
      color: lane.color,
      owner: lane.user_id === null ? null : { id: lane.user_id, name: lane.owner_name ?? '' },
      can: { move, manage: move && managesOwnBoard(viewer) },
    };
  });
}

export async function accessLane(db: Reader, viewer: Rights, id: number): Promise<Lane> {
  const lane = (await listLanes(db, viewer)).find((each) => each.id === id);
  if (!lane) throw new Refusal('ERR_NO_LANE_FOUND');
  return lane;
}

// With a cross join SQLite starts from the cards, and not from all of the company's contacts.
const WITH_CONTACTS = sql`cards k cross join contacts c`;

const shown = (db: Reader, viewer: Rights, filter: ContactFilter) =>
  allOf(sql`c.id = k.contact_id`, reachable(viewer), meets(viewer, filter));

export async function laneTotals(
  db: Reader,
  viewer: Rights,
  { laneIds, ...filter }: ContactFilter,
): Promise<LaneTotal[]> {
  const ids = (await listLanes(db, viewer))
    .map(({ id }) => id)
    .filter((id) => !laneIds || laneIds.includes(id));
  return db.all<LaneTotal>(sql`
    select k.lane_id as "laneId", count(*) as count, cast(sum(c.deal_cents) as bigint) as "dealCents"
    from ${WITH_CONTACTS} where ${isIn(sql`k.lane_id`, ids)} and ${shown(db, viewer, filter)}
    group by k.lane_id order by k.lane_id`);
}

export async function listCards(
  db: Reader,
  viewer: Rights,
  laneId: number,
  { cursor, ...filter }: ContactFilter & { cursor?: string },
) {
  const size = crmLimits.cardsPerPage;
  const [position = 0, contactId = 0] = cursor?.split('_').map(Number) ?? [];
  const where = allOf(
    sql`k.lane_id = ${laneId}`,
    cursor !== undefined && sql`(k.position, k.contact_id) < (${position}, ${contactId})`,
    shown(db, viewer, filter),
  );
  const page = sql`(
    select k.contact_id, k.position from ${WITH_CONTACTS} where ${where}
    order by k.position desc, k.contact_id desc limit ${size + 1}) as page`;
  const rows = await db.all<DetailsView>(
    sql`${selectDetails(sql`${page} join contacts c on c.id = page.contact_id`)} order by page.position desc, c.id desc`,
  );
  const contacts = rows.slice(0, size).map((contact) => presentDetails(viewer, contact));
  const last = rows.length > size ? contacts.at(-1) : undefined;
  const card = last?.cards.find((each) => each.laneId === laneId);
  return { contacts, nextCursor: last && card ? `${card.position}_${last.id}` : null };
}
