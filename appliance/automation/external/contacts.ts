import { settingsOf } from '../../accounts/settings/settings.ts';
import { findUser } from '../../accounts/users/queries.ts';
import { externalLimits } from '../../contract/api-configs.ts';
import { Refusal } from '../../contract/errors.ts';
import type { contactLists, Details, ExternalContact } from '../../contract/external.ts';
import { permissions } from '../../contract/permissions.ts';
import { lockContact, setExtraFields } from '../../desk/contacts/actions.ts';
import { presentDetails } from '../../desk/contacts/present.ts';
import { detailsOf } from '../../desk/contacts/queries.ts';
import { editContact } from '../../desk/contacts/editing.ts';
import { leaveAllBoards, putInLane } from '../../desk/crm/cards.ts';
import { lanes } from '../../desk/crm/tables.ts';
import { tags } from '../../desk/tags/tables.ts';
import type { Rights } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql, type Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { followUps, type EnrolmentRow } from '../follow-ups/tables.ts';
import type { Caller } from './caller.ts';

/** An admin issued the token, and it reads contacts as an admin does. */
const rightsOf = async (db: Reader, { tenantId, config }: Caller): Promise<Rights> => ({
  tenantId,
  userId: 0,
  name: config.name,
  profile: 'admin',
  permissions: new Set(permissions),
  queueIds: [],
  channelIds: [],
  ignoresWallets: true,
  settings: await settingsOf(db, tenantId),
});

async function presentContacts(db: Reader, caller: Caller, ids: number[]) {
  const rights = await rightsOf(db, caller);
  const enrolled = await db.all<EnrolmentRow>(
    sql`select * from follow_up_contacts where ${isIn(sql`contact_id`, ids)}`,
  );
  const views = (await detailsOf(db, caller.tenantId, ids)).sort((a, b) => a.id - b.id);
  return views.map((view): ExternalContact => {
    const { cards, profilePicUrl: _needsSession, ...contact } = presentDetails(rights, view);
    return {
      ...contact,
      kanbanId: cards[0]?.laneId ?? null,
      followupId: enrolled.find(({ contact_id }) => contact_id === view.id)?.follow_up_id ?? null,
    };
  });
}

export async function showContact(db: Reader, caller: Caller, id: number) {
  const [contact] = await presentContacts(db, caller, [id]);
  if (!contact) throw new Refusal('ERR_NO_CONTACT_FOUND');
  return contact;
}

/** `number` is digits with the country code. */
export async function applyDetails(
  tx: Tx,
  { tenantId }: Caller,
  id: number,
  { wallets, extraInfo, number, ...fields }: Details & { number?: string },
): Promise<number> {
  await editContact(tx, tenantId, id, {
    ...fields,
    number: number && `+${number}`,
    walletId: wallets && (wallets[0] ?? null),
  });
  if (extraInfo) await setExtraFields(tx, tenantId, id, extraInfo);
  return id;
}

async function requireLane(db: Reader, tenantId: number, id: number): Promise<void> {
  if (!(await db.table(lanes, tenantId).where({ id }).first()))
    throw new Refusal('ERR_NO_LANE_FOUND');
}

export async function moveCard(tx: Tx, { tenantId }: Caller, id: number, laneId: number | null) {
  if (laneId === null) return leaveAllBoards(tx, await lockContact(tx, tenantId, id));
  await requireLane(tx, tenantId, laneId);
  if (!(await putInLane(tx, tenantId, id, laneId))) throw new Refusal('ERR_CONTACT_OUT_OF_CRM');
}

type Group = keyof typeof contactLists;

/** Each selects its members' `contact_id`, or refuses if the company has no such group. */
const MEMBERS: Record<Group, (db: Reader, tenantId: number, id: number) => Promise<Sql>> = {
  async tag(db, tenantId, id) {
    if (!(await db.table(tags, tenantId).where({ id }).first()))
      throw new Refusal('ERR_NO_TAG_FOUND');
    return sql`select contact_id from contact_tags where tenant_id = ${tenantId} and tag_id = ${id}`;
  },
  async crm(db, tenantId, id) {
    await requireLane(db, tenantId, id);
    return sql`select contact_id from cards where lane_id = ${id}`;
  },
  async followup(db, tenantId, id) {
    if (!(await db.table(followUps, tenantId).where({ id }).first()))
      throw new Refusal('ERR_NO_FOLLOW_UP_FOUND');
    return sql`select contact_id from follow_up_contacts where follow_up_id = ${id}`;
  },
  async wallet(db, tenantId, id) {
    await findUser(db, tenantId, id);
    return sql`select id as contact_id from contacts where tenant_id = ${tenantId} and wallet_user_id = ${id}`;
  },
};

export async function listMembers(
  db: Reader,
  caller: Caller,
  group: Group,
  id: number,
  after: number,
) {
  const size = externalLimits.perPage;
  const rows = await db.all<{ contact_id: number }>(sql`
    select contact_id from (${await MEMBERS[group](db, caller.tenantId, id)}) as members
    where contact_id > ${after} order by contact_id limit ${size + 1}`);
  const ids = rows.slice(0, size).map(({ contact_id }) => contact_id);
  return { contacts: await presentContacts(db, caller, ids), hasMore: rows.length > size };
}
