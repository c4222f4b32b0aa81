import { foldLine } from '../../contract/folding.ts';
import type { ImportOptions } from '../../contract/imports.ts';
import { limits } from '../../contract/limits.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { transferAll } from '../contacts/wallets.ts';
import { boardOf } from '../crm/boards.ts';
import { lockLane, placeAll } from '../crm/cards.ts';
import { announceList } from '../lists.ts';
import { contactTags, tags } from '../tags/tables.ts';
import type { Entry } from './entries.ts';

// What entries say about tags, wallets and lanes. Each function gives the entries that changed anything.

/** The contact of each entry. */
type Ids = Map<Entry, number>;

const NEW_TAG_COLOR = '#64748b';

const among = (column: 'id' | 'contact_id', ids: Ids) =>
  isIn(column === 'id' ? sql`id` : sql`contact_id`, [...ids.values()]);

function groupedBy(ids: Ids, key: 'walletId' | 'laneId'): Map<number, Ids> {
  const groups = new Map<number, Ids>();
  for (const [entry, id] of ids) {
    const target = entry[key];
    if (target) groups.set(target, (groups.get(target) ?? new Map<Entry, number>()).set(entry, id));
  }
  return groups;
}

const only = (ids: Ids, keeps: (id: number) => boolean): Ids =>
  new Map([...ids].filter(([, id]) => keeps(id)));

async function linkTags(
  tx: Tx,
  tenantId: number,
  ids: Ids,
  { tagIds }: ImportOptions,
): Promise<Entry[]> {
  const names = new Set([...ids.keys()].flatMap((entry) => entry.tags));
  if (names.size + tagIds.length === 0) return [];
  const all = await tx.table(tags, tenantId);
  const byName = new Map(all.map((tag) => [foldLine(tag.name), tag]));
  for (const name of names) {
    if (byName.has(foldLine(name))) continue;
    byName.set(
      foldLine(name),
      await tx.insert(tags, { tenant_id: tenantId, name, color: NEW_TAG_COLOR }),
    );
    announceList(tx, tenantId, 'tags');
  }
  const held = new Map([...ids.values()].map((id) => [id, new Set<number>()]));
  for (const row of await tx.all<{ contact_id: number; tag_id: number }>(
    sql`select contact_id, tag_id from contact_tags where ${among('contact_id', ids)}`,
  ))
    held.get(row.contact_id)?.add(row.tag_id);

  const common = all.filter(({ id }) => tagIds.includes(id));
  const added = [...ids].flatMap(([entry, id]) =>
    [...common, ...entry.tags.map((name) => byName.get(foldLine(name)))].flatMap((tag) => {
      const own = held.get(id);
      if (!own || !tag?.is_active || own.has(tag.id) || own.size >= limits.tagsPerContact)
        return [];
      own.add(tag.id);
      return { entry, row: { tenant_id: tenantId, contact_id: id, tag_id: tag.id } };
    }),
  );
  await tx.insertAll(
    contactTags,
    added.map(({ row }) => row),
  );
  return added.map(({ entry }) => entry);
}

async function linkWallets(
  tx: Tx,
  tenantId: number,
  ids: Ids,
  { overwrite }: ImportOptions,
): Promise<Entry[]> {
  const changed: Entry[] = [];
  for (const [userId, group] of groupedBy(ids, 'walletId')) {
    // Someone who is deactivated keeps the contacts that they have, and gets no more.
    const due = await tx.all<{ id: number }>(sql`
      select id from contacts where ${among('id', group)}
        and ${overwrite ? sql`coalesce(wallet_user_id, 0) <> ${userId}` : sql`wallet_user_id is null`}
        and exists (select 1 from users where id = ${userId} and is_active and deleted_at is null)`);
    const moved = only(group, (id) => due.some((row) => row.id === id));
    if (moved.size > 0) await transferAll(tx, tenantId, [...moved.values()], userId);
    changed.push(...moved.keys());
  }
  return changed;
}

async function linkLanes(
  tx: Tx,
  tenantId: number,
  ids: Ids,
  { overwrite }: ImportOptions,
): Promise<Entry[]> {
  const changed: Entry[] = [];
  for (const [laneId, group] of groupedBy(ids, 'laneId')) {
    const lane = await lockLane(tx, tenantId, laneId);
    if (!lane) continue;
    const due = await tx.all<{ id: number; is_crm_disabled: boolean }>(sql`
      select id, is_crm_disabled from contacts c where ${among('id', group)} and not is_crm_disabled and not exists (
        select 1 from cards where contact_id = c.id and ${overwrite ? sql`lane_id = ${laneId}` : sql`board = ${boardOf(lane)}`})
      order by id`);
    await placeAll(tx, due, lane);
    changed.push(...only(group, (id) => due.some((row) => row.id === id)).keys());
  }
  const outOfCrm = [...ids].filter(([{ columns }]) => columns.is_crm_disabled);
  if (outOfCrm.length > 0)
    await tx.run(sql`delete from cards where ${among('contact_id', new Map(outOfCrm))}`);
  return changed;
}

export const linkAll = async (tx: Tx, tenantId: number, ids: Ids, options: ImportOptions) => [
  ...(await linkTags(tx, tenantId, ids, options)),
  ...(await linkWallets(tx, tenantId, ids, options)),
  ...(await linkLanes(tx, tenantId, ids, options)),
];
